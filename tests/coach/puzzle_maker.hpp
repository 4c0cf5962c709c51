#pragma once

#include <string>
#include <utility>

#include "cube2048/record.hpp"
#include "tests/coach/positions.hpp"

namespace cube2048::coach_testing {

/// What a random puzzle is made of.
struct Recipe {
    /// Tiles that add up to the goal.
    int pieces = 3;
    /// Up to so many tiles more, of any size below the goal.
    int extras = 0;
    /// Up to so many stones, ice and bolts, and one at least unless it is 0.
    int fittings = 0;
    /// On a cube: how many faces, from the top on, everything lies on.
    int faces = 6;
    /// Whether only the smallest piece is halved, which makes the longest run of merges.
    bool is_ladder = false;
};

/// The rules with no new tiles, and a random `start`. The goal must break into so many pieces.
inline Rules random_puzzle(Rules rules, Recipe recipe, Random& random) {
    const bool is_threes = rules.tiles == Tiles::Threes;
    std::vector<Rank> tiles{rules.goal};
    while (std::ssize(tiles) < recipe.pieces) {
        Rank& tile = recipe.is_ladder ? tiles.back() : tiles[random() % tiles.size()];
        if (tile > (is_threes ? 2 : 1)) {
            --tile;
            tiles.push_back(is_threes && tile == 2 ? 1 : tile);
        }
    }
    for (auto extras = random() % (recipe.extras + 1); extras > 0; --extras) {
        tiles.push_back(static_cast<Rank>(1 + random() % (rules.goal - 1)));
    }
    rules.spawn = Spawn::None;
    rules.start.assign(rules.shape.cell_count(), no_tile);
    const int room = (rules.shape.is_cube() ? recipe.faces : 1) * rules.shape.face_cells();
    std::vector<Cell> free;
    for (int i = 0; i < room; ++i) {
        free.emplace_back(i);
        std::swap(free.back(), free[random() % free.size()]);
    }
    tiles.resize(std::min(tiles.size(), free.size()));
    std::size_t used = 0;
    for (const Rank tile : tiles) {
        rules.start[free[used++].index] = tile;
    }
    for (auto count = recipe.fittings == 0 ? 0 : 1 + random() % recipe.fittings; count > 0;
         --count) {
        const auto fitting = static_cast<Fitting>(1 + random() % 4);
        if (!is_stone(fitting)) {
            rules.fittings.set(free[random() % tiles.size()], fitting);
        } else if (used < free.size()) {
            rules.fittings.set(free[used++], fitting);
        }
    }
    return rules;
}

/// A game on the standard cube with no new tiles, from cells as `start` writes them.
inline Game cube_with(std::initializer_list<std::pair<int, std::string>> cells,
                      const std::string& moves = "") {
    std::vector<std::string> words(Shape().cell_count(), ".");
    for (const auto& [cell, word] : cells) {
        words[cell] = word;
    }
    std::string record = "cube2048: 1\nspawn: none\nstart:";
    for (const std::string& word : words) {
        record += ' ' + word;
    }
    return read_record(record + "\nmoves: " + moves);
}

inline void play_random_move(Game& game, Random& random) {
    const std::vector<Ply> plies = every_ply(game.rules(), game.position());
    const Ply ply = plies[random() % plies.size()];
    for (const Move turn : game.position().hold.turns_to(ply.hold)) {
        game.play(turn);
    }
    game.play(ply.move);
}

}  // namespace cube2048::coach_testing
