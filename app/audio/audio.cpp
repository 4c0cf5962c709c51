#include "app/audio/audio.hpp"

#include <algorithm>
#include <utility>

#include "app/audio/device.hpp"
#include "app/audio/mixer.hpp"

namespace cube2048::audio {
namespace {

/// A sound this late would seem to belong to another move.
constexpr std::chrono::milliseconds too_late(250);

}  // namespace

Audio::Audio(Mix mix) : Audio(mix, {Device::open_default, Device::default_name}) {}

Audio::Audio(Mix mix, Outputs outputs) : outputs_(std::move(outputs)), mix_(mix) {}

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
        requests_.push_back({cue, Clock::now()});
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

bool Audio::wants_sound() const { return !mix_.muted && (mix_.music || !requests_.empty()); }

void Audio::serve() {
    for (Clock::time_point tried_at = Clock::now();; tried_at = Clock::now()) {
        const std::string name = outputs_.default_name();
        if (const std::unique_ptr<Device> device = outputs_.open()) {
            play_through(*device, name);
        } else {
            const std::lock_guard lock(mutex_);
            requests_.clear();
        }
        if (!wait_for_sound(tried_at + outputs_.interval)) {
            return;
        }
    }
}

bool Audio::wait_for_sound(Clock::time_point earliest) {
    std::unique_lock lock(mutex_);
    changed_.wait_until(lock, earliest, [&] { return stopping_; });
    changed_.wait(lock, [&] { return stopping_ || wants_sound(); });
    return !stopping_;
}

/// Returns at the end, or when another device should take over. Its first sound is then waiting.
void Audio::play_through(Device& device, const std::string& name) {
    Mixer mixer(device);
    Clock::time_point looked_at = Clock::now();
    std::unique_lock lock(mutex_);
    while (!stopping_) {
        if (wants_sound()) {
            lock.unlock();
            const bool look = Clock::now() >= looked_at + outputs_.interval;
            if (!device.is_connected() || (look && outputs_.default_name() != name)) {
                return;
            }
            looked_at = look ? Clock::now() : looked_at;
            lock.lock();
        }
        const std::vector<Request> requests = std::exchange(requests_, {});
        const Mix mix = mix_;
        has_news_ = stopping_;
        lock.unlock();
        const auto now = Clock::now();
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
}

}  // namespace cube2048::audio
