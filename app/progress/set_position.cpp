#include "app/progress/set_position.hpp"

namespace cube2048::progress {

Rules rules_of_play(Rules rules) {
    const Rules usual;
    rules.start = usual.start;
    rules.fittings = usual.fittings;
    rules.scramble = usual.scramble;
    rules.opening = usual.opening;
    rules.move_limit = usual.move_limit;
    return rules;
}

std::optional<Game> game_from(const Rules& rules, const Position& position) {
    Rules set = starting_from(rules_of_play(rules), position);
    set.move_limit = rules.move_limit;
    set.four_chance = position.four_chance;
    if (!set.is_valid()) {
        return std::nullopt;
    }
    Game game(dealing_first(set, position.deck.next));
    for (const Move turn : Hold().turns_to(position.hold)) {
        game.play(turn);
    }
    return game;
}

std::optional<Game> preview_of(const Rules& rules, const Position& position,
                               std::span<const Move> line) {
    Rules still = rules_of_play(rules);
    still.spawn = Spawn::None;
    std::optional<Game> game = game_from(still, position);
    if (game) {
        for (const Move move : line) {
            game->play(move);
        }
        for (const Move turn : game->position().hold.turns_to(position.hold)) {
            game->play(turn);
        }
    }
    return game;
}

}  // namespace cube2048::progress
