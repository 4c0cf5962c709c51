#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

#include "app/play/sound.hpp"

namespace cube2048::audio {

class Device;

/// Where sound can go. Both calls may be slow.
struct Outputs {
    /// Opens the default device, or gives null if there is none.
    std::function<std::unique_ptr<Device>()> open;
    std::function<std::string()> default_name = [] { return std::string(); };
    /// The least time between two tries at opening, and between two looks at the default.
    std::chrono::milliseconds interval{1000};
};

/// The game's sound. Every call returns at once: a thread of its own opens the device and plays.
/// While there is something to play, it follows the system's default device, and keeps trying if
/// there is none. In silence it does nothing.
class Audio {
public:
    /// Plays through the system's devices. Construct it on the main thread.
    explicit Audio(Mix mix = {});
    Audio(Mix mix, Outputs outputs);
    ~Audio();
    Audio(const Audio&) = delete;
    Audio& operator=(const Audio&) = delete;

    /// `rank` is the tile that a merge made, or the new top tile.
    void play(Effect effect, Rank rank = no_tile);
    /// Does nothing if the mix is unchanged.
    void set_mix(Mix mix);

private:
    using Clock = std::chrono::steady_clock;

    struct Request {
        Cue cue;
        Clock::time_point when;
    };

    void serve();
    void play_through(Device& device, const std::string& name);
    /// Waits until `earliest`, and then until there is something to play. False at the end.
    bool wait_for_sound(Clock::time_point earliest);
    bool wants_sound() const;

    Outputs outputs_;
    std::mutex mutex_;
    std::condition_variable changed_;
    Mix mix_;
    std::vector<Request> requests_;
    bool has_news_ = true;
    bool stopping_ = false;
    std::thread thread_{[this] { serve(); }};
};

}  // namespace cube2048::audio
