#pragma once

#include <cstdint>
#include <optional>
#include <tuple>
#include <utility>
#include <vector>

#include "cube2048/board.hpp"
#include "cube2048/deck.hpp"
#include "cube2048/hold.hpp"
#include "cube2048/move.hpp"
#include "cube2048/rules.hpp"

namespace cube2048 {

/// The whole state of a game at one moment.
struct Position {
    /// In the body frame: turns change only `hold`.
    Board board;
    Hold hold;
    Rank top = no_tile;
    std::uint8_t four_chance = 0;
    std::uint32_t moves = 0;
    /// New tiles so far, and how many of them were 4s.
    std::uint32_t dealt = 0;
    std::uint32_t fours_dealt = 0;
    std::uint64_t score = 0;
    Deck deck{};
    /// In the body frame, like `board`. Twists carry them, and a merge ends its tile's.
    Fittings fittings{};

    /// Keeps `auto [board, ..., score] = position` working: it binds the first eight members.
    template <std::size_t Index>
    auto& get() {
        return std::get<Index>(
            std::tie(board, hold, top, four_chance, moves, dealt, fours_dealt, score));
    }
    template <std::size_t Index>
    const auto& get() const {
        return const_cast<Position&>(*this).get<Index>();
    }

    friend bool operator==(const Position&, const Position&) = default;
};

struct Tile {
    Cell cell;
    Rank rank = no_tile;

    friend bool operator==(Tile, Tile) = default;
};

/// What one move did, in body cells.
struct Events {
    struct Glide {
        Cell from;
        Cell to;
        Rank rank = no_tile;
    };

    /// A slide's tiles: all those of the face, moved or not, with their ranks before merging.
    std::vector<Glide> glides;
    /// The tiles that merging left.
    std::vector<Tile> merges;
    /// A twist, named in the body frame.
    std::optional<Move> twist;
    std::vector<Tile> new_tiles;
    std::uint64_t points = 0;
};

enum class Refusal : std::uint8_t {
    NothingSlides,
    CubeFull,
    OutOfMoves,
    FlatBoard,
    NoSuchLayer,
    NothingToUndo,
    NothingToRedo,
    /// Only in a game with fittings. `bolts_holding` says which.
    Bolted,
};

/// A short lower-case English reason.
const char* describe(Refusal refusal);

/// The position before the first move.
Position opening(const Rules& rules);

/// The rules with this position's tiles and fittings as their `start`, as they lie in the body
/// frame. With fittings, `spawn` and the merging become what those need.
Rules starting_from(Rules rules, const Position& position);

/// Rules of a set position, with the seed raised until `next` is the first tile to be dealt.
/// They come back unchanged if they have no deck, or it has no such card.
Rules dealing_first(Rules rules, Rank next);

/// Plays a move and deals its new tiles. A refused move changes nothing.
std::optional<Refusal> play(const Rules& rules, Position& position, Move move,
                            Events* events = nullptr);

/// Like `play`, but stops before the new tiles, so it gives away nothing about the seed.
std::optional<Refusal> play_without_dealing(const Rules& rules, Position& position, Move move,
                                            Events* events = nullptr);

/// The slides and twists that the current hold allows.
std::vector<Move> legal_moves(const Rules& rules, const Position& position);

/// With threes: the body cells where this slide's new tile may land, in order. They are the
/// trailing cells of the lines that move.
std::vector<Cell> entry_cells(Shape shape, const Position& position, Direction direction);

/// The body cells whose bolts refuse a twist, which is named in the position's hold.
std::vector<Cell> bolts_holding(Shape shape, const Position& position, Move twist);

/// The cells without a tile, those of stones included.
int empty_cells(Shape shape, const Board& board);
/// The cells with neither a tile nor a stone.
int free_cells(Shape shape, const Position& position);
/// Whether a body face has two equal tiles side by side.
bool has_pair(Shape shape, const Board& board, Face face);
/// Whether a body face has two tiles side by side that merge.
bool has_merge(Tiles tiles, Shape shape, const Board& board, Face face);
/// Whether some slide would change a body face.
bool can_slide(Tiles tiles, Shape shape, const Board& board, Face face);
/// The same for powers of two.
bool can_slide(Shape shape, const Board& board, Face face);
/// The same in a position that may have fittings.
bool can_slide_face(const Rules& rules, const Position& position, Face face);

bool is_won(const Rules& rules, const Position& position);
bool is_over(const Rules& rules, const Position& position);

}  // namespace cube2048

template <>
struct std::tuple_size<cube2048::Position> : std::integral_constant<std::size_t, 8> {};

template <std::size_t Index>
struct std::tuple_element<Index, cube2048::Position>
    : std::remove_reference<decltype(std::declval<cube2048::Position&>().get<Index>())> {};
