#include <algorithm>

#include "app/session/commands.hpp"
#include "app/ui/kit/figures.hpp"
#include "app/ui/panels/panel.hpp"
#include "app/wording/game_names.hpp"

namespace cube2048 {
namespace {

using progress::GameResult;

struct Filter {
    std::string name;
    std::function<bool(const GameResult&)> admits;
};

/// By state, and then by each mode that has a game.
std::vector<Filter> filters_for(const Translator& tr, const std::vector<GameResult>& games) {
    std::vector<Filter> filters{{tr("All games"), [](const GameResult&) { return true; }},
                                {tr("Under way"), std::not_fn(&GameResult::has_ended)},
                                {tr("Finished"), &GameResult::has_ended}};
    for (const progress::ModeRow& row : progress::all_modes()) {
        const auto admits = [&row](const GameResult& game) { return game.kind.mode == row.mode; };
        if (std::ranges::any_of(games, admits)) {
            filters.push_back({tr(row.name), admits});
        }
    }
    return filters;
}

std::string outcome_text(const Translator& tr, const GameResult& game) {
    const std::string moves = tr.plural("{} move", "{} moves", game.moves);
    const std::string finished = game.has_ended() ? tr("finished") : "";
    // Undo is free there, so only the stars speak of help.
    if (progress::earns_stars(game.kind)) {
        return with_details({stars_text(tr, game.stars), moves, finished});
    }
    const progress::Earnings earned = game.earned();
    const bool has_points = game.objective().measure != progress::Measure::MovesAgainstPar;
    return with_details(
        {has_points ? tr.plural("{} point", "{} points", game.score) : "", moves, finished,
         credit_text(tr, game,
                     earned.medal != progress::Medal::None ? earned.credit : game.credit())});
}

/// Its lines wrap, as a custom game has a long name.
void draw_summary(Ui& ui, const GameResult& game) {
    const Translator& tr = ui.tr;
    const float left = ui.flow.min.x;
    const Rect square{ui.flow.min, ui.flow.min + ui.px(44)};
    ui.outline.add({.name = tr("Top tile"), .rect = square});
    ui.pen.tile(square, game.top, ui.theme, game.rules);
    if (const progress::Medal medal = game.earned().medal; medal != progress::Medal::None) {
        draw_medal(ui, square.max - ui.px(3), ui.px(9), medal);
    }
    ui.flow.min.x += ui.px(54);
    const auto line = [&](const std::string& text, Type type, Colour colour) {
        ui.paragraph(text, type, colour);
        ui.space(-6);
    };
    const bool titled = !game.tags.title.empty();
    if (titled) {
        ui.pen.text(cut_top(ui.flow, ui.px(22)), game.tags.title, Type::Body, ui.theme.text);
    } else {
        line(game_name(tr, game.kind, game.rules), Type::Strong, ui.theme.text);
    }
    line(outcome_text(tr, game), Type::Caption, ui.theme.muted_text);
    const bool has_number =
        progress::mode_row(game.kind.mode).has_scores && !game.kind.date && game.seed;
    line(with_details({tr.date(ui.session.store().local(game.last_played).date()),
                       has_number ? tr("game {}", *game.seed) : ""}),
         Type::Caption, ui.theme.muted_text);
    ui.flow.min = {left, std::max(ui.flow.min.y, square.max.y) + ui.gap()};
}

class PastGamesPanel : public Panel {
public:
    std::string title(const Ui& ui) const override { return ui.tr("Past games"); }

    void draw(Ui& ui) override {
        const store::Store& store = ui.session.store();
        if (std::exchange(revision_, store.revision()) != store.revision()) {
            games_ = store.past_games();
        }
        if (games_.empty()) {
            ui.paragraph(ui.tr("Every game that you leave is kept here. To open a record, drop its "
                               "file on the window or paste its text."),
                         Type::Body, ui.theme.muted_text);
            return;
        }
        const Rect controls = ui.control_row(36);
        const std::vector<const GameResult*> shown =
            filtered(ui, column_of(controls, 0, 2, ui.gap()));
        const auto count = static_cast<int>(shown.size());
        choose_page(ui, column_of(controls, 1, 2, ui.gap()), count);
        if (shown.empty()) {
            ui.paragraph(ui.tr("No games of this kind."), Type::Body, ui.theme.muted_text);
        }
        for (int i = page_ * page_size; i < std::min((page_ + 1) * page_size, count); ++i) {
            draw_game(ui, *shown[i]);
        }
    }

private:
    static constexpr int page_size = 20;

