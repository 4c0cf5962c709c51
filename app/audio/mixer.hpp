#pragma once

#include <array>
#include <chrono>
#include <map>
#include <optional>

#include "app/audio/composer.hpp"
#include "app/audio/device.hpp"
#include "app/play/sound.hpp"

namespace cube2048::audio {

/// Plays effects and music on a device, and pauses it in silence. The caller gives the time.
class Mixer {
public:
    using Clock = std::chrono::steady_clock;

    explicit Mixer(Device& device, unsigned music_seed = std::random_device()());

    void set_mix(Mix mix);
    void play(Cue cue, Clock::time_point now);
    /// Starts the notes that are due. Returns when to call again, or nothing if all is silent.
    std::optional<Clock::time_point> advance(Clock::time_point now);

private:
    /// Voices that share a volume.
    class Channel {
    public:
        void set_volume(float volume);
        bool is_audible() const { return gain_ > 0; }
        /// If every voice is busy the sound is dropped, as cutting one off would click.
        void play(const Buffer& buffer) const;

    private:
        std::array<Voice, 16> voices_;
        float gain_ = 0;
    };

    void start(const Channel& channel, const Buffer& buffer, Clock::time_point now);

    Device& device_;
    Composer composer_;
    Landscape landscape_ = Landscape::Hills;
    // Before the channels, because a buffer cannot be deleted while a voice holds it.
    std::map<Cue, Buffer> effect_buffers_;
    std::map<Note, Buffer> note_buffers_;
    Channel effects_;
    Channel music_;
    std::map<Cue, Clock::time_point> last_played_;
    Clock::time_point next_beat_;
    Clock::time_point silent_from_;
};

}  // namespace cube2048::audio
