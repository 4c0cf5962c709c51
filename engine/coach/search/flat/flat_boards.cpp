#include "engine/coach/search/flat/flat_boards.hpp"

#include <algorithm>
#include <span>

#include "engine/coach/moves/lanes.hpp"

namespace cube2048::coach {
namespace {

constexpr std::int64_t gap_bonus = 300;
constexpr std::int64_t pair_bonus = 1200;
constexpr std::int64_t disorder_price = 45;
constexpr std::int64_t bulk_price = 3;

/// A good row or column has room, has merges waiting, and rises or falls all the way. The steep
/// power makes the largest tiles decide, which drives them to a corner and makes them merge.
std::int64_t line_score(std::span<const Rank> line) {
    const auto weight = [](std::int64_t rank) { return rank * rank * rank * rank; };
    std::int64_t score = 0;
    std::int64_t rises = 0;
    std::int64_t falls = 0;
    Rank last_tile = no_tile;
    for (std::size_t slot = 0; slot < line.size(); ++slot) {
        const Rank rank = line[slot];
        if (rank == no_tile) {
            score += gap_bonus;
        } else {
            score += (can_merge(Tiles::Twos, last_tile, rank) ? pair_bonus : 0) -
                     bulk_price * weight(rank);
            last_tile = rank;
        }
        const std::int64_t change = slot == 0 ? 0 : weight(rank) - weight(line[slot - 1]);
        rises += std::max<std::int64_t>(change, 0);
        falls += std::max<std::int64_t>(-change, 0);
    }
    return score - disorder_price * std::min(rises, falls);
}

std::int64_t points_within(Rank rank) {
    return (rank - 1) * static_cast<std::int64_t>(tile_value(rank));
}

struct NoTally {
    void add(OneLane /*merged*/, OneLane /*rank*/) {}
};

std::uint16_t mirrored(unsigned row) {
    return static_cast<std::uint16_t>(row << 12 | (row & 0xf0) << 4 | (row >> 4 & 0xf0) |
                                      row >> 12);
}

}  // namespace

std::uint64_t PlainFlat::gaps(const Board& board) const {
    std::uint64_t bits = 0;
    for (int i = 0; i < mover_.shape().cell_count(); ++i) {
        bits |= std::uint64_t{board[Cell(i)] == no_tile} << i;
    }
    return bits;
}

std::int64_t PlainFlat::evaluate(const Board& board) const {
    const auto size = static_cast<std::size_t>(mover_.shape().size);
    std::int64_t score = 0;
    for (std::size_t line = 0; line < size; ++line) {
        std::array<Rank, Shape::max_flat> column{};
        for (std::size_t row = 0; row < size; ++row) {
            column[row] = board.ranks[row * size + line];
        }
        score += line_score({&board.ranks[line * size], size}) + line_score({column.data(), size});
    }
    return score;
}

std::int64_t PlainFlat::points(const Board& board) const {
    std::int64_t total = 0;
    for (int i = 0; i < mover_.shape().cell_count(); ++i) {
        total += points_within(board[Cell(i)]);
    }
    return total;
}

PackedFlat::PackedFlat(const Rules& rules)
    : to_start_(1 << 16), to_end_(1 << 16), scores_(1 << 16) {
    for (unsigned row = 0; row < scores_.size(); ++row) {
        std::array<Rank, 4> line{};
        for (int slot = 0; slot < 4; ++slot) {
            line[slot] = row >> 4 * slot & 15;
        }
        scores_[row] = static_cast<std::int32_t>(line_score(line));
        NoTally tally;
        slide_lanes(line, rules.merge, rules.merge_order, tally);
        to_start_[row] = static_cast<Row>(line[0] | line[1] << 4 | line[2] << 8 | line[3] << 12);
        to_end_[mirrored(row)] = mirrored(to_start_[row]);
    }
}

std::optional<PackedFlat::State> PackedFlat::pack(const Board& board) {
    constexpr std::uint64_t room_for_new_tiles = 256;
    State packed = 0;
    std::uint64_t total = room_for_new_tiles;
    for (int i = 0; i < 16; ++i) {
        packed |= State{board[Cell(i)]} << 4 * i;
        total += tile_value(board[Cell(i)]);
    }
    return total < tile_value(16) ? std::optional(packed) : std::nullopt;
}

std::int64_t PackedFlat::points(State board) {
    std::int64_t total = 0;
    for (; board != 0; board >>= 4) {
        total += points_within(board & 15);
    }
    return total;
}

}  // namespace cube2048::coach
