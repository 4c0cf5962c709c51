#include "app/audio/mixer.hpp"

#include <algorithm>

#include "app/audio/sounds.hpp"

namespace cube2048::audio {
namespace {

/// The same sound again within this time would only make the first one louder.
constexpr std::chrono::milliseconds repeat_gap(45);
/// The device stays awake between the moves of steady play, and plays out its own buffer.
constexpr std::chrono::seconds linger(1);

template <typename Key>
const Buffer& cached(std::map<Key, Buffer>& buffers, Key key, Wave (*synthesise)(Key)) {
    const auto found = buffers.find(key);
    return (found != buffers.end() ? found : buffers.emplace(key, synthesise(key)).first)->second;
}

}  // namespace

void Mixer::Channel::set_volume(float volume) {
    // Squared, so that a slider feels even to the ear.
    const float gain = volume > 0 ? std::min(volume * volume, 1.0F) : 0;
    if (gain == gain_) {
        return;
    }
    gain_ = gain;
    for (const Voice& voice : voices_) {
        voice.set_gain(gain);
        if (!is_audible()) {
            voice.stop();
        }
    }
}

void Mixer::Channel::play(const Buffer& buffer) const {
    const auto idle = std::ranges::find_if_not(voices_, &Voice::is_playing) - voices_.begin();
    if (idle < std::ssize(voices_)) {
        voices_[idle].play(buffer);
    }
}

Mixer::Mixer(Device& device, unsigned music_seed) : device_(device), composer_(music_seed) {}

void Mixer::set_mix(Mix mix) {
    landscape_ = mix.landscape;
    effects_.set_volume(mix.muted ? 0 : mix.effects_volume);
    music_.set_volume(mix.muted || !mix.music ? 0 : mix.music_volume);
}

void Mixer::play(Cue cue, Clock::time_point now) {
    if (!takes_rank(cue.effect)) {
        cue.rank = no_tile;
    }
    const auto last = last_played_.find(cue);
    if (effects_.is_audible() && (last == last_played_.end() || now - last->second >= repeat_gap)) {
        last_played_[cue] = now;
        start(effects_, cached(effect_buffers_, cue, effect_wave), now);
    }
}

std::optional<Mixer::Clock::time_point> Mixer::advance(Clock::time_point now) {
    if (music_.is_audible()) {
        if (now >= next_beat_) {
            for (const Note note : composer_.next_beat(landscape_)) {
                start(music_, cached(note_buffers_, note, music_wave), now);
            }
            next_beat_ = now + style_of(landscape_).beat_length;
        }
        return next_beat_;
    }
    if (now < silent_from_) {
        return silent_from_;
    }
    device_.set_paused(true);
    return std::nullopt;
}

void Mixer::start(const Channel& channel, const Buffer& buffer, Clock::time_point now) {
    device_.set_paused(false);
    channel.play(buffer);
    silent_from_ = std::max(silent_from_, now + buffer.length() + linger);
}

}  // namespace cube2048::audio
