// The panels that get a game, or all of them, into a file or out of one, by a typed path.

#include "app/session/commands.hpp"
#include "app/session/shared_text.hpp"
#include "app/ui/panels/panel.hpp"

namespace cube2048 {
namespace {

class ExportPanel : public Panel {
public:
    ExportPanel(const Outbox& outbox, Outbox::NewFile file)
        : path_(outbox.suggest_path(file.name)), file_(std::move(file)) {}

    std::string title(const Ui& ui) const override { return ui.tr("Save to a file"); }
    float width() const override { return 620; }

    void draw(Ui& ui) override {
        ui.paragraph(ui.tr("This makes a copy to keep or send, and never replaces a file."),
                     Type::Body, ui.theme.muted_text);
        const bool entered = text_field(ui, {ui.control_row(), ui.tr("File")}, path_);
        ui.space();
        const bool pressed =
            button(ui, ui.row(44), ui.tr("Save"), {.primary = true, .enabled = !path_.empty()});
        if ((pressed || entered) && !path_.empty()) {
            ui.session.outbox().save_file(path_, file_.name, file_.make, [&session = ui.session] {
                if (session.screens().top() == Screen::Export) {
                    session.close_screen();
                }
            });
        }
    }

private:
    std::string path_;
    Outbox::NewFile file_;
};

class OpenPanel : public Panel {
public:
    explicit OpenPanel(std::string folder) : path_(std::move(folder)) {}

    std::string title(const Ui& ui) const override { return ui.tr("Open a file"); }
    float width() const override { return 620; }

    void draw(Ui& ui) override {
        ui.paragraph(ui.tr("Type the path of a game or a backup, or drop the file on this window."),
                     Type::Body, ui.theme.muted_text);
        const bool entered = text_field(ui, {ui.control_row(), ui.tr("File")}, path_);
        ui.space();
        const bool pressed =
            button(ui, ui.row(44), ui.tr("Open"), {.primary = true, .enabled = !path_.empty()});
        if ((pressed || entered) && !path_.empty()) {
            ui.session.open_file(path_);
        }
    }

private:
    std::string path_;
};

class BackupPanel : public Panel {
public:
    explicit BackupPanel(std::string path) : path_(std::move(path)) {}

    std::string title(const Ui& ui) const override { return ui.tr("Back up or move"); }
    float width() const override { return 620; }

    void draw(Ui& ui) override {
        Session& session = ui.session;
        ui.paragraph(ui.tr("One file holds all your games, progress and settings. Importing it on "
                           "another device adds to what is there, and loses nothing."),
                     Type::Body, ui.theme.muted_text);
        const bool has_chooser =
            session.host_traits().chooses_files || session.outbox().uses_chooser();
        if (!has_chooser) {
            text_field(ui, {ui.control_row(), ui.tr("File")}, path_);
        }
        ui.space();
        button_rows(ui,
                    {{ui.tr("Export everything"),
                      [&] { session.save_backup(has_chooser ? "" : path_); }, true},
                     {ui.tr("Import"),
                      [&] { has_chooser ? session.choose_file() : session.open_file(path_); }}},
                    2);
    }

private:
    std::string path_;
};

class UnsavedCard : public Panel {
public:
    std::string title(const Ui& ui) const override { return ui.tr("Not saved"); }

    void draw(Ui& ui) override {
        Session& session = ui.session;
        ui.paragraph(
            ui.tr("Your latest play could not be saved, and quitting now would lose it. "
                  "You can save this game somewhere else first."));
        ui.space();
        button_rows(ui,
                    {{ui.tr("Save to a file"), [&] { run_action(session, Action::Export); }, true},
                     {ui.tr("Back to the game"), [&] { session.close_screens(); }},
                     {ui.tr("Quit anyway"), [&] { session.quit(); }}},
                    2);
    }
};

}  // namespace

std::unique_ptr<Panel> export_panel(Session& session) {
    const std::optional<Outbox::NewFile>& waiting = session.outbox().waiting_file();
    return std::make_unique<ExportPanel>(
        session.outbox(), waiting ? *waiting : record_file(session, session.shown_game()));
}

std::unique_ptr<Panel> open_panel(Session& session) {
    return std::make_unique<OpenPanel>(session.outbox().suggest_path(""));
}

std::unique_ptr<Panel> backup_panel(Session& session) {
    return std::make_unique<BackupPanel>(
        session.outbox().suggest_path(backup_file_name(session.store().today())));
}

std::unique_ptr<Panel> unsaved_card() { return std::make_unique<UnsavedCard>(); }

}  // namespace cube2048
