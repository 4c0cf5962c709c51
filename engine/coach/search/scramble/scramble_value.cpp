#include "engine/coach/search/scramble/scramble_value.hpp"

#include <algorithm>
#include <bit>
#include <span>
#include <utility>

#include "engine/coach/moves/lanes.hpp"
#include "engine/coach/search/scramble/scramble_weights.hpp"

namespace cube2048::coach {
namespace {

/// The cells of the tiles that are large enough to be pieces, by rank.
class LargeTiles {
public:
    LargeTiles(const Board& board, int cells) {
        std::array<std::uint8_t, max_cells> large;
        int count = 0;
        for (int i = 0; i < cells; ++i) {
            large[count] = static_cast<std::uint8_t>(i);
            count += board.ranks[i] >= smallest_piece ? 1 : 0;
        }
        for (const std::uint8_t cell : std::span(large).first(count)) {
            const Rank rank = board.ranks[cell];
            cells_[rank][counts_[rank]++] = cell;
            ranks |= std::uint64_t{1} << rank;
        }
    }

    std::span<const std::uint8_t> of(Rank rank) const {
        return {cells_[rank].data(), counts_[rank]};
    }

    /// A bit for each rank that has a tile.
    std::uint64_t ranks = 0;

private:
    std::array<std::uint8_t, rank_limit> counts_{};
    std::array<std::array<std::uint8_t, max_cells>, rank_limit> cells_;
};

/// Counts what the pieces of each size promise, from the largest down.
template <class Add>
class PieceCounts {
public:
    PieceCounts(const ClosenessTable& closeness, const Board& board, Add& add)
        : closeness_(closeness), board_(board), add_(add) {}

    void add_twins(std::span<const std::uint8_t> equals, bool are_smallest) {
        const int group = 2 * (std::min<int>(equals.size(), 4) - 2) + (are_smallest ? 1 : 0);
        std::array<Closeness, max_cells> nearest;
        std::fill_n(nearest.begin(), equals.size(), Closeness::OppositeFaces);
        for (std::size_t i = 0; i < equals.size(); ++i) {
            for (std::size_t j = i + 1; j < equals.size(); ++j) {
                const Closeness close = closeness_.of(board_, Cell(equals[i]), Cell(equals[j]));
                // A piece that already waits in one merge cannot be counted in a second.
                if (close == Closeness::InLine && nearest[i] != close && nearest[j] != close) {
                    add_(feature::double_merges,
                         waiting_[closeness_.slide_of(Cell(equals[i]), Cell(equals[j]))]++ > 0 ? 1
                                                                                               : 0);
                }
                nearest[i] = std::min(nearest[i], close);
                nearest[j] = std::min(nearest[j], close);
            }
            add_(feature::twins + group * closeness_count + static_cast<int>(nearest[i]), 1);
        }
    }

