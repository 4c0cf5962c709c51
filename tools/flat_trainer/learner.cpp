#include "tools/flat_trainer/learner.hpp"

#include <bit>
#include <cmath>

namespace cube2048::trainer {
namespace {

void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

/// Adding 1.5 × 2²³ leaves the nearest whole number in the low bits. Weights stay far inside 16.
coach::ntuple::Weight nearest(float weight) {
    return static_cast<coach::ntuple::Weight>(std::bit_cast<std::uint32_t>(weight + 0x1.8p23F));
}

}  // namespace

void Learner::start_from(std::span<const coach::ntuple::Weight> weights) {
    // As if a few errors had cancelled, so that the first new one does not undo what is known.
    constexpr float trust = 2000;
    for (std::size_t i = 0; i < weights.size(); ++i) {
        rounded_[i] = weights[i];
        exact_[i] = {.weight = static_cast<float>(weights[i]),
                     .error_sizes = weights[i] == 0 ? 0 : trust};
    }
}

float Learner::learn(const Features& features, float target, float rate, const Features& coming) {
    // Gives a weight without errors the full rate.
    constexpr float tiny = 1e-20F;
    float before = 0;
    for (std::size_t i = 0; i < features.size(); i += 2) {
        before += exact_[features[i]].weight + exact_[features[i + 1]].weight;
    }
    const float error = target - before;
    const float share = rate * error / static_cast<float>(features.size());
    float change = 0;
    for (std::size_t i = 0; i < features.size(); ++i) {
        prefetch(&exact_[coming[i]]);
        prefetch(&rounded_[coming[i]]);
        const Exact past = exact_[features[i]];
        const float step = share * (std::abs(past.errors) + tiny) / (past.error_sizes + tiny);
        exact_[features[i]] = {past.weight + step, past.errors + error,
                               past.error_sizes + std::abs(error)};
        rounded_[features[i]] = nearest(past.weight + step);
        change += step;
    }
    return before + change;
}

}  // namespace cube2048::trainer
