#pragma once

#include <array>
#include <cstdint>

#include "engine/coach/moves/closeness.hpp"
#include "engine/coach/moves/mover.hpp"

namespace cube2048::coach {

/// Moves still to make, in 256ths.
using Cost = std::int32_t;

inline constexpr Cost move_cost = 256;
/// A lost Scramble counts as this much longer than a won one.
inline constexpr Cost loss_cost = 60 * move_cost;

/// The kinds of Scramble that have weights of their own.
enum class ScrambleKind : std::uint8_t { Usual, CostlyTwists, Chain, SmallCube, LargeCube, Flat };

inline constexpr int scramble_kind_count = static_cast<int>(ScrambleKind::Flat) + 1;

ScrambleKind scramble_kind(const Rules& rules);

/// What is counted on a board. Each name is the first of a run of features.
namespace feature {

inline constexpr int constant = 0;
/// Pieces left, up to each of these numbers.
inline constexpr int pieces = constant + 1;
inline constexpr std::array piece_caps{3, 5, 9, 16, max_cells};
inline constexpr int all_pieces = pieces + piece_caps.size() - 1;
/// Doublings from the smallest piece to the goal.
inline constexpr int rounds = all_pieces + 1;
/// Empty cells short of each of these numbers: alone, and times the pieces left.
inline constexpr int crowding = rounds + 1;
inline constexpr std::array room_bars{1, 3, 6, 10, 16, 26};
/// Equal small tiles side by side: always, and times how crowded the board is.
inline constexpr int small_pairs = crowding + 2 * room_bars.size();
/// Two merges of pieces that one slide makes.
inline constexpr int double_merges = small_pairs + 2;
/// For each piece, the closeness of its nearest equal: by whether there are 2, 3 or more of them,
/// and whether they are the smallest pieces.
inline constexpr int twins = double_merges + 1;
/// For each size of piece, the closeness of the nearest of the next size: by whether that is one
/// doubling up, whether it has an equal, and whether the smaller has.
inline constexpr int partners = twins + 6 * closeness_count;
inline constexpr int count = partners + 8 * closeness_count;

}  // namespace feature

using ScrambleWeights = std::array<std::int16_t, feature::count>;
using ScrambleFeatures = std::array<int, feature::count>;

/// What tools/scramble_trainer learnt for these rules.
const ScrambleWeights& learnt_weights(const Rules& rules);

/// The weights to search with, which charge more for each piece. An estimate can prize a waiting
/// merge above the merge itself, and a search would then put it off. A small search needs more.
ScrambleWeights eager(ScrambleWeights weights, Cost surcharge);

/// Estimates the moves that a Scramble still needs, as a weighted sum of features.
/// `room` is the empty cells that are left once all the tiles that are due have been dealt.
class ScrambleValue {
public:
    ScrambleValue(const Rules& rules, const ScrambleWeights& weights);

    /// 0 if the goal is reached, and otherwise a move at least.
    Cost cost(const Board& board, int room) const;
    ScrambleFeatures features(const Board& board, int room) const;

private:
    /// Calls `add(feature, amount)` for each feature, or returns false if the goal is reached.
    template <class Add>
    bool survey(const Board& board, int room, Add add) const;
    int small_pairs(const Board& board, Rank smallest_piece_left) const;

    Shape shape_;
    Rank goal_;
    ScrambleWeights weights_;
    ClosenessTable closeness_;
    /// 1 for the cells that have a neighbour to the right on their face, and below.
    std::array<std::uint8_t, max_cells> has_right_{};
    std::array<std::uint8_t, max_cells> has_below_{};
};

}  // namespace cube2048::coach