    void add_partners(std::span<const std::uint8_t> smaller, std::span<const std::uint8_t> larger,
                      bool one_apart) {
        Closeness nearest = Closeness::OppositeFaces;
        for (const std::uint8_t small : smaller) {
            for (const std::uint8_t large : larger) {
                nearest = std::min(nearest, closeness_.of(board_, Cell(small), Cell(large)));
            }
        }
        const int group =
            (one_apart ? 4 : 0) + (larger.size() > 1 ? 2 : 0) + (smaller.size() > 1 ? 1 : 0);
        add_(feature::partners + group * closeness_count + static_cast<int>(nearest), 1);
    }

private:
    const ClosenessTable& closeness_;
    const Board& board_;
    Add& add_;
    std::array<std::uint8_t, 2 * all_faces.size()> waiting_{};
};

}  // namespace

ScrambleKind scramble_kind(const Rules& rules) {
    if (!rules.shape.is_cube()) {
        return ScrambleKind::Flat;
    }
    if (rules.shape != Shape()) {
        return rules.shape.size < Shape().size ? ScrambleKind::SmallCube : ScrambleKind::LargeCube;
    }
    if (rules.twist_tiles > 1) {
        return ScrambleKind::CostlyTwists;
    }
    return rules.merge == MergeRule::Chain ? ScrambleKind::Chain : ScrambleKind::Usual;
}

const ScrambleWeights& learnt_weights(const Rules& rules) {
    return scramble_weights[static_cast<int>(scramble_kind(rules))];
}

ScrambleWeights eager(ScrambleWeights weights, Cost surcharge) {
    weights[feature::all_pieces] =
        static_cast<std::int16_t>(weights[feature::all_pieces] + surcharge);
    return weights;
}

ScrambleValue::ScrambleValue(const Rules& rules, const ScrambleWeights& weights)
    : shape_(rules.shape), goal_(rules.goal), weights_(weights), closeness_(rules.shape) {
    for (int i = 0; i < shape_.cell_count(); ++i) {
        const Place place = shape_.place(Cell(i));
        has_right_[i] = place.column + 1 < shape_.size ? 1 : 0;
        has_below_[i] = place.row + 1 < shape_.size ? 1 : 0;
    }
}

int ScrambleValue::small_pairs(const Board& board, Rank smallest_piece_left) const {
    // Whole blocks vectorise, and the cells past the shape are empty.
    constexpr int block = 16;
    const int cells =
        std::min((shape_.cell_count() + block - 1) / block * block, max_cells - shape_.size);
    const Rank* here = board.ranks.data();
    const Rank* below = here + shape_.size;
    std::uint8_t pairs = 0;
    for (int i = 0; i < cells; ++i) {
        const bool is_small =
            static_cast<Rank>(here[i] - 1) < static_cast<Rank>(smallest_piece_left - 1);
        const auto equals =
            static_cast<std::uint8_t>((has_right_[i] & is_pair(here[i], here[i + 1])) +
                                      (has_below_[i] & is_pair(here[i], below[i])));
        pairs += is_small ? equals : 0;
    }
    return pairs;
}

template <class Add>
bool ScrambleValue::survey(const Board& board, int room, Add add) const {
    const LargeTiles tiles(board, shape_.cell_count());
    if (tiles.ranks >> goal_ != 0) {
        return false;
    }
    PieceCounts pieces(closeness_, board, add);
    int left = 0;
    Rank rank = goal_;
    std::uint64_t missing = tile_value(goal_);
    for (std::uint64_t ranks = tiles.ranks; ranks != 0 && missing > 0; ranks ^= tile_value(rank)) {
        const Rank larger = std::exchange(rank, static_cast<Rank>(std::bit_width(ranks) - 1));
        const std::span equals = tiles.of(rank);
        const auto needed = std::min<std::uint64_t>(equals.size(), missing >> rank);
        left += static_cast<int>(needed);
        missing -= needed << rank;
        if (equals.size() > 1) {
            pieces.add_twins(equals, missing == 0);
        }
        if (larger != goal_) {
            pieces.add_partners(equals, tiles.of(larger), larger == rank + 1);
        }
    }

    add(feature::constant, 1);
    for (int index = feature::pieces; const int cap : feature::piece_caps) {
        add(index++, std::min(left, cap));
    }
    add(feature::rounds, goal_ - rank);
    for (int index = feature::crowding; const int bar : feature::room_bars) {
        const int lack = std::max(0, bar - room);
        add(index++, lack);
        add(index++, lack * std::min(left, 16));
    }
    const int pairs = small_pairs(board, rank);
    add(feature::small_pairs, pairs);
    add(feature::small_pairs + 1, std::min(pairs, 4) * std::clamp(8 - room, 0, 8));
    return true;
}

Cost ScrambleValue::cost(const Board& board, int room) const {
    Cost sum = 0;
    const bool unfinished =
        survey(board, room, [&](int index, int amount) { sum += weights_[index] * amount; });
    return unfinished ? std::max(sum, move_cost) : 0;
}

ScrambleFeatures ScrambleValue::features(const Board& board, int room) const {
    ScrambleFeatures amounts{};
    survey(board, room, [&](int index, int amount) { amounts[index] += amount; });
    return amounts;
}

}  // namespace cube2048::coach
