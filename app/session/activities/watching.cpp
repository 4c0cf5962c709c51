#include "app/session/activities/watching.hpp"

#include <utility>
#include <variant>

#include "app/wording/game_names.hpp"

namespace cube2048 {

Watching::Watching(Context& context, Game game, Notes notes)
    : context_(context),
      coach_moves_(context.coach_moves_of(game)),
      viewer_(std::move(game), context.stage),
      notes_(std::move(notes)) {}

void Watching::seek(std::int64_t moves) {
    viewer_.pause();
    viewer_.seek(moves);
}

void Watching::toggle_pause() {
    viewer_.is_playing() ? viewer_.pause() : viewer_.play(context_.now, pace);
}

ActivityTraits Watching::traits() const {
    return {.takes_moves = false, .runs_by_itself = viewer_.is_playing(), .speaks_arrows = false};
}

std::string Watching::title() const {
    const Translator& tr = context_.translator();
    return !game().tags().title.empty()
               ? game().tags().title
               : with_details(
                     {tr("Replay"), game_name(tr, progress::kind_of(game()), game().rules())});
}

std::optional<Message> Watching::status() const {
    if (notes_.caption) {
        return Message{*notes_.caption, Tone::Advice};
    }
    const Translator& tr = context_.translator();
    const Position& position = viewer_.position();
    const bool before_mistake =
        notes_.debrief && mistake_at(*notes_.debrief, position.moves) != nullptr;
    if (!before_mistake && position.moves > 0 && coach_moves_.contains(position.moves - 1)) {
        return Message{tr("Move {} was the coach's.", tr.number(position.moves))};
    }
    return notes_.debrief ? review_status(tr, game().rules(), position, *notes_.debrief)
                          : std::nullopt;
}

void Watching::point_out(Attention& attention) const {
    const std::uint32_t ply = viewer_.position().moves;
    if (const Mistake* mistake = notes_.debrief ? mistake_at(*notes_.debrief, ply) : nullptr) {
        point_out_advice(attention, context_.stage, mistake->verdict.best.advice,
                         mistake->verdict.best.plan);
    } else if (notes_.caption && ply < viewer_.length()) {
        const Ply next = game().plies()[ply];
        point_out_advice(attention, context_.stage, {.move = next.move, .hold = next.hold}, {});
    }
}

void Watching::take(const Token& token) {
    if (const auto* move = std::get_if<Move>(&token); move != nullptr && move->is_turn()) {
        viewer_.turn(*move);
    } else if (token == Token(Command::Undo)) {
        viewer_.pause();
        viewer_.step_back();
    } else if (token == Token(Command::Redo)) {
        viewer_.pause();
        viewer_.step_forward();
    }
}

bool Watching::take_key(Key key) {
    if (key != Key::Home && key != Key::End) {
        return false;
    }
    seek(key == Key::Home ? 0 : viewer_.length());
    return true;
}

bool Watching::advance() {
    const bool due = is_due(viewer_.next_move_at(), context_.now);
    viewer_.advance(context_.now, pace);
    return due;
}

}  // namespace cube2048
