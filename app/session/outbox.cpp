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

void Outbox::save_file(const std::string& path, const std::string& name, MakeText make,
                       std::function<void()> done) {
    const Translator& tr = translator();
    errands_.await(services_.host.save_file(path, name, std::move(make)),
                   tr("The file could not be saved."),
                   [this, done = std::move(done)](const std::string& written) {
                       messages_.post_notice({translator()(msgid("Saved as {}"), written)});
                       done();
                   });
}

}  // namespace cube2048
