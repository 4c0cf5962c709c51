#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

/// Curves over a time from 0 to 1.
namespace cube2048 {

/// Starts at full speed, so the first frame after a key already shows the move.
constexpr float ease_out(float t) { return 1 - (1 - t) * (1 - t) * (1 - t); }

/// Gentler than `ease_out`, for things with weight.
inline float glide_out(float t) { return std::sin(t * std::numbers::pi_v<float> / 2); }

/// Runs past its end by about a twentieth at `spring` 1, and comes back.
constexpr float overshoot(float t, float spring = 1) {
    const float left = 1 - t;
    return 1 - left * left * (1 - (1 + 1.2F * spring) * t);
}

/// Starts and ends at rest. A time outside the range counts as its nearer end.
constexpr float ease_both(float t) {
    t = std::clamp(t, 0.F, 1.F);
    return t * t * (3 - 2 * t);
}

/// The time within the part of an effect between two of its times.
constexpr float phase(float t, float from, float to) {
    return std::clamp((t - from) / (to - from), 0.F, 1.F);
}

/// Up to 1 and back.
inline float bump(float t) { return std::sin(t * std::numbers::pi_v<float>); }

}  // namespace cube2048
