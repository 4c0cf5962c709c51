#include "app/session/sound_cues.hpp"

#include <algorithm>

namespace cube2048 {

void sound_outcome(Host& host, const Outcome& outcome) {
    using audio::Effect;
    const Events& events = outcome.events;
    if (outcome.refusal) {
        host.play_sound(Effect::Refusal, no_tile);
    } else if (events.twist) {
        host.play_sound(Effect::Twist, no_tile);
    } else if (!events.merges.empty() && !outcome.took_back) {
        host.play_sound(Effect::Merge, std::ranges::max(events.merges, {}, &Tile::rank).rank);
    } else if (!events.glides.empty()) {
        host.play_sound(Effect::Slide, no_tile);
    }

    if (outcome.just_won) {
        host.play_sound(Effect::Win, no_tile);
    } else if (outcome.just_ended) {
        host.play_sound(Effect::End, no_tile);
    } else if (outcome.new_top != no_tile) {
        host.play_sound(Effect::NewTop, outcome.new_top);
    }
}

}  // namespace cube2048
