#pragma once

#define AL_ALEXT_PROTOTYPES
#include <AL/alext.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "app/audio/device.hpp"

namespace cube2048::test {

/// OpenAL's loopback device, which mixes into memory when asked to.
class Loopback {
public:
    std::unique_ptr<audio::Device> open() {
        constexpr std::array<ALCint, 7> format{ALC_FORMAT_CHANNELS_SOFT,
                                               ALC_MONO_SOFT,
                                               ALC_FORMAT_TYPE_SOFT,
                                               ALC_FLOAT_SOFT,
                                               ALC_FREQUENCY,
                                               audio::sample_rate,
                                               0};
        device_ = alcLoopbackOpenDeviceSOFT(nullptr);
        return audio::Device::adopt(device_, format.data());
    }

    audio::Wave listen(double seconds) {
        audio::Wave wave(static_cast<std::size_t>(seconds * audio::sample_rate));
        alcRenderSamplesSOFT(device_, wave.data(), static_cast<ALCsizei>(wave.size()));
        return wave;
    }

private:
    ALCdevice* device_ = nullptr;
};

inline float peak(const audio::Wave& wave) {
    return std::max(std::ranges::max(wave), -std::ranges::min(wave));
}

}  // namespace cube2048::test
