#include "app/session/outbox.hpp"

#include "cube2048/msgid.hpp"

namespace cube2048 {

void Outbox::with_text(MakeText make, const std::string& failure,
                       std::function<void(std::string)> then) {
    errands_.await(services_.tasks.start([make = std::move(make)](TaskControl&) { return make(); }),
                   failure, std::move(then));
}

void Outbox::copy(MakeText make) {
    const Translator& tr = translator();
    const std::string failure = tr("This could not be copied. Save it to a file instead.");
    with_text(std::move(make), failure, [this, failure](std::string text) {
        errands_.await(
            services_.host.write_clipboard(std::move(text)), failure, [this, failure](bool copied) {
                messages_.post_notice(copied
                                          ? Message{translator()(msgid("Copied to the clipboard."))}
                                          : Message{failure, Tone::Warning});
            });
    });
}

void Outbox::share(MakeText make) {
    const Translator& tr = translator();
    const std::string failure = tr("This could not be shared.");
    with_text(std::move(make), failure, [this, failure](std::string text) {
        errands_.await(services_.host.share(std::move(text)), failure, [this](Shared shared) {
            if (shared == Shared::Copied) {
                messages_.post_notice({translator()(msgid("Copied. Paste it into a chat."))});
            }
        });
    });
}

std::string Outbox::suggest_path(const std::string& name) const {
    return services_.host.suggest_path(name);
}

void Outbox::await_saving(Task<std::string> saving, std::function<void()> done) {
    const Translator& tr = translator();
    errands_.await(std::move(saving), tr("The file could not be saved."),
                   [this, done = std::move(done)](const std::string& written) {
                       messages_.post_notice({translator()(msgid("Saved as {}"), written)});
                       done();
                   });
}

void Outbox::save_file(const std::string& path, const std::string& name, MakeText make,
                       std::function<void()> done) {
    await_saving(services_.host.save_file(path, name, std::move(make)), std::move(done));
}

void Outbox::save_as(NewFile file, std::function<void()> by_typing) {
    if (services_.host.traits().chooses_files) {
        save_file(suggest_path(file.name), file.name, std::move(file.make), [] {});
        return;
    }
    const Translator& tr = translator();
    const auto kept = std::make_shared<NewFile>(std::move(file));
    ask_for_file(
        tr("Save to a file"), kept->name,
        [this, kept](const std::string& path) {
            await_saving(services_.host.save_chosen_file(path, kept->name, std::move(kept->make)),
                         [] {});
        },
        [this, kept, by_typing = std::move(by_typing)] {
            waiting_file_ = std::move(*kept);
            by_typing();
        });
}

bool Outbox::uses_chooser() const {
    return services_.host.has_chooser() && preferences_.device() != Device::Gamepad;
}

void Outbox::ask_for_file(const std::string& title, std::optional<std::string> name,
                          std::function<void(const std::string&)> then,
                          std::function<void()> by_typing) {
    if (!uses_chooser()) {
        by_typing();
        return;
    }
    const Translator& tr = translator();
    errands_.await(
        services_.host.ask_for_file({title, tr("All files"), std::move(name)}), "",
        [then = std::move(then), by_typing = std::move(by_typing)](const FileAnswer& answer) {
            if (answer.outcome == FileAnswer::Outcome::Chosen) {
                then(answer.path);
            } else if (answer.outcome == FileAnswer::Outcome::NoChooser) {
                by_typing();
            }
        });
}

}  // namespace cube2048
