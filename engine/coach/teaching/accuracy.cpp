// The constants are calibrated with tools/review_calibration, on seeds from 1,000,000 up.

#include <algorithm>
#include <cmath>

#include "cube2048/scramble.hpp"
#include "engine/coach/teaching/reviewed_game.hpp"

namespace cube2048::coach {
namespace {

/// One disaster should not hide how the rest of a game was played.
constexpr double largest_loss_counted = 4;

/// With no room to recover in, a mistake is three times as grave as on an open board.
double stakes(ReviewedMove move) { return 3 - 2 * static_cast<double>(move.health); }

/// The mean loss that halves accuracy. Among four slides, even a guess is often right.
double halving_loss(const Rules& rules) {
    return rules.shape.is_cube() || is_scramble(rules) ? 0.9 : 0.5;
}

}  // namespace

double accuracy_of(const ReviewedGame& reviewed) {
    const auto counted = std::ranges::count_if(reviewed.notes, &MoveNote::counts);
    if (counted == 0) {
        return 100;
    }
    double total = 0;
    for (const ReviewedMove move : reviewed.moves) {
        total += stakes(move) * std::min<double>(move.loss, largest_loss_counted);
    }
    const double halvings =
        total / static_cast<double>(counted) / halving_loss(reviewed.game.rules());
    // In hundredths, since platforms differ in the last digits of a power.
    return std::round(10'000 * std::exp2(-halvings)) / 100;
}

}  // namespace cube2048::coach
