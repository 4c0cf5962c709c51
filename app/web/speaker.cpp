#include "app/web/speaker.hpp"

#include <utility>

namespace cube2048::web {

void Speaker::open() {
    if (device_) {
        return;
    }
    device_ = audio::Device::open_default();
    if (device_) {
        mixer_.emplace(*device_);
    }
}

void Speaker::play(audio::Cue cue) {
    if (mixer_) {
        cues_.push_back(cue);
    }
}

std::optional<double> Speaker::serve(bool audible) {
    if (!mixer_) {
        return std::nullopt;
    }
    const auto now = audio::Mixer::Clock::now();
    mixer_->set_mix(audible ? mix_ : audio::Mix{.muted = true});
    for (const audio::Cue cue : std::exchange(cues_, {})) {
        mixer_->play(cue, now);
    }
    const auto next = mixer_->advance(now);
    return next ? std::optional(std::chrono::duration<double>(*next - now).count()) : std::nullopt;
}

}  // namespace cube2048::web
