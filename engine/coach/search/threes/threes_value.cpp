#include "engine/coach/search/threes/threes_value.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <span>

#include "cube2048/tiles.hpp"

namespace cube2048::coach {
namespace {

constexpr int longest_run = 4;
constexpr int rank_bits = 4;
/// Tiles from 12288 up look alike to the table, which counts on no merge among them.
constexpr int highest_told = (1 << rank_bits) - 1;

/// 0 for no tile, 1 for a 1 or a 2, 2 for a 3, and one more for each doubling.
int doublings(Rank rank) { return rank <= 1 ? rank : rank - 1; }

bool will_merge(Rank a, Rank b) { return a < highest_told && can_merge(Tiles::Threes, a, b); }

int of_neighbours(const ThreesWeights& weights, Rank a, Rank b) {
    if (a == no_tile || b == no_tile) {
        return 0;
    }
    if (will_merge(a, b)) {
        return a != b ? weights.one_by_two : weights.twins + weights.twins_rarity * doublings(a);
    }
    const int gap = std::abs(doublings(a) - doublings(b));
    if (gap == 0) {
        return a < three ? -weights.clash : 0;
    }
    return gap == 1 ? weights.staircase : -weights.cliff * gap;
}

bool is_trapped(std::span<const Rank> run, std::size_t slot) {
    const auto is_wall = [&](std::size_t beside) {
        return beside >= run.size() || doublings(run[beside]) > doublings(run[slot]) + 1;
    };
    return is_wall(slot - 1) && is_wall(slot + 1);
}

int zigzag_of(std::span<const Rank> run) {
    int rise = 0;
    int fall = 0;
    for (std::size_t slot = 1; slot < run.size(); ++slot) {
        const int from = doublings(run[slot - 1]);
        const int to = doublings(run[slot]);
        (to > from ? rise : fall) += std::abs(to * to - from * from);
    }
    return std::min(rise, fall);
}

int of_run(const ThreesWeights& weights, std::span<const Rank> run) {
    int value = weights.edge * (doublings(run.front()) + doublings(run.back())) -
                weights.zigzag * zigzag_of(run) / 16;
    for (std::size_t slot = 0; slot < run.size(); ++slot) {
        const Rank rank = run[slot];
        if (rank == no_tile) {
            continue;
        }
        value -= ThreesWeights::tile + weights.rarity * doublings(rank) +
                 (rank < three ? weights.small : 0) + (is_trapped(run, slot) ? weights.trapped : 0);
        if (slot + 1 < run.size()) {
            value += of_neighbours(weights, rank, run[slot + 1]);
        }
        if (slot + 2 < run.size() && will_merge(rank, run[slot + 2])) {
            value += weights.parted;
        }
    }
    return value;
}

template <int Size>
int sum_of_runs(const std::int16_t* table, const Rank* cells) {
    constexpr int run = std::min(Size, longest_run);
    constexpr int runs_in_line = Size - run + 1;
    std::array<Rank, std::size_t{Size} * Size> told;
    for (int cell = 0; cell < Size * Size; ++cell) {
        told[cell] = std::min<Rank>(cells[cell], highest_told);
    }
    int sum = 0;
    for (int line = 0; line < Size; ++line) {
        for (int first = 0; first < runs_in_line; ++first) {
            unsigned row = 0;
            unsigned column = 0;
            for (int slot = first; slot < first + run; ++slot) {
                row = row << rank_bits | told[line * Size + slot];
                column = column << rank_bits | told[slot * Size + line];
            }
            sum += table[row] + table[column];
        }
    }
    // So that a tile costs about the same on every board.
    return sum * Size / (run * runs_in_line);
}

constexpr std::array sums_by_size{sum_of_runs<2>, sum_of_runs<3>, sum_of_runs<4>, sum_of_runs<5>,
                                  sum_of_runs<6>, sum_of_runs<7>, sum_of_runs<8>};

}  // namespace

ThreesValue::ThreesValue(Shape shape, const ThreesWeights& weights)
    : face_cells_(shape.face_cells()), of_face_(sums_by_size[shape.size - Shape::min_cube]) {
    const int length = std::min(shape.size, longest_run);
    table_.resize(std::size_t{1} << (rank_bits * length));
    for (std::size_t index = 0; index < table_.size(); ++index) {
        std::array<Rank, longest_run> run{};
        for (int slot = 0; slot < length; ++slot) {
            run[slot] = static_cast<Rank>(index >> (rank_bits * slot) & highest_told);
        }
        table_[index] = static_cast<std::int16_t>(
            std::clamp(of_run(weights, std::span(run).first(length)), INT16_MIN, INT16_MAX));
    }
}

}  // namespace cube2048::coach
