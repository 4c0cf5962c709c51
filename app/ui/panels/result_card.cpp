#include <algorithm>
#include <functional>

#include "app/session/commands.hpp"
#include "app/session/phrases.hpp"
#include "app/store/bundle.hpp"
#include "app/ui/panels/panel.hpp"

namespace cube2048 {
namespace {

std::optional<Game> puzzle_after(const std::string& name) {
    const std::vector<Game> puzzles = store::bundled_puzzles().puzzles;
    const auto current =
        std::ranges::find(puzzles, name, [](const Game& game) { return game.tags().puzzle; });
    return puzzles.end() - current > 1 ? std::optional(*std::next(current)) : std::nullopt;
}

/// The win and game-over cards. The focused button never ends a game that could go on, and
/// nothing here is one key away from a new game, except the next puzzle after a solved one.
class ResultCard : public Panel {
public:
    ResultCard(Session& session, bool won)
        : won_(won),
          date_(store::daily_date(session.game())),
          is_puzzle_(!session.game().tags().puzzle.empty()) {
        if (date_) {
            streak_ = session.store.progress().streak(*date_);
        }
        if (is_puzzle_ && won) {
            next_puzzle_ = puzzle_after(session.game().tags().puzzle);
        }
    }

    std::string title(const Ui& ui) const override {
        if (is_puzzle_) {
            return won_ ? ui.tr("Solved!") : ui.tr("Out of moves");
        }
        if (won_) {
            return ui.tr("You made {}!", tile_text(ui.session.game().rules().goal));
        }
        return date_ ? ui.tr("Daily cube done") : ui.tr("Game over");
    }

    void draw(Ui& ui) override {
        draw_figures(ui);
        ui.space(2);
        ui.paragraph(verdict(ui), Type::Body, ui.theme.muted_text);
        ui.space(2);
        const std::vector<Choice> offered = choices(ui);
        const Rect row = ui.row(44);
        for (int i = 0; i < std::ssize(offered); ++i) {
            if (button(ui, column_of(row, i, static_cast<int>(offered.size()), ui.gap()),
                       offered[i].label, {.primary = i == 0})) {
                offered[i].act();
            }
        }
    }

private:
    struct Choice {
        std::string label;
        std::function<void()> act;
    };

    static void draw_figures(Ui& ui) {
        const Position& position = ui.session.game().position();
        Rect row = ui.row(72);
        ui.pen.tile(cut_left(row, ui.px(72), ui.gap()), position.top, ui.theme);
        figure_card(ui, column_of(row, 0, 2, ui.gap()), ui.tr("Score"),
                    ui.tr.number(position.score), ui.theme.control);
        figure_card(ui, column_of(row, 1, 2, ui.gap()), ui.tr("Moves"),
                    ui.tr.number(position.moves), ui.theme.control);
    }

    std::string verdict(const Ui& ui) const {
        const Game& game = ui.session.game();
        if (is_puzzle_) {
            return as_sentence(puzzle_goal_text(ui.tr, game.rules()));
        }
        if (date_) {
            return ui.tr.plural("Streak: {} day.", "Streak: {} days.", streak_) + " " +
                   ui.tr("A new cube comes at midnight UTC.");
        }
        if (won_) {
            return ui.tr("The game goes on for as long as you can keep room on the board.");
        }
        const std::uint64_t best = ui.session.store.best().score;
        return game.position().score >= best
                   ? ui.tr("That is your best score under these rules.")
                   : ui.tr("Your best under these rules is {}.", ui.tr.number(best));
    }

    std::string shared_result(const Ui& ui) const {
        const Game& game = ui.session.game();
        return ui.tr("Cube 2048 daily {}: {} points, top tile {}, streak {}", game.tags().daily,
                     ui.tr.number(game.position().score), tile_text(game.position().top), streak_) +
               (game.is_assisted() ? " (" + ui.tr("assisted") + ")" : "");
    }

    std::vector<Choice> choices(Ui& ui) const {
        Session& session = ui.session;
        const auto action = [&](const std::string& label, Action chosen) {
            return Choice{label, [&session, chosen] { run_action(session, chosen); }};
        };
        const Choice undo = action(ui.tr("Undo"), Action::Undo);
        const Choice review = action(ui.tr("Review"), Action::Review);
        const Choice new_game = action(ui.tr("New game"), Action::ChooseGame);
        const Choice puzzles{ui.tr("Puzzles"),
                             [&session] { session.screens.open(Screen::Puzzles); }};
        if (next_puzzle_) {
            return {
                {ui.tr("Next puzzle"), [&session, this] { start_puzzle(session, *next_puzzle_); }},
                puzzles};
        }
        if (is_puzzle_) {
            return won_ ? std::vector{puzzles}
                        : std::vector{undo, action(ui.tr("Try again"), Action::Restart), puzzles};
        }
        if (won_) {
            return {
                {ui.tr("Keep playing"), [&session] { session.screens.close(); }}, review, new_game};
        }
        if (date_) {
            return {
                {ui.tr("Copy result"), [&ui, this] { copy_text(ui.session, shared_result(ui)); }},
                review,
                new_game};
        }
        return {review, undo, new_game};
    }

    bool won_;
    std::optional<store::Date> date_;
    bool is_puzzle_;
    int streak_ = 0;
    std::optional<Game> next_puzzle_;
};

}  // namespace

std::unique_ptr<Panel> result_card(Session& session, bool won) {
    return std::make_unique<ResultCard>(session, won);
}

}  // namespace cube2048
