#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "cube2048/geometry.hpp"
#include "cube2048/habits.hpp"
#include "cube2048/record.hpp"
#include "tests/coach/positions.hpp"

namespace cube2048::coach_testing {

/// A position after some tokens with no new tiles, and what the last of them did.
struct Rehearsed {
    Position position;
    Events last;
    /// Where each cell's tile has gone, or the tile that it merged into.
    std::vector<Cell> places;
    bool was_refused = false;

    Cell place_of(Cell from) const { return places[from.index]; }
    bool has_joined(Cell a, Cell b) const { return place_of(a) == place_of(b); }
};

/// Uses the plain rules only, so that it checks the teacher from outside.
inline Rehearsed rehearse(const Rules& rules, const Position& start,
                          const std::vector<Move>& tokens) {
    Rehearsed done{start};
    for (int index = 0; index < rules.shape.cell_count(); ++index) {
        done.places.emplace_back(index);
    }
    for (const Move token : tokens) {
        done.was_refused |=
            play_without_dealing(rules, done.position, token, &done.last).has_value();
        std::array<std::optional<Cell>, max_cells> goes_to;
        for (const Events::Glide& glide : done.last.glides) {
            goes_to[glide.from.index] = glide.to;
        }
        if (done.last.twist) {
            for (const Carry carry : Geometry::of(rules.shape).carries(*done.last.twist)) {
                goes_to[carry.from.index] = carry.to;
            }
        }
        for (Cell& place : done.places) {
            place = goes_to[place.index].value_or(place);
        }
    }
    return done;
}

inline std::vector<Move> tokens_of(const Advice& advice) {
    std::vector<Move> tokens = advice.turns;
    tokens.push_back(advice.move);
    return tokens;
}

/// Whether some one slide would merge the tiles of two cells.
inline bool can_join(const Rules& rules, Position position, Cell a, Cell b) {
    position.hold = position.hold.facing(rules.shape.place(a).face);
    position.moves = 0;
    return std::ranges::any_of(all_directions, [&](Direction direction) {
        return rehearse(rules, position, {Move::slide(direction)}).has_joined(a, b);
    });
}

inline bool touch(Shape shape, Cell a, Cell b) {
    const Place one = shape.place(a);
    const Place other = shape.place(b);
    return one.face == other.face &&
           std::abs(one.row - other.row) + std::abs(one.column - other.column) == 1;
}

inline void play_in_hold(Game& game, Ply ply) {
    for (const Move turn : game.position().hold.turns_to(ply.hold)) {
        game.play(turn);
    }
    game.play(ply.move);
}

inline Ply random_ply(const Game& game, Random& random) {
    const std::vector<Ply> plies = every_ply(game.rules(), game.position());
    return plies[random() % plies.size()];
}

/// Five large tiles that cannot merge, on one face.
inline Rules with_large_tiles(std::uint64_t seed) {
    return set_up(Rules::flow(seed), {{{Face::Up, 0, 0}, 11},
                                      {{Face::Up, 0, 1}, 10},
                                      {{Face::Up, 0, 2}, 9},
                                      {{Face::Up, 1, 0}, 8},
                                      {{Face::Up, 1, 1}, 7},
                                      {{Face::Front, 1, 1}, 1}});
}

inline Game game_from(const std::string& lines) { return read_record("cube2048: 1\n" + lines); }

}  // namespace cube2048::coach_testing
