#include "app/play/stage/moments.hpp"

#include <algorithm>

#include "app/play/stage/easing.hpp"

namespace cube2048 {
namespace {

constexpr float celebration_seconds = 0.8F;
constexpr float triumph_seconds = 2.1F;
constexpr float combo_seconds = 0.42F;
constexpr float gain_seconds = 0.7F;
constexpr std::size_t max_gains = 4;
/// The share of a triumph that its tile takes to rise, and again to go back.
constexpr float approach = 0.26F;

}  // namespace

void Moments::begin(Rank goal, Rank top_before, const Events& events, float delay) {
    if (triumph) {
        // The player has moved on, so the tile goes back from wherever it has got to.
        triumph->time = std::max(triumph->time, 1 - std::clamp(triumph->time, 0.F, approach));
    }
    if (events.merges.empty()) {
        return;
    }
    gains.insert(gains.begin(), {events.points});
    gains.resize(std::min(gains.size(), max_gains));
    if (events.merges.size() > 1) {
        combo = {events.merges, -delay / combo_seconds};
    }
    const Tile best = std::ranges::max(events.merges, {}, &Tile::rank);
    if (best.rank >= goal && top_before < goal) {
        triumph = {best, -delay / triumph_seconds};
    } else if (best.rank > top_before) {
        celebration = {best, -delay / celebration_seconds};
    }
}

void Moments::advance(float seconds) {
    run_effect(celebration, seconds / celebration_seconds);
    run_effect(triumph, seconds / triumph_seconds);
    run_effect(combo, seconds / combo_seconds);
    for (auto& gain : gains) {
        gain.time += seconds / gain_seconds;
    }
    std::erase_if(gains, [](const auto& gain) { return gain.time >= 1; });
}

float Moments::closeness() const {
    return triumph ? ease_both(std::min(triumph->time, 1 - triumph->time) / approach) : 0;
}

float Moments::kick() const {
    if (!combo) {
        return 0;
    }
    const float strength = combo->subject.size() > 2 ? 0.035F : 0.016F;
    return strength * bump(ease_out(phase(combo->time, 0, 0.8F)));
}

}  // namespace cube2048
