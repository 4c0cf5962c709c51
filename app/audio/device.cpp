#include "app/audio/device.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

namespace cube2048::audio {

std::unique_ptr<Device> Device::open_default() { return adopt(alcOpenDevice(nullptr), nullptr); }

std::unique_ptr<Device> Device::adopt(ALCdevice* opened, const ALCint* attributes) {
    if (opened == nullptr) {
        return nullptr;
    }
    auto device = std::make_unique<Device>();
    device->device_.reset(opened);
    device->context_.reset(alcCreateContext(opened, attributes));
    if (!device->context_ || alcMakeContextCurrent(device->context_.get()) == ALC_FALSE) {
        return nullptr;
    }
    return device;
}

std::string Device::default_name() {
    if (alcIsExtensionPresent(nullptr, "ALC_ENUMERATE_ALL_EXT") == ALC_FALSE) {
        return "";
    }
    // OpenAL looks at the system again only when it is asked for the whole list.
    alcGetString(nullptr, alcGetEnumValue(nullptr, "ALC_ALL_DEVICES_SPECIFIER"));
    const char* name =
        alcGetString(nullptr, alcGetEnumValue(nullptr, "ALC_DEFAULT_ALL_DEVICES_SPECIFIER"));
    return name == nullptr ? "" : name;
}

void Device::Closer::operator()(ALCdevice* device) const { alcCloseDevice(device); }

void Device::Closer::operator()(ALCcontext* context) const {
    alcMakeContextCurrent(nullptr);
    alcDestroyContext(context);
}

bool Device::is_connected() const {
    ALCint connected = ALC_TRUE;
    if (alcIsExtensionPresent(device_.get(), "ALC_EXT_disconnect") == ALC_TRUE) {
        alcGetIntegerv(device_.get(), alcGetEnumValue(device_.get(), "ALC_CONNECTED"), 1,
                       &connected);
    }
    return connected != ALC_FALSE;
}

void Device::set_paused(bool paused) {
    if (std::exchange(paused_, paused) != paused &&
        alcIsExtensionPresent(device_.get(), "ALC_SOFT_pause_device") == ALC_TRUE) {
        void* call =
            alcGetProcAddress(device_.get(), paused ? "alcDevicePauseSOFT" : "alcDeviceResumeSOFT");
        reinterpret_cast<void (*)(ALCdevice*)>(call)(device_.get());
    }
}

Buffer::Buffer(const Wave& wave) : length_(1 + wave.size() * 1000 / sample_rate) {
    std::vector<std::int16_t> samples(wave.size());
    std::ranges::transform(wave, samples.begin(), [](float sample) {
        return static_cast<std::int16_t>(std::clamp(sample, -1.0F, 1.0F) * INT16_MAX);
    });
    alGenBuffers(1, &name_);
    alBufferData(name_, AL_FORMAT_MONO16, samples.data(),
                 static_cast<ALsizei>(samples.size() * sizeof(samples[0])), sample_rate);
}

Buffer::~Buffer() { alDeleteBuffers(1, &name_); }

Voice::Voice() { alGenSources(1, &name_); }

Voice::~Voice() { alDeleteSources(1, &name_); }

void Voice::play(const Buffer& buffer) const {
    stop();
    alSourcei(name_, AL_BUFFER, static_cast<ALint>(buffer.name()));
    alSourcePlay(name_);
}

void Voice::set_gain(float gain) const { alSourcef(name_, AL_GAIN, gain); }

void Voice::stop() const { alSourceStop(name_); }

bool Voice::is_playing() const {
    ALint state = AL_STOPPED;
    alGetSourcei(name_, AL_SOURCE_STATE, &state);
    return state == AL_PLAYING;
}

}  // namespace cube2048::audio
