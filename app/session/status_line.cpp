#include "app/session/status_line.hpp"

#include <algorithm>

#include "app/session/phrases.hpp"

namespace cube2048 {
namespace {

/// The grade of the move that comes next in a reviewed game.
std::optional<Message> review_status(const Session& session) {
    const Position& position = session.viewer()->position();
    if (session.reviewing() == nullptr || !session.reviewing()->result() ||
        position.moves == session.viewer()->length()) {
        return std::nullopt;
    }
    const Translator& tr = session.translator();
    const Review& review = *session.reviewing()->result();
    const Grade grade = review.moves[position.moves].grade;
    const std::string verdict =
        tr("Move {}: {}.", tr.number(position.moves + 1), grade_text(tr, grade));
    const auto costly = std::ranges::find(review.costliest, position.moves, &CostlyMove::ply);
    if (costly == review.costliest.end()) {
        return Message{verdict, grade >= Grade::Mistake ? Tone::Warning : Tone::Plain};
    }
    return Message{
        verdict + " " + correction_text(tr, session.viewer()->game(), *costly, position.hold),
        Tone::Advice};
}

std::optional<Message> board_status(const Session& session) {
    const Translator& tr = session.translator();
    const Game& game = session.game();
    const Shape shape = game.rules().shape;
    const Position& position = game.position();
    if (!game.tags().puzzle.empty()) {
        const std::string task = as_sentence(puzzle_goal_text(tr, game.rules())) + " ";
        return Message{game.is_won() ? tr("Solved!")
                                     : task + (game.is_over() ? tr("No moves are left, so undo.")
                                                              : tr("Turns are free."))};
    }
    if (game.is_over() && !game.tags().daily.empty()) {
        return Message{tr("A new cube comes at midnight UTC.")};
    }
    if (game.is_over()) {
        return Message{tr("Game over. Undo, or start a new game.")};
    }
    if (!shape.is_cube()) {
        return std::nullopt;
    }
    const auto slides = [&](Face face) { return can_slide(shape, position.board, face); };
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
    if (position.moves == 0) {
        return Message{
            tr("Slide the front face, drag a tile to twist, drag the background to turn.")};
    }
    return std::nullopt;
}

}  // namespace

bool is_crowded(Shape shape, const Board& board) {
    return empty_cells(shape, board) * 6 <= shape.cell_count();
}

std::optional<Message> status_line(const Session& session) {
    const Translator& tr = session.translator();
    if (session.messages.current_remark()) {
        return session.messages.current_remark();
    }
    if (!session.is_playing()) {
        return session.viewer() != nullptr ? review_status(session) : std::nullopt;
    }
    if (session.coaching.is_autoplaying()) {
        return Message{tr("The coach is playing. Any key takes over.")};
    }
    if (const auto& hint = session.coaching.hint()) {
        return Message{advice_text(tr, *hint, session.stage.shape(), session.stage.hold()) + " " +
                           tr("{} plays it.", session.preferences.key_label(Action::Hint)),
                       Tone::Advice};
    }
    return board_status(session);
}

}  // namespace cube2048
