#include <algorithm>

#include "app/progress/puzzle_rating.hpp"
#include "app/session/commands.hpp"
#include "app/session/phrases.hpp"
#include "app/ui/panels/panel.hpp"

namespace cube2048 {
namespace {

/// What the puzzle was about, and what this attempt did to the player's rating.
std::string puzzle_verdict(const Ui& ui, bool won) {
    const progress::GameResult& result = ui.session.result();
    std::string text = as_sentence(puzzle_goal_text(ui.tr, ui.session.game().rules()));
    const progress::PuzzleFacts* facts = progress::find_puzzle_facts(result.kind.puzzle);
    for (const progress::IdeaRow& row : progress::all_ideas) {
        if (won && facts != nullptr && facts->ideas.has(row.idea)) {
            text += " " + as_sentence(ui.tr(row.name));
        }
    }
    const auto history = progress::puzzle_rating_history(ui.session.store().results());
    const auto attempt = std::ranges::find(history, facts, &progress::RatedAttempt::puzzle);
    if (attempt != history.end() && attempt->when >= result.started) {
        text += "\n" + ui.tr("Your rating: {} ({:+})", attempt->rating, attempt->change);
    }
    return text;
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
            return ui.tr("You made {}!", goal_text(ui.session.game().rules()));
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
        const Rect square = cut_left(row, ui.px(64), ui.gap());
        ui.outline.add({.name = ui.tr("Top tile"), .rect = square});
        ui.pen.tile(square, game.position().top, ui.theme, game.rules());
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
            return puzzle_verdict(ui, won_);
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
            const Choice next{ui.tr("Next puzzle"), [&] { start_next_puzzle(session); }};
            return won_ ? std::vector{next, puzzles}
                        : std::vector{action(ui.tr("Try again"), Action::Restart), undo, next,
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
