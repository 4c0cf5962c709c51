#include "app/play/stage/moments.hpp"

#include <algorithm>

#include "app/play/stage/easing.hpp"

namespace cube2048 {
namespace {

constexpr float celebration_seconds = 0.8F;
constexpr float triumph_seconds = 1.5F;
constexpr float merged_seconds = 0.5F;
constexpr float released_seconds = 0.7F;
constexpr float gain_seconds = 0.7F;
constexpr std::size_t max_gains = 4;

}  // namespace

std::vector<Release> releases_of(const Position& before, const Position& after,
                                 const Events& events) {
    std::vector<Release> releases;
    for (const Tile merge : events.merges) {
        if (before.fittings[merge.cell] != after.fittings[merge.cell]) {
            releases.push_back({merge.cell, before.fittings[merge.cell]});
        }
    }
    return releases;
}

void Moments::begin(Rank goal, const Position& before, const Position& after, const Events& events,
                    float delay) {
    if (triumph) {
        // The player has moved on, so the tile goes back, held or not.
        triumph->time = std::max(triumph->time, triumph_times::peak + 0.001F);
    }
    // It is drawn on its tiles, which may be leaving.
    merged.reset();
    if (events.merges.empty()) {
        return;
    }
    gains.insert(gains.begin(), {events.points});
    gains.resize(std::min(gains.size(), max_gains));
    merged = {events.merges, -delay / merged_seconds};
    if (std::vector<Release> releases = releases_of(before, after, events); !releases.empty()) {
        released = {std::move(releases), -delay / released_seconds};
    }
    const Tile best = std::ranges::max(events.merges, {}, &Tile::rank);
    if (best.rank >= goal && before.top < goal) {
        triumph = {best, -delay / triumph_seconds};
        is_hurried = false;
    } else if (best.rank > before.top) {
        celebration = {best, -delay / celebration_seconds};
    }
}

void Moments::hurry() {
    if (triumph) {
        triumph->time = std::max(triumph->time, triumph_times::peak);
        is_hurried = true;
        merged.reset();
        released.reset();
        gains.clear();
    }
}

void Moments::advance(float seconds) {
    run_effect(celebration, seconds / celebration_seconds);
    if (triumph && holds_triumph && triumph->time <= triumph_times::peak) {
        triumph->time = std::min(triumph->time + seconds / triumph_seconds, triumph_times::peak);
    } else {
        run_effect(triumph, seconds / triumph_seconds);
    }
    run_effect(merged, seconds / merged_seconds);
    run_effect(released, seconds / released_seconds);
    for (auto& gain : gains) {
        gain.time += seconds / gain_seconds;
    }
    std::erase_if(gains, [](const auto& gain) { return gain.time >= 1; });
}

bool Moments::is_playing() const {
    return celebration || (triumph && (!holds_triumph || triumph->time != triumph_times::peak)) ||
           merged || released || !gains.empty();
}

float Moments::closeness() const {
    return triumph ? ease_both(triumph->time / 0.2F) *
                         (1 - ease_both(phase(triumph->time, triumph_times::peak, 1)))
                   : 0;
}

float Moments::pirouette() const {
    return triumph && triumph->time < triumph_times::peak
               ? ease_both(phase(triumph->time, 0.2F, triumph_times::peak))
               : 0;
}

float Moments::kick() const {
    if (!merged || merged->subject.size() < 2) {
        return 0;
    }
    const float strength = merged->subject.size() > 2 ? 0.035F : 0.016F;
    return strength * bump(ease_out(phase(merged->time, 0, 0.7F)));
}

}  // namespace cube2048
