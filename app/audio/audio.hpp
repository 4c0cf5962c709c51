#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

#include "app/play/sound.hpp"

namespace cube2048::audio {

class Device;

/// The game's sound. Every call returns at once: a thread of its own opens the device and plays.
/// With no device, nothing happens.
class Audio {
public:
    /// Gives null if there is no device.
    using DeviceOpener = std::function<std::unique_ptr<Device>()>;

    /// Plays through the system's default device. Construct it on the main thread.
    explicit Audio(Mix mix = {});
    Audio(Mix mix, DeviceOpener open);
    ~Audio();
    Audio(const Audio&) = delete;
    Audio& operator=(const Audio&) = delete;

    /// `rank` is the tile that a merge made, or the new top tile.
    void play(Effect effect, Rank rank = no_tile);
    /// Does nothing if the mix is unchanged.
    void set_mix(Mix mix);

private:
    struct Request {
        Cue cue;
        std::chrono::steady_clock::time_point when;
    };

    void serve();
    bool play_through(Device& device);

    DeviceOpener open_;
    std::mutex mutex_;
    std::condition_variable changed_;
    Mix mix_;
    std::vector<Request> requests_;
    bool has_news_ = true;
    bool stopping_ = false;
    std::thread thread_{[this] { serve(); }};
};

}  // namespace cube2048::audio
