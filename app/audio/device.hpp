#pragma once

#include <AL/al.h>
#include <AL/alc.h>

#include <chrono>
#include <memory>
#include <string>

#include "app/audio/synth.hpp"

/// Owners of OpenAL's handles. Buffers and voices need a device, and must not outlive it.
namespace cube2048::audio {

/// An open device, with the current context.
class Device {
public:
    /// Both give null if the device cannot play.
    static std::unique_ptr<Device> open_default();
    static std::unique_ptr<Device> adopt(ALCdevice* opened, const ALCint* attributes);
    /// The output that the system would now have the game use. Empty if it does not say.
    static std::string default_name();

    bool is_connected() const;
    /// A paused device mixes nothing, so it costs no CPU.
    void set_paused(bool paused);
    bool is_paused() const { return paused_; }

private:
    struct Closer {
        void operator()(ALCdevice* device) const;
        void operator()(ALCcontext* context) const;
    };

    std::unique_ptr<ALCdevice, Closer> device_;
    std::unique_ptr<ALCcontext, Closer> context_;
    bool paused_ = false;
};

class Buffer {
public:
    explicit Buffer(const Wave& wave);
    ~Buffer();
    Buffer(const Buffer&) = delete;
    Buffer& operator=(const Buffer&) = delete;

    ALuint name() const { return name_; }
    std::chrono::milliseconds length() const { return length_; }

private:
    ALuint name_ = 0;
    std::chrono::milliseconds length_;
};

/// Plays one buffer at a time.
class Voice {
public:
    Voice();
    ~Voice();
    Voice(const Voice&) = delete;
    Voice& operator=(const Voice&) = delete;

    void play(const Buffer& buffer) const;
    void set_gain(float gain) const;
    void stop() const;
    bool is_playing() const;

private:
    ALuint name_ = 0;
};

}  // namespace cube2048::audio
