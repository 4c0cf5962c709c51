#include "app/session/commands.hpp"
#include "app/ui/panels/panel.hpp"

namespace cube2048 {
namespace {

class ExportPanel : public Panel {
public:
    explicit ExportPanel(Session& session)
        : path_(store::to_utf8(suggested_export_path(session.shown_game()))) {}

    std::string title(const Ui& ui) const override { return ui.tr("Save to a file"); }
    float width() const override { return 620; }

    void draw(Ui& ui) override {
        ui.paragraph(ui.tr("Your game is saved as you play. This makes a copy to keep or send, and "
                           "never replaces a file."),
                     Type::Body, ui.theme.muted_text);
        const bool entered = text_field(ui, {ui.row(), ui.tr("File")}, path_);
        ui.space();
        const bool pressed =
            button(ui, ui.row(44), ui.tr("Save"), {.primary = true, .enabled = !path_.empty()});
        if ((pressed || entered) && !path_.empty() &&
            export_game(ui.session, ui.session.shown_game(),
                        typed_export_path(path_, ui.session.shown_game()))) {
            ui.session.screens.close();
        }
    }

private:
    std::string path_;
};

}  // namespace

std::unique_ptr<Panel> export_panel(Session& session) {
    return std::make_unique<ExportPanel>(session);
}

}  // namespace cube2048
