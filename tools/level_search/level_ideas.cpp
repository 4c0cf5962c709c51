#include "tools/level_search/level_ideas.hpp"

#include <algorithm>
#include <bit>
#include <set>

#include "cube2048/geometry.hpp"
#include "cube2048/solver.hpp"

namespace cube2048::levels {
namespace {

// What one move does.

Face face_at(const Rules& rules, Cell cell) { return rules.shape.place(cell).face; }

bool merges(const TracedMove& move) { return !move.events.merges.empty(); }

bool is_merge_at(const TracedMove& move, Cell cell) {
    return std::ranges::count(move.events.merges, cell, &Tile::cell) > 0;
}

/// The trips of the tiles that a twist moves.
std::vector<Carry> trips(const Rules& rules, const TracedMove& move) {
    std::vector<Carry> found;
    if (move.events.twist) {
        std::ranges::copy_if(Geometry::of(rules.shape).carries(*move.events.twist),
                             std::back_inserter(found), [&](Carry carry) {
                                 return move.before.board[carry.from] != no_tile &&
                                        carry.from != carry.to;
                             });
    }
    return found;
}

/// Those that lead to another face.
std::vector<Carry> crossings(const Rules& rules, const TracedMove& move) {
    std::vector<Carry> found = trips(rules, move);
    std::erase_if(found,
                  [&](Carry trip) { return face_at(rules, trip.from) == face_at(rules, trip.to); });
    return found;
}

int tiles_on(const Rules& rules, const Position& position, Face face) {
    int count = 0;
    for (int i = 0; i < rules.shape.cell_count(); ++i) {
        count += face_at(rules, Cell(i)) == face && position.board[Cell(i)] != no_tile ? 1 : 0;
    }
    return count;
}

/// The cells against which a slide stops a tile that it has moved and not merged.
std::vector<Cell> stops(const Rules& rules, const TracedMove& move) {
    const Geometry& geometry = Geometry::of(rules.shape);
    std::vector<Cell> found;
    for (const Events::Glide& glide : move.events.glides) {
        Place next = rules.shape.place(geometry.to_seen(move.ply.hold, glide.to));
        const Direction way = move.ply.move.direction();
        int& along = way == Direction::Left || way == Direction::Right ? next.column : next.row;
        along += way == Direction::Left || way == Direction::Up ? -1 : 1;
        if (glide.from != glide.to && !is_merge_at(move, glide.to) && along >= 0 &&
            along < rules.shape.size) {
            found.push_back(geometry.to_body(move.ply.hold, rules.shape.cell(next)));
        }
    }
    return found;
}

/// The origins of the tile that a slide makes in a cell.
Origins parts_of(const TracedMove& move, Cell cell) {
    Origins parts = 0;
    for (const Events::Glide& glide : move.events.glides) {
        parts |= glide.to == cell ? move.origins_before[glide.from.index] : 0;
    }
    return parts;
}

std::vector<Cell> first_cells(const Line& line, Origins origins) {
    std::vector<Cell> cells;
    for (int i = 0; i < max_cells; ++i) {
        if ((line.front().origins_before[i] & origins) != 0) {
            cells.emplace_back(i);
        }
    }
    return cells;
}

// Ways to ask something of a line.

template <bool (*Does)(const Rules&, const TracedMove&)>
bool some_move(const Rules& rules, const Line& line) {
    return std::ranges::any_of(line, [&](const TracedMove& move) { return Does(rules, move); });
}

/// Of a move, and any that comes after it.
template <bool (*Do)(const Rules&, const TracedMove&, const TracedMove&)>
bool some_two_moves(const Rules& rules, const Line& line) {
    for (auto first = line.begin(); first != line.end(); ++first) {
        if (std::any_of(first + 1, line.end(),
                        [&](const TracedMove& later) { return Do(rules, *first, later); })) {
            return true;
        }
    }
    return false;
}

template <bool (*Is)(const Rules&, const Line&, const TracedMove&, Tile)>
bool some_merge(const Rules& rules, const Line& line) {
    return std::ranges::any_of(line, [&](const TracedMove& move) {
        return std::ranges::any_of(move.events.merges,
                                   [&](Tile made) { return Is(rules, line, move, made); });
    });
}

// The ideas.

bool carries(const Rules& rules, const TracedMove& move) { return !crossings(rules, move).empty(); }

bool twists_inner_layer(const Rules& rules, const TracedMove& move) {
    const std::optional<Move> twist = move.events.twist;
    return twist && twist->layer() > 0 && twist->layer() < rules.shape.size - 1;
}

bool spins(const Rules& rules, const TracedMove& move) {
    return trips(rules, move).size() > crossings(rules, move).size();
}

bool steps_away(const Rules& rules, const TracedMove& move) {
    return std::ranges::any_of(crossings(rules, move), [&](Carry trip) {
        return tiles_on(rules, move.after, face_at(rules, trip.from)) > 0 &&
               tiles_on(rules, move.before, face_at(rules, trip.from)) > 1 &&
               tiles_on(rules, move.after, face_at(rules, trip.to)) == 1;
    });
}

std::size_t faces_left(const Rules& rules, const TracedMove& move) {
    std::set<Face> faces;
    for (const Carry trip : crossings(rules, move)) {
        faces.insert(face_at(rules, trip.from));
    }
    return faces.size();
}

bool carries_neighbours(const Rules& rules, const TracedMove& move) {
    return crossings(rules, move).size() > faces_left(rules, move);
}

bool carries_from_two_faces(const Rules& rules, const TracedMove& move) {
    return faces_left(rules, move) > 1;
}

bool merges_twice(const Rules& /*rules*/, const TracedMove& move) {
    return move.events.merges.size() > 1;
}

bool merges_and_moves_another(const Rules& /*rules*/, const TracedMove& move) {
    return merges(move) && std::ranges::any_of(move.events.glides, [&](const Events::Glide& glide) {
               return glide.from != glide.to && !is_merge_at(move, glide.to);
           });
}

template <Fitting... Kinds>
bool stops_at(const Rules& rules, const TracedMove& move) {
    return std::ranges::any_of(stops(rules, move), [&](Cell stop) {
        return ((move.after.fittings[stop] == Kinds) || ...);
    });
}

bool moves_only_stones(const Rules& rules, const TracedMove& move) {
    return move.events.twist && trips(rules, move).empty();
}

bool carries_ice(const Rules& rules, const TracedMove& move) {
    return std::ranges::any_of(trips(rules, move), [&](Carry trip) {
        return move.before.fittings[trip.from] == Fitting::Ice;
    });
}

bool aims_then_twists(const Rules& /*rules*/, const TracedMove& first, const TracedMove& later) {
    return !first.events.twist && !merges(first) && later.events.twist;
}

bool twists_twice(const Rules& /*rules*/, const TracedMove& first, const TracedMove& later) {
    return first.events.twist && first.events.twist == later.events.twist;
}

bool twists_back(const Rules& /*rules*/, const TracedMove& first, const TracedMove& later) {
    return first.events.twist && first.events.twist->inverse() == later.events.twist;
}

bool merges_larger_first(const Rules& /*rules*/, const TracedMove& first, const TracedMove& later) {
    return merges(first) && merges(later) &&
           first.events.merges[0].rank > later.events.merges[0].rank;
}

bool frees_then_twists(const Rules& rules, const TracedMove& first, const TracedMove& later) {
    Position bolted = first.before;
    bolted.hold = Hold();
    return later.events.twist && !bolts_holding(rules.shape, bolted, *later.events.twist).empty();
}

bool fetches_a_stop(const Rules& rules, const TracedMove& first, const TracedMove& later) {
    return std::ranges::any_of(stops(rules, later), [&](Cell stop) {
        return is_stone(later.before.fittings[stop]) && !is_stone(first.before.fittings[stop]);
    });
}

bool is_out_of_sight(const Rules& rules, const Line& /*line*/, const TracedMove& /*move*/,
                     Tile made) {
    const Face face = face_at(rules, made.cell);
    return face == Face::Left || face == Face::Back || face == Face::Down;
}

bool is_on_new_ground(const Rules& rules, const Line& line, const TracedMove& move, Tile made) {
    return std::ranges::none_of(first_cells(line, parts_of(move, made.cell)), [&](Cell first) {
        return face_at(rules, first) == face_at(rules, made.cell);
    });
}

/// Two tiles from different faces merge, though one began beside an equal.
bool has_another_partner(const Rules& rules, const Line& line, const TracedMove& move, Tile made) {
    const std::vector<Cell> parts = first_cells(line, parts_of(move, made.cell));
    return parts.size() == 2 && face_at(rules, parts[0]) != face_at(rules, parts[1]) &&
           std::ranges::any_of(first_cells(line, ~parts_of(move, made.cell)), [&](Cell other) {
               return line.front().before.board[other] + 1 == made.rank &&
                      (face_at(rules, other) == face_at(rules, parts[0]) ||
                       face_at(rules, other) == face_at(rules, parts[1]));
           });
}

template <Fitting Kind>
bool is_into(const Rules& /*rules*/, const Line& /*line*/, const TracedMove& move, Tile made) {
    return move.before.fittings[made.cell] == Kind;
}

bool is_built_for_a_fixed_tile(const Rules& /*rules*/, const Line& /*line*/, const TracedMove& move,
                               Tile made) {
    return move.before.fittings[made.cell] != Fitting::None &&
           std::popcount(parts_of(move, made.cell)) > 2;
}

bool lets_a_merge_wait(const Rules& rules, const Line& line) {
    return !merges(line.front()) &&
           std::ranges::any_of(moves_from(rules, line.front().before), merges);
}

bool cascades(const Rules& /*rules*/, const Line& line) {
    return !std::ranges::search_n(line, 3, true, {}, merges).empty();
}

bool goes_round(const Rules& rules, const Line& line) {
    Rules bare = rules;
    bare.fittings = {};
    return !rules.fittings.empty() && line.size() > 1 &&
           shortest_length(bare, static_cast<int>(line.size()) - 1, default_solver_limit);
}

constexpr auto idea_table = std::to_array<LevelIdea>({
    {"carry", some_move<carries>},
    {"middle", some_move<twists_inner_layer>},
    {"aim", some_two_moves<aims_then_twists>},
    {"spin", some_move<spins>},
    {"hidden", some_merge<is_out_of_sight>},
    {"half-turn", some_two_moves<twists_twice>},
    {"meet", some_merge<is_on_new_ground>},
    {"step-away", some_move<steps_away>},
    {"return", some_two_moves<twists_back>},
    {"ride", some_move<carries_neighbours>},
    {"two-birds", some_move<carries_from_two_faces>},
    {"double", some_move<merges_twice>},
    {"herd", some_move<merges_and_moves_another>},
    {"wait", lets_a_merge_wait},
    {"large-first", some_two_moves<merges_larger_first>},
    {"partners", some_merge<has_another_partner>},
    {"cascade", cascades},
    {"tile-stop", some_move<stops_at<Fitting::None>>},
    {"detour", goes_round},
    {"stone-away", some_move<moves_only_stones>},
    {"stone-stop", some_move<stops_at<Fitting::Stone, Fitting::BoltedStone>>},
    {"stone-fetch", some_two_moves<fetches_a_stop>},
    {"thaw", some_merge<is_into<Fitting::Ice>>},
    {"ice-carry", some_move<carries_ice>},
    {"fixed-stop", some_move<stops_at<Fitting::Ice, Fitting::Bolt>>},
    {"build", some_merge<is_built_for_a_fixed_tile>},
    {"unbolt", some_two_moves<frees_then_twists>},
    {"to-the-bolt", some_merge<is_into<Fitting::Bolt>>},
});

}  // namespace

std::span<const LevelIdea> level_ideas() { return idea_table; }

}  // namespace cube2048::levels
