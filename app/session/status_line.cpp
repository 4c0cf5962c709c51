#include "app/session/status_line.hpp"

#include <algorithm>

#include "app/progress/ladder.hpp"
#include "app/session/lesson_text.hpp"
#include "app/session/phrases.hpp"
#include "cube2048/scramble.hpp"

namespace cube2048 {
namespace {

/// The grade of the move just made, or the better move where a mistake is about to be.
std::optional<Message> review_status(const Session& session) {
    const Reviewing* reviewing = session.reviewing();
    if (reviewing == nullptr || !reviewing->result()) {
        return std::nullopt;
    }
    const Translator& tr = session.translator();
    const Rules& rules = reviewing->game().rules();
    const Position& position = session.viewer()->position();
    if (const Mistake* mistake = reviewing->mistake_at(position.moves)) {
        const Verdict& verdict = mistake->verdict;
        return Message{
            tr("Before move {}. You played: {} Better: {}", tr.number(position.moves + 1),
               action_text(tr, verdict.tried.advice, rules.shape, position.hold),
               action_text(tr, verdict.best.advice, rules.shape, position.hold)),
            Tone::Advice};
    }
    if (position.moves == 0) {
        return std::nullopt;
    }
    const Grade grade = reviewing->result()->review.moves[position.moves - 1].grade;
    const Mistake* made = reviewing->mistake_at(position.moves - 1);
    return Message{
        tr("Move {}: {}.", tr.number(position.moves), grade_text(tr, grade)) +
            (made != nullptr ? " " + verdict_text(tr, rules, made->verdict, position.hold) : ""),
        grade >= Grade::Mistake ? Tone::Warning : Tone::Plain};
}

Message hint_status(const Session& session, const Hint& hint) {
    const Translator& tr = session.translator();
    const Rules& rules = session.game().rules();
    const Preferences& preferences = session.preferences();
    const Hold hold = session.stage().hold();
    const bool by_touch = preferences.device() == Device::Touch;
    if (hint.gentle) {
        return {
            look_text(tr, rules, hint.plan, hold) + " " +
                (by_touch ? tr("Tap Hint again for the plan.")
                          : tr("{} again gives the plan.", preferences.key_label(Action::Hint))),
            Tone::Advice};
    }
    const bool names_key = !by_touch && (advises_undo(hint.advice) || !is_futile(hint.advice));
    return {advice_text(tr, rules, hint.position, hint.advice, hint.plan, hold) +
                (names_key ? " " + tr("{} plays it.", preferences.key_label(Action::Hint)) : ""),
            Tone::Advice};
}

/// What a Scramble asks, said before its first move. A chapter's first level says what is new.
std::string scramble_task(const Session& session) {
    const Translator& tr = session.translator();
    const Rules& rules = session.game().rules();
    if (const Game* rival = session.rival()) {
        return tr.plural("Your friend made {1} in {0} move. Can you beat that?",
                         "Your friend made {1} in {0} moves. Can you beat that?",
                         rival->position().moves, goal_text(rules));
    }
    if (const progress::LadderLevel* level = progress::level_of(rules);
        level != nullptr && level->chapter > 0) {
        const progress::Chapter& chapter = progress::chapters()[level->chapter];
        if (level->number == chapter.levels.front().number) {
            return tr(chapter.idea);
        }
    }
    return tr("The {} has shattered. Merge its pieces back together in as few moves as you can.",
              goal_text(rules));
}

std::optional<Message> board_status(const Session& session) {
    const Translator& tr = session.translator();
    const Game& game = session.game();
    const Shape shape = game.rules().shape;
    const Position& position = game.position();
    if (session.result().kind.mode == progress::Mode::Puzzle) {
        const std::string task = as_sentence(puzzle_goal_text(tr, game.rules())) + " ";
        return Message{game.is_won() ? tr("Solved!")
                                     : task + (game.is_over() ? tr("No moves are left, so undo.")
                                                              : tr("Turns are free."))};
    }
    if (is_scramble(game.rules()) && position.moves == 0) {
        return Message{scramble_task(session), Tone::Advice};
    }
    if (is_scramble(game.rules()) && game.is_won()) {
        return Message{tr("The {} is whole again.", goal_text(game.rules()))};
    }
    if (game.is_over()) {
        return Message{tr("Game over. Undo, or start a new game.")};
    }
    if (game.rules().tiles == Tiles::Threes && position.moves == 0) {
        return Message{
            tr("Tiles move one cell. 1 and 2 make 3, and from there equal tiles merge.")};
    }
    if (!shape.is_cube()) {
        return std::nullopt;
    }
    const auto slides = [&](Face face) {
        return can_slide(game.rules().tiles, shape, position.board, face);
    };
    if (!slides(position.hold.to_body(Face::Front)) && std::ranges::any_of(all_faces, slides)) {
        return Message{tr("Nothing slides on the front face, but another face can. Turn the cube."),
                       Tone::Advice};
    }
    if (empty_cells(shape, position.board) == 0) {
        return Message{tr("The cube is full and cannot twist. Merge to make room."), Tone::Warning};
    }
    if (is_crowded(shape, position.board)) {
        return Message{tr("The cube is filling up. When it is full, twists stop."), Tone::Warning};
    }
    if (position.moves == 0 && session.preferences().settings().show_net) {
        return Message{tr("Swipe a face of the net to slide it. Drag a tile of the cube to twist."),
                       Tone::Plain, /*for_the_eye=*/true};
    }
    return std::nullopt;
}

}  // namespace

bool is_crowded(Shape shape, const Board& board) {
    return empty_cells(shape, board) * 6 <= shape.cell_count();
}

std::optional<Message> status_line(const Session& session) {
    const Translator& tr = session.translator();
    if (session.is_opening() && !session.holds_input()) {
        return Message{tr("Opening…")};
    }
    const std::optional<Message>& remark = session.messages().current_remark();
    return remark ? remark : standing_status(session);
}

std::optional<Message> standing_status(const Session& session) {
    const Translator& tr = session.translator();
    const bool by_touch = session.preferences().device() == Device::Touch;
    if (const std::string* caption = session.preview_caption()) {
        return Message{*caption, Tone::Advice};
    }
    if (!session.is_playing()) {
        return session.viewer() != nullptr ? review_status(session) : std::nullopt;
    }
    if (session.coaching().is_autoplaying()) {
        return Message{by_touch ? tr("The coach is playing. Touch the board to take over.")
                                : tr("The coach is playing. Any key takes over.")};
    }
    if (const auto& hint = session.coaching().hint()) {
        return hint_status(session, *hint);
    }
    return board_status(session);
}

}  // namespace cube2048
