#include <algorithm>

#include "app/progress/puzzles.hpp"
#include "app/session/commands.hpp"
#include "app/session/phrases.hpp"
#include "app/ui/panels/panel.hpp"

namespace cube2048 {
namespace {

const Game* puzzle_after(const std::string& name) {
    const std::span<const Game> puzzles = progress::bundled_puzzles();
    const auto current =
        std::ranges::find(puzzles, name, [](const Game& game) { return game.tags().puzzle; });
    return puzzles.end() - current > 1 ? &*std::next(current) : nullptr;
}

/// The win and game-over cards. The focused button never ends a game that could go on, and
/// nothing here is one key away from a new game, except the next puzzle after a solved one.
class ResultCard : public Panel {
public:
    explicit ResultCard(bool won) : won_(won) {}

    std::string title(const Ui& ui) const override {
        if (mode(ui) == progress::Mode::Puzzle) {
            return won_ ? ui.tr("Solved!") : ui.tr("Out of moves");
        }
        if (won_) {
            return ui.tr("You made {}!", tile_text(ui.session.game().rules().goal));
        }
        return mode(ui) == progress::Mode::Sprint ? ui.tr("Sprint done") : ui.tr("Game over");
    }

    void draw(Ui& ui) override {
        draw_figures(ui);
        ui.paragraph(verdict(ui), Type::Body, ui.theme.muted_text);
        const std::vector<Choice> offered = choices(ui);
        if (button(ui, ui.row(46), offered.front().label, {.primary = true})) {
            offered.front().act();
        }
        button_rows(ui, {offered.begin() + 1, offered.end()}, 3);
    }

private:
    static progress::Mode mode(const Ui& ui) { return ui.session.result().kind.mode; }

    static void draw_figures(Ui& ui) {
        const Game& game = ui.session.game();
        Rect row = ui.row(64);
        ui.pen.tile(cut_left(row, ui.px(64), ui.gap()), game.position().top, ui.theme,
                    game.rules().goal);
        const Rect share = column_of(row, 0, 2, 0);
        std::vector<Figure> figures{
            {ui.tr("Score"), fitted_number(ui, share, game.position().score)},
            {ui.tr("Moves"), ui.tr.number(game.position().moves)}};
        if (ui.session.preferences().settings().show_clock) {
            figures.push_back({ui.tr("Time"), clock_text(ui.session.result().play_time)});
        }
        figure_row(ui, row, figures);
    }

    std::string verdict(const Ui& ui) const {
        const Game& game = ui.session.game();
        if (mode(ui) == progress::Mode::Puzzle) {
            return as_sentence(puzzle_goal_text(ui.tr, game.rules()));
        }
        if (won_) {
            return game.is_over()
                       ? ui.tr("And on the very last move: none is left.")
                       : ui.tr("The game goes on for as long as you can keep room on the board.");
        }
        const std::uint64_t best = ui.session.store().best().score;
        return game.position().score >= best
                   ? ui.tr("That is your best score under these rules.")
                   : ui.tr("Your best under these rules is {}.", ui.tr.number(best));
    }

    std::vector<Choice> choices(Ui& ui) const {
        Session& session = ui.session;
        const auto action = [&](const std::string& label, Action chosen) {
            return Choice{label, [&session, chosen] { run_action(session, chosen); }};
        };
        const Choice undo = action(ui.tr("Undo"), Action::Undo);
        const Choice review = action(ui.tr("Review"), Action::Review);
        const Choice new_game = action(ui.tr("New game"), Action::ChooseGame);
        if (mode(ui) == progress::Mode::Puzzle) {
            const Choice puzzles{ui.tr("Puzzles"), [&] { session.open_screen(Screen::Puzzles); }};
            const Game* next = puzzle_after(session.result().kind.puzzle);
            if (!won_) {
                return {action(ui.tr("Try again"), Action::Restart), undo, puzzles};
            }
            if (next == nullptr) {
                return {puzzles};
            }
            return {
                {ui.tr("Next puzzle"), [&session, next] { session.start(progress::retry(*next)); }},
                puzzles};
        }
        if (won_ && !session.game().is_over()) {
            return {{ui.tr("Keep playing"), [&] { session.close_screen(); }}, review, new_game};
        }
        if (mode(ui) == progress::Mode::Sprint) {
            return {{ui.tr("Share result"), [&] { share_result(session, session.result()); }},
                    review,
                    new_game};
        }
        return {review, undo, new_game};
    }

    bool won_;
};

}  // namespace

std::unique_ptr<Panel> result_card(bool won) { return std::make_unique<ResultCard>(won); }

}  // namespace cube2048