    std::vector<const GameResult*> filtered(Ui& ui, Rect rect) {
        const std::vector<Filter> filters = filters_for(ui.tr, games_);
        std::vector<std::string> names(filters.size());
        std::ranges::transform(filters, names.begin(), &Filter::name);
        filter_ = std::min(filter_, static_cast<int>(filters.size()) - 1);
        filter_ = stepper(ui, rect, ui.tr("Show"), names, filter_).value_or(filter_);
        std::vector<const GameResult*> shown;
        for (const GameResult& game : games_) {
            if (filters[filter_].admits(game)) {
                shown.push_back(&game);
            }
        }
        return shown;
    }

    void choose_page(Ui& ui, Rect rect, int games) {
        const int pages = std::max((games + page_size - 1) / page_size, 1);
        page_ = std::min(page_, pages - 1);
        if (pages == 1) {
            ui.pen.text(rect, ui.tr.plural("{} game", "{} games", games), Type::Body,
                        ui.theme.muted_text, Align::Right);
            return;
        }
        std::vector<std::string> names;
        for (int page = 1; page <= pages; ++page) {
            names.push_back(ui.tr("Page {} of {}", page, pages));
        }
        page_ = stepper(ui, rect, ui.tr("Page"), names, page_).value_or(page_);
    }

    void draw_game(Ui& ui, const GameResult& game) {
        const Rect outside = ui.flow;
        ui.flow = inset(ui.flow, ui.px(10));
        draw_summary(ui, game);
        button_rows(ui, actions(ui, game), ui.is_narrow() ? 3 : 5);
        const float bottom = ui.flow.min.y + ui.px(2);
        ui.pen.outline({outside.min, {outside.max.x, bottom}}, ui.theme.control, ui.rounding(),
                       ui.px(1.5F));
        ui.flow = {{outside.min.x, bottom + ui.gap()}, outside.max};
    }

    std::vector<Choice> actions(Ui& ui, const GameResult& game) {
        const std::string id = game.tags.id;
        const auto loading = [&](void (*then)(Session&, const Game&)) -> SessionCommand {
            return [id, then](Session& session) {
                session.games().with_past_game(
                    id, [&session, then](const Game& past) { then(session, past); });
            };
        };
        std::vector<Choice> choices{
            game.has_ended()
                ? Choice{ui.tr("Play again"), loading([](Session& session, const Game& past) {
                             session.games().start(progress::retry(past));
                         })}
                : Choice{ui.tr("Resume"), [id](Session& session) { session.games().resume(id); }},
            {ui.tr("Watch"),
             loading([](Session& session, const Game& past) { session.lessons().watch(past); })},
            {ui.tr("Review"),
             loading([](Session& session, const Game& past) { session.lessons().review(past); })}};
        if (to_delete_ == id) {
            // Keep takes Delete's place, so that a double click deletes nothing.
            choices.push_back({ui.tr("Yes, delete"),
                               [id](Session& session) { session.games().forget_past_game(id); },
                               true});
            choices.push_back({ui.tr("Keep"), [this](Session&) { to_delete_.clear(); }});
        } else {
            choices.push_back({ui.tr("Export"), loading(export_game)});
            choices.push_back({ui.tr("Delete"), [this, id](Session&) { to_delete_ = id; }});
        }
        return choices;
    }

    std::vector<GameResult> games_;
    std::optional<std::uint64_t> revision_;
    int filter_ = 0;
    int page_ = 0;
    /// The game whose Delete has been pressed once.
    std::string to_delete_;
};

}  // namespace

std::unique_ptr<Panel> past_games_panel() { return std::make_unique<PastGamesPanel>(); }

}  // namespace cube2048
