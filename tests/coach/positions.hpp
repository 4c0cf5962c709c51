#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <random>
#include <vector>

#include "cube2048/game.hpp"

namespace cube2048::coach_testing {

using Random = std::mt19937_64;

/// The shape under each merge rule and order.
inline std::vector<Rules> every_merge_option(Shape shape) {
    std::vector<Rules> all;
    for (const MergeRule merge : {MergeRule::Pairs, MergeRule::Chain}) {
        for (const MergeOrder order : {MergeOrder::Leading, MergeOrder::Trailing}) {
            all.push_back({.shape = shape, .merge = merge, .merge_order = order});
        }
    }
    return all;
}

/// From sparse to full, with four neighbouring ranks up to `top`, so that many tiles match.
inline Position random_position(Shape shape, Random& random, int top = max_set_rank) {
    Position position{.four_chance = 25};
    const auto lowest = random() % 2 == 0 ? 1 : 1 + random() % (top - 3);
    const auto filled_in_eight = 2 + random() % 7;
    for (int i = 0; i < shape.cell_count(); ++i) {
        if (random() % 8 < filled_in_eight) {
            position.board[Cell(i)] = static_cast<Rank>(lowest + random() % 4);
        }
    }
    position.top = std::ranges::max(position.board.ranks);
    position.hold = Hold(shape.is_cube() ? static_cast<int>(random() % Hold::count) : 0);
    return position;
}

struct Placed {
    Place place;
    Rank rank = no_tile;
};

inline Rules set_up(Rules rules, std::initializer_list<Placed> tiles) {
    rules.start.assign(rules.shape.cell_count(), no_tile);
    for (const Placed& tile : tiles) {
        rules.start[rules.shape.cell(tile.place).index] = tile.rank;
    }
    return rules;
}

inline void play_tokens(Game& game, const std::vector<Move>& tokens) {
    for (const Move token : tokens) {
        ASSERT_FALSE(game.play(token));
    }
}

/// Every slide and twist from every face, as the plain engine allows them.
inline std::vector<Ply> every_ply(const Rules& rules, Position position) {
    std::vector<Ply> plies;
    const Hold start = position.hold;
    for (const Face face : all_faces) {
        if (!rules.shape.has(face)) {
            continue;
        }
        position.hold = start.facing(face);
        for (const Move move : legal_moves(rules, position)) {
            if (move.is_slide() || position.hold == start) {
                plies.push_back({move, position.hold, position.four_chance});
            }
        }
    }
    return plies;
}

}  // namespace cube2048::coach_testing
