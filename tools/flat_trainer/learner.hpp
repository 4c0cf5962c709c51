#pragma once

#include <array>
#include <span>

#include "engine/coach/search/flat/ntuple.hpp"

namespace cube2048::trainer {

using coach::ntuple::Features;

/// The network in floating point, learning by temporal coherence: a weight whose errors keep one
/// sign moves fast, and one whose errors cancel settles.
class Learner {
public:
    /// As the coach will see it, in rounded weights.
    int value(const Features& features) const {
        int sum = 0;
        for (const std::uint32_t feature : features) {
            sum += rounded_[feature];
        }
        return sum;
    }

    /// Moves a board's value towards `target`, by `rate` of the way at most, and returns the new
    /// value. Meanwhile it fetches the weights of `coming` into the cache.
    float learn(const Features& features, float target, float rate, const Features& coming);

    /// Takes up the weights of an earlier training, without its history of errors.
    void start_from(std::span<const coach::ntuple::Weight> weights);

    std::span<const coach::ntuple::Weight> weights() const { return rounded_; }

private:
    struct Exact {
        float weight = 0;
        float errors = 0;
        float error_sizes = 0;
    };

    // Apart, because waiting for weights takes most of the time of choosing a move.
    std::array<coach::ntuple::Weight, coach::ntuple::weight_count> rounded_{};
    std::array<Exact, coach::ntuple::weight_count> exact_{};
};

}  // namespace cube2048::trainer
