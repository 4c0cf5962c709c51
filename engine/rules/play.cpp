#include <algorithm>
#include <bit>

#include "cube2048/geometry.hpp"
#include "cube2048/msgid.hpp"
#include "cube2048/position.hpp"
#include "cube2048/scramble.hpp"
#include "engine/rules/conflict.hpp"
#include "engine/rules/deal.hpp"
#include "engine/rules/line.hpp"

namespace cube2048 {
namespace {

using LineCells = std::array<Cell, Shape::max_flat>;

/// The front cell that is `slot` steps from the edge that `direction` points at.
Place front_place(int size, Direction direction, int line, int slot) {
    switch (direction) {
        case Direction::Left: return {Face::Front, line, slot};
        case Direction::Right: return {Face::Front, line, size - 1 - slot};
        case Direction::Up: return {Face::Front, slot, line};
        case Direction::Down: return {Face::Front, size - 1 - slot, line};
    }
    return {};
}

/// Fills `cells` with the body cells of a line of the front face, and gives their tiles.
inline Line front_line(Shape shape, const Geometry& geometry, const Position& position,
                       Direction direction, int index, LineCells& cells) {
    Line line{.length = shape.size};
    for (int slot = 0; slot < shape.size; ++slot) {
        const Cell seen = shape.cell(front_place(shape.size, direction, index, slot));
        cells[slot] = geometry.to_body(position.hold, seen);
        line.ranks[slot] = position.board[cells[slot]];
    }
    if (!position.fittings.empty()) {
        for (int slot = 0; slot < shape.size; ++slot) {
            line.fixed |= (position.fittings[cells[slot]] != Fitting::None ? 1U : 0U) << slot;
        }
    }
    return line;
}

void report_line(const LineCells& cells, const Line& before, const SlidLine& slid, Events& events) {
    std::array<int, Shape::max_flat> arrivals{};
    for (int slot = 0; slot < before.length; ++slot) {
        if (before.ranks[slot] == no_tile) {
            continue;
        }
        const int end = slid.destination[slot];
        events.glides.push_back({cells[slot], cells[end], before.ranks[slot]});
        if (++arrivals[end] == 2) {
            events.merges.push_back({cells[end], slid.line.ranks[end]});
        }
    }
    events.points += slid.points;
}

std::optional<Refusal> slide_front(const Rules& rules, Position& position, Direction direction,
                                   Events* events) {
    const Geometry& geometry = Geometry::of(rules.shape);
    const int size = rules.shape.size;
    bool changed = false;
    for (int index = 0; index < size; ++index) {
        LineCells cells;
        const Line line = front_line(rules.shape, geometry, position, direction, index, cells);
        const SlidLine slid = slide_by_rules(rules, line);
        changed = changed || slid.line.ranks != line.ranks;
        position.score += slid.points;
        for (int slot = 0; slot < size; ++slot) {
            position.board[cells[slot]] = slid.line.ranks[slot];
            position.top = std::max(position.top, slid.line.ranks[slot]);
        }
        for (unsigned freed = line.fixed & ~slid.line.fixed; freed != 0; freed &= freed - 1) {
            position.fittings.set(cells[std::countr_zero(freed)], Fitting::None);
        }
        if (events != nullptr) {
            report_line(cells, line, slid, *events);
        }
    }
    if (!changed && events != nullptr) {
        *events = {};
    }
    return changed ? std::nullopt : std::optional(Refusal::NothingSlides);
}

std::optional<Refusal> twist_layer(Shape shape, Position& position, Move seen, Events* events) {
    if (seen.layer() >= shape.size) {
        return Refusal::NoSuchLayer;
    }
    const bool has_fittings = !position.fittings.empty();
    if (has_fittings && !bolts_holding(shape, position, seen).empty()) {
        return Refusal::Bolted;
    }
    if (free_cells(shape, position) == 0) {
        return Refusal::CubeFull;
    }
    const Geometry& geometry = Geometry::of(shape);
    const Move twist = geometry.to_body(position.hold, seen);
    const Board before = position.board;
    for (const Carry carry : geometry.carries(twist)) {
        position.board[carry.to] = before[carry.from];
    }
    if (has_fittings) {
        const Fittings fitted = position.fittings;
        for (const Carry carry : geometry.carries(twist)) {
            position.fittings.set(carry.to, fitted[carry.from]);
        }
    }
    if (events != nullptr) {
        events->twist = twist;
    }
    return std::nullopt;
}

/// A slide of threes, whose new tile follows the others in.
std::optional<Refusal> slide_and_enter(const Rules& rules, Position& position, Move slide,
                                       Events* events) {
    const std::vector<Cell> entries = entry_cells(rules.shape, position, slide.direction());
    if (const auto refusal = play_without_dealing(rules, position, slide, events)) {
        return refusal;
    }
    const Tile tile = deal_card(rules, position, entries);
    if (events != nullptr) {
        events->new_tiles.push_back(tile);
    }
    return std::nullopt;
}

}  // namespace

std::vector<Cell> entry_cells(Shape shape, const Position& position, Direction direction) {
    std::vector<Cell> entries;
    for (int index = 0; index < shape.size; ++index) {
        LineCells cells;
        const Line line = front_line(shape, Geometry::of(shape), position, direction, index, cells);
        if (slide_threes_line(line).line.ranks != line.ranks) {
            entries.push_back(cells[shape.size - 1]);
        }
    }
    std::ranges::sort(entries, {}, &Cell::index);
    return entries;
}

const char* describe(Refusal refusal) {
    switch (refusal) {
        case Refusal::NothingSlides: return msgid("nothing on the front face slides that way");
        case Refusal::CubeFull: return msgid("a full cube cannot twist");
        case Refusal::OutOfMoves: return msgid("no moves are left");
        case Refusal::FlatBoard: return msgid("a flat board has no twists or turns");
        case Refusal::NoSuchLayer: return msgid("this cube has no such layer");
        case Refusal::NothingToUndo: return msgid("there is nothing to undo");
        case Refusal::NothingToRedo: return msgid("there is nothing to redo");
        case Refusal::Bolted: return msgid("a bolt holds this layer");
    }
    return "";
}

Position opening(const Rules& rules) {
    Position position;
    position.four_chance = static_cast<std::uint8_t>(rules.four_chance);
    position.deck = deck_in_view(rules, 0);
    if (rules.start.empty()) {
        for (const Tile piece : shatter(rules).pieces) {
            position.board[piece.cell] = piece.rank;
            position.top = std::max(position.top, piece.rank);
        }
        for (int tile = 0; tile < rules.opening; ++tile) {
            deal_tile(rules, position, tile < usual_opening ? Spawn::Front : Spawn::Anywhere);
        }
    } else {
        std::ranges::copy(rules.start, position.board.ranks.begin());
        position.top = std::ranges::max(rules.start);
        position.fittings = rules.fittings;
    }
    return position;
}

Rules starting_from(Rules rules, const Position& position) {
    const auto& ranks = position.board.ranks;
    rules.start.assign(ranks.begin(), ranks.begin() + rules.shape.cell_count());
    rules.scramble = 0;
    rules.fittings = position.fittings;
    suit_fittings(rules);
    return rules;
}

std::optional<Refusal> play_without_dealing(const Rules& rules, Position& position, Move move,
                                            Events* events) {
    if (events != nullptr) {
        *events = {};
    }
    if (!move.is_slide() && !rules.shape.is_cube()) {
        return Refusal::FlatBoard;
    }
    if (move.is_turn()) {
        position.hold = position.hold.after(move);
        return std::nullopt;
    }
    if (position.moves >= rules.move_limit.value_or(max_moves)) {
        return Refusal::OutOfMoves;
    }
    const auto refusal = move.is_slide() ? slide_front(rules, position, move.direction(), events)
                                         : twist_layer(rules.shape, position, move, events);
    if (!refusal) {
        ++position.moves;
    }
    return refusal;
}

std::optional<Refusal> play(const Rules& rules, Position& position, Move move, Events* events) {
    if (rules.tiles == Tiles::Threes && move.is_slide() && rules.spawn != Spawn::None) {
        return slide_and_enter(rules, position, move, events);
    }
    const auto refusal = play_without_dealing(rules, position, move, events);
    if (refusal || move.is_turn() || rules.spawn == Spawn::None) {
        return refusal;
    }
    for (int due = move.is_slide() ? 1 : rules.twist_tiles; due > 0; --due) {
        const std::optional<Tile> tile = deal_tile(rules, position, rules.spawn);
        if (tile && events != nullptr) {
            events->new_tiles.push_back(*tile);
        }
    }
    return std::nullopt;
}

}  // namespace cube2048
