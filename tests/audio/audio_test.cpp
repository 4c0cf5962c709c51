#include "app/audio/audio.hpp"

#include <gtest/gtest.h>

#include <atomic>
#include <cstdlib>
#include <future>

#include "app/platform/platform.hpp"
#include "tests/audio/loopback.hpp"

namespace cube2048::test {
namespace {

constexpr std::chrono::milliseconds brief(1);

/// The limit only ends a test that has failed.
bool poll_until(const std::function<bool()>& holds) {
    for (int tries = 0; tries < 3000; ++tries) {
        if (holds()) {
            return true;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    return false;
}

bool play_until(audio::Audio& sound, const std::function<bool()>& holds) {
    return poll_until([&] {
        sound.play(audio::Effect::Merge, 4);
        return holds();
    });
}

bool is_heard(audio::Audio& sound, Loopback& loopback) {
    return play_until(sound, [&] { return peak(loopback.listen(0.2)) >= 0.03F; });
}

TEST(Audio, NoCallWaitsForTheDeviceAndSoundThenReachesIt) {
    Loopback loopback;
    std::promise<void> may_open;
    std::promise<void> opened;
    const auto open = [&] {
        may_open.get_future().wait();
        auto device = loopback.open();
        opened.set_value();
        return device;
    };
    audio::Audio sound({}, {open});
    sound.set_mix({.effects_volume = 1});
    sound.play(audio::Effect::Slide);
    may_open.set_value();
    opened.get_future().wait();
    EXPECT_TRUE(is_heard(sound, loopback));
}

TEST(Audio, AFailedOpenIsTriedAgainForTheNextSounds) {
    Loopback loopback;
    int tries = 0;
    std::atomic<bool> opened = false;
    const auto open = [&] {
        auto device = ++tries < 3 ? nullptr : loopback.open();
        opened = device != nullptr;
        return device;
    };
    audio::Audio sound({.effects_volume = 1}, {.open = open, .interval = brief});
    ASSERT_TRUE(play_until(sound, [&] { return opened.load(); }));
    EXPECT_TRUE(is_heard(sound, loopback));
}

/// Two outputs, of which the player picks one.
class TwoOutputs : public testing::Test {
protected:
    audio::Outputs outputs() {
        const auto open = [this] {
            const int wanted = chosen;
            auto device = loopbacks.at(wanted).open();
            in_use = wanted;
            return device;
        };
        return {open, [this] { return std::to_string(chosen); }, brief};
    }

    std::array<Loopback, 2> loopbacks;
    std::atomic<int> chosen = 0;
    std::atomic<int> in_use = -1;
};

TEST_F(TwoOutputs, EffectsFollowTheDefault) {
    audio::Audio sound({.effects_volume = 1}, outputs());
    for (const int output : {0, 1, 0}) {
        chosen = output;
        ASSERT_TRUE(play_until(sound, [&] { return in_use == output; }));
        EXPECT_TRUE(is_heard(sound, loopbacks.at(output)));
    }
}

TEST_F(TwoOutputs, MusicFollowsItWithNoMoveMade) {
    const audio::Audio sound({.music = true}, outputs());
    ASSERT_TRUE(poll_until([&] { return in_use == 0; }));
    chosen = 1;
    EXPECT_TRUE(poll_until([&] { return in_use == 1; }));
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
