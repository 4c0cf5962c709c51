#include "app/play/sound.hpp"

#include <algorithm>

#include "app/play/perform.hpp"

namespace cube2048::audio {

std::vector<Cue> cues_of(const Outcome& outcome) {
    const Events& events = outcome.events;
    std::vector<Cue> cues;
    if (outcome.refusal) {
        cues.push_back({Effect::Refusal});
    } else if (events.twist) {
        cues.push_back({Effect::Twist});
    } else if (const std::size_t merges = events.merges.size(); merges > 0 && !outcome.took_back) {
        cues.push_back({merges == 1   ? Effect::Merge
                        : merges == 2 ? Effect::DoubleMerge
                                      : Effect::TripleMerge,
                        std::ranges::max(events.merges, {}, &Tile::rank).rank});
    } else if (!events.glides.empty()) {
        cues.push_back({Effect::Slide});
    }

    if (!outcome.releases.empty()) {
        cues.push_back({is_bolted(outcome.releases.front().fitting) ? Effect::BoltSprings
                                                                    : Effect::IceCracks});
    }
    if (outcome.just_won) {
        cues.push_back({Effect::Win});
    } else if (outcome.just_ended) {
        cues.push_back({Effect::End});
    } else if (outcome.new_top != no_tile) {
        cues.push_back({Effect::NewTop, outcome.new_top});
    }
    return cues;
}

}  // namespace cube2048::audio
