#include <algorithm>

#include "app/session/commands.hpp"
#include "app/session/phrases.hpp"
#include "app/ui/panels/panel.hpp"

namespace cube2048 {
namespace {

class PastGamesPanel : public Panel {
public:
    explicit PastGamesPanel(Session& session) {
        session.store.refresh();
        games_ = session.store.past_games();
    }

    std::string title(const Ui& ui) const override { return ui.tr("Past games"); }
    float width() const override { return 640; }

    void draw(Ui& ui) override {
        if (games_.empty()) {
            ui.paragraph(ui.tr("Every game that you leave is kept here. To open a record, drop its "
                               "file on the window or paste its text."),
                         Type::Body, ui.theme.muted_text);
            return;
        }
        const int pages = (static_cast<int>(games_.size()) + page_size - 1) / page_size;
        page_ = std::min(page_, pages - 1);
        if (pages > 1) {
            std::vector<std::string> names;
            for (int page = 1; page <= pages; ++page) {
                names.push_back(ui.tr("Page {} of {}", page, pages));
            }
            page_ = stepper(ui, ui.row(36), ui.tr("Page"), names, page_).value_or(page_);
        }
        // Deleting changes the list, so its size is asked afresh.
        for (int i = page_ * page_size; i < std::min<int>((page_ + 1) * page_size, games_.size());
             ++i) {
            const store::GameSummary game = games_[i];
            Rect card = ui.row(104);
            ui.pen.outline(card, ui.theme.control, ui.rounding(), ui.px(1.5F));
            card = inset(card, ui.px(10));
            draw_summary(ui, cut_top(card, ui.px(44), ui.gap()), game);
            draw_actions(ui, card, game.tags.id);
        }
    }

private:
    static constexpr int page_size = 20;

    static void draw_summary(const Ui& ui, Rect rect, const store::GameSummary& game) {
        const Translator& tr = ui.tr;
        ui.pen.tile(cut_left(rect, ui.px(44), ui.px(12)), game.top, ui.theme);
        Rect top = cut_top(rect, ui.px(24));
        ui.pen.text(cut_right(top, ui.px(84), ui.gap()),
                    store::date_text(std::chrono::floor<std::chrono::days>(game.last_played)),
                    Type::Caption, ui.theme.muted_text, Align::Right);
        const bool titled = !game.tags.title.empty();
        ui.pen.text(top, titled ? game.tags.title : mode_text(tr, game.rule_set.rules, game.tags),
                    titled ? Type::Body : Type::Strong, ui.theme.text);
        const std::string facts = tr.plural("{} point", "{} points", game.score) + " · " +
                                  tr.plural("{} move", "{} moves", game.moves) +
                                  (game.over ? " · " + tr("finished") : "") +
                                  (game.assisted ? " · " + tr("assisted") : "");
        ui.pen.text(rect, facts, Type::Caption, ui.theme.muted_text);
    }

    void draw_actions(Ui& ui, Rect row, const std::string& id) {
        Session& session = ui.session;
        int column = 0;
        const auto pressed = [&](const std::string& label) {
            return button(ui, column_of(row, column++, 5, ui.px(6)), label);
        };
        const auto loaded_by = [&](const std::string& label) {
            return pressed(label) ? session.store.load(id) : std::nullopt;
        };
        if (pressed(ui.tr("Resume"))) {
            session.resume(id);
        }
        if (auto game = loaded_by(ui.tr("Watch"))) {
            session.watch(std::move(*game));
        }
        if (auto game = loaded_by(ui.tr("Review"))) {
            session.review(std::move(*game));
        }
        if (doomed_ == id) {
            // Keep takes Delete's place, so that a double click deletes nothing.
            if (button(ui, column_of(row, column++, 5, ui.px(6)), ui.tr("Yes, delete"),
                       {.primary = true})) {
                session.store.remove(id);
                games_ = session.store.past_games();
            }
            doomed_ = pressed(ui.tr("Keep")) ? "" : doomed_;
            return;
        }
        if (const auto game = loaded_by(ui.tr("Export"))) {
            export_game(session, *game, suggested_export_path(*game));
        }
        doomed_ = pressed(ui.tr("Delete")) ? id : doomed_;
    }

    std::vector<store::GameSummary> games_;
    int page_ = 0;
    /// The game whose Delete has been pressed once.
    std::string doomed_;
};

}  // namespace

std::unique_ptr<Panel> past_games_panel(Session& session) {
    return std::make_unique<PastGamesPanel>(session);
}

}  // namespace cube2048
