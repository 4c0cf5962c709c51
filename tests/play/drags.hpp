#pragma once

#include "app/play/stage/hint_path.hpp"
#include "tests/play/table.hpp"

namespace cube2048::test {

/// One press, drag and release, in pixels.
struct Drag {
    glm::vec2 from;
    glm::vec2 to;
};

/// Along the arrow that is drawn for a suggestion.
inline Drag tracing(const Stage& stage, const Layout& layout, const Suggestion& suggestion) {
    const HintPath path = hint_path(stage, layout, suggestion).value();
    return {path.start(), path.end()};
}

/// Every slide and twist of it leaves a different board.
inline Game every_move_differs(Shape shape = {}) {
    Rules rules = set_position(shape, {}).rules();
    for (int i = 0; i < shape.cell_count(); ++i) {
        const Place place = shape.place(Cell(i));
        rules.start[i] = place.row == place.column ? static_cast<Rank>(1 + i % 10) : no_tile;
    }
    return Game(rules);
}

/// The game after a suggestion's move, with the cube held as it was.
inline Game after(Game game, const Suggestion& suggestion) {
    const Hold hold = game.position().hold;
    for (const Move turn : suggestion.turns) {
        game.play(turn);
    }
    game.play(suggestion.move.value());
    turn_game(game, hold);
    return game;
}

}  // namespace cube2048::test
