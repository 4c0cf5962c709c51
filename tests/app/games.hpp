#pragma once

#include <map>

#include "app/platform/player_files.hpp"
#include "tests/play/table.hpp"

namespace cube2048::test {

inline Game late_game() {
    return platform::read_record_file(CUBE2048_SOURCE_DIR "/tests/fixtures/late-game.cube2048");
}

/// Sliding left wins it.
inline Game nearly_won() {
    return set_position({}, {{{Face::Front, 1, 0}, 10}, {{Face::Front, 1, 1}, 10}});
}

/// Sliding left ends it.
inline Game nearly_over() {
    return read_record("cube2048: 1\nboard: flat 3\nstart: . 8 16 32 64 128 8 16 32\nmoves:");
}

/// A game of random twists on any cube, or slides on a flat board.
inline Game scrambled(Shape shape, int moves) {
    Rules rules = Rules::standard(shape.size);
    rules.shape = shape;
    Game game(rules);
    for (int i = 0; i < moves; ++i) {
        const std::vector<Move> legal = legal_moves(rules, game.position());
        if (!legal.empty()) {
            game.play(legal[draw(1, i) % legal.size()]);
        }
    }
    return game;
}

/// The standard cube with no new tiles, and these cells of `start`.
inline Game fitted(const std::map<int, std::string>& cells) {
    std::string record = "cube2048: 1\nspawn: none\nstart:";
    for (int cell = 0; cell < Shape().cell_count(); ++cell) {
        record += " " + (cells.contains(cell) ? cells.at(cell) : ".");
    }
    return read_record(record);
}

}  // namespace cube2048::test
