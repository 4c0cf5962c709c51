#include "app/audio/audio.hpp"

#include <algorithm>
#include <utility>

#include "app/audio/device.hpp"
#include "app/audio/mixer.hpp"

namespace cube2048::audio {
namespace {

/// A sound this late would seem to belong to another move.
constexpr std::chrono::milliseconds too_late(250);

Audio::DeviceOpener quiet_default_device() { return Device::open_default; }

}  // namespace

Audio::Audio(Mix mix) : Audio(mix, quiet_default_device()) {}

Audio::Audio(Mix mix, DeviceOpener open) : open_(std::move(open)), mix_(mix) {}

Audio::~Audio() {
    {
        const std::lock_guard lock(mutex_);
        stopping_ = has_news_ = true;
    }
    changed_.notify_one();
    thread_.join();
}

void Audio::play(Effect effect, Rank rank) {
    const Cue cue{effect, rank};
    {
        const std::lock_guard lock(mutex_);
        // One request for each cue keeps the list short even if nobody is serving it.
        std::erase_if(requests_, [&](const Request& request) { return request.cue == cue; });
        requests_.push_back({cue, Mixer::Clock::now()});
        has_news_ = true;
    }
    changed_.notify_one();
}

void Audio::set_mix(Mix mix) {
    const std::lock_guard lock(mutex_);
    if (std::exchange(mix_, mix) != mix) {
        has_news_ = true;
        changed_.notify_one();
    }
}

void Audio::serve() {
    for (bool unplugged = true; unplugged;) {
        const std::unique_ptr<Device> device = open_();
        unplugged = device != nullptr && play_through(*device);
    }
}

/// Returns true if the device was unplugged, and false at the end.
bool Audio::play_through(Device& device) {
    Mixer mixer(device);
    std::unique_lock lock(mutex_);
    while (!stopping_) {
        const std::vector<Request> requests = std::exchange(requests_, {});
        const Mix mix = mix_;
        has_news_ = false;
        lock.unlock();
        if (!requests.empty() && !device.is_connected()) {
            return true;
        }
        const auto now = Mixer::Clock::now();
        mixer.set_mix(mix);
        for (const Request& request : requests) {
            if (now - request.when < too_late) {
                mixer.play(request.cue, now);
            }
        }
        const auto next = mixer.advance(now);
        lock.lock();
        if (next) {
            changed_.wait_until(lock, *next, [&] { return has_news_; });
        } else {
            changed_.wait(lock, [&] { return has_news_; });
        }
    }
    return false;
}

}  // namespace cube2048::audio
