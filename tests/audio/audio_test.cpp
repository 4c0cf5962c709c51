#include "app/audio/audio.hpp"

#include <gtest/gtest.h>

#include <cstdlib>
#include <future>

#include "app/platform/platform.hpp"
#include "tests/audio/loopback.hpp"

namespace cube2048::test {
namespace {

TEST(Audio, NoCallWaitsForTheDeviceAndSoundThenReachesIt) {
    Loopback loopback;
    std::promise<void> may_open;
    std::promise<void> opened;
    audio::Audio sound({}, [&] {
        may_open.get_future().wait();
        auto device = loopback.open();
        opened.set_value();
        return device;
    });
    sound.set_mix({.effects_volume = 1});
    sound.play(audio::Effect::Slide);
    may_open.set_value();
    opened.get_future().wait();

    float loudest = 0;
    for (int tries = 0; tries < 3000 && loudest < 0.03F; ++tries) {
        sound.play(audio::Effect::Merge, 4);
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
        loudest = peak(loopback.listen(0.2));
    }
    EXPECT_GE(loudest, 0.03F);
}

TEST(Audio, WithNoDeviceNothingIsPrinted) {
    // A fresh process, because OpenAL reads its environment once.
    testing::GTEST_FLAG(death_test_style) = "threadsafe";
    const auto play_with_no_device = [] {
        setenv("ALSOFT_DRIVERS", "alsa", 1);
        setenv("ALSA_CONFIG_PATH", "/dev/null", 1);
        platform::quieten_sound_libraries();
        audio::Audio().play(audio::Effect::Win);
        std::_Exit(0);
    };
    EXPECT_EXIT(play_with_no_device(), testing::ExitedWithCode(0), "^$");
}

}  // namespace
}  // namespace cube2048::test
