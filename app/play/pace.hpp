#pragma once

#include <array>

namespace cube2048 {

/// How fast a game plays by itself, in a replay or under the coach.
struct Pace {
    static constexpr std::array moves_per_second{1, 2, 4, 10, 40, 5000};
    static constexpr int count = moves_per_second.size();

    int step = 1;

    constexpr int rate() const { return moves_per_second[step]; }
    constexpr bool is_flat_out() const { return step == count - 1; }
    /// Any faster, and animation would be a blur.
    constexpr bool is_watchable() const { return rate() <= 10; }
};

}  // namespace cube2048
