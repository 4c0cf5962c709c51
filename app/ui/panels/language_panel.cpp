#include "app/ui/panels/panel.hpp"

namespace cube2048 {
namespace {

class LanguagePanel : public Panel {
public:
    std::string title(const Ui& ui) const override { return ui.tr("Language"); }

    void draw(Ui& ui) override {
        offer(ui, ui.control_row(), store::as_system, ui.tr("As the system"));
        for (const lang::Language& language : lang::languages) {
            Rect row = ui.control_row();
            offer(ui, cut_left(row, row.size().x * 0.56F, ui.gap()), language.code, language.name);
            const access::Outline::Caption caption(ui.outline);
            ui.pen.label(
                row,
                &language == &lang::english ? ui.tr("the original") : ui.tr("model-translated"),
                Type::Caption, ui.theme.muted_text);
        }
        ui.paragraph(ui.tr("No native speaker has checked the translations."), Type::Caption,
                     ui.theme.muted_text);
        if (ui.tr.language().has_own_fonts &&
            ui.session.preferences().language_files().regular_font.empty()) {
            ui.paragraph(
                ui.tr("This build has no font for this language, so it uses the system's."),
                Type::Caption, ui.theme.muted_text);
        }
    }

private:
    static void offer(Ui& ui, Rect rect, std::string_view code, const std::string& name) {
        const bool chosen = ui.session.preferences().settings().language == code;
        if (!button(ui, rect, name, {.weight = chosen ? Weight::Selected : Weight::Plain})) {
            return;
        }
        if (chosen) {
            // A language that could not be fetched is tried again.
            ui.send([](Session& session) { session.preferences().refresh(); });
        } else {
            ui.send_setting(&store::Settings::language, std::string(code));
        }
    }
};

}  // namespace

std::unique_ptr<Panel> language_panel() { return std::make_unique<LanguagePanel>(); }

}  // namespace cube2048
