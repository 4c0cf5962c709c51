#include "app/audio/mixer.hpp"

#include <gtest/gtest.h>

#include <numeric>
#include <set>

#include "tests/audio/loopback.hpp"

namespace cube2048::test {
namespace {

using audio::Effect;
using audio::Wave;

class Mixing : public testing::Test {
protected:
    Mixing() { mixer.set_mix({.effects_volume = 1}); }

    /// Lets time pass for both the mixer and the device.
    Wave listen(int seconds) {
        Wave heard;
        for (int step = 0; step < seconds * 4; ++step) {
            mixer.advance(now);
            const Wave part = loopback.listen(0.25);
            heard.insert(heard.end(), part.begin(), part.end());
            now += std::chrono::milliseconds(250);
        }
        return heard;
    }

    Wave hear(Effect effect, Rank rank = 5) {
        mixer.play({effect, rank}, now);
        return listen(3);
    }

    Loopback loopback;
    std::unique_ptr<audio::Device> device = loopback.open();
    audio::Mixer mixer{*device, 1};
    audio::Mixer::Clock::time_point now;
};

/// The mean frequency, from how fast the wave changes for its size.
double pitch_of(const Wave& wave) {
    double change = 0;
    double size = 0;
    for (std::size_t i = 1; i < wave.size(); ++i) {
        change += (wave[i] - wave[i - 1]) * (wave[i] - wave[i - 1]);
        size += wave[i] * wave[i];
    }
    return std::sqrt(change / size) * audio::sample_rate / 6.2832;
}

TEST_F(Mixing, EveryEffectIsHeardSoftAndUnlikeTheOthers) {
    std::set<Wave> heard;
    for (const Effect effect :
         {Effect::Slide, Effect::Twist, Effect::Merge, Effect::DoubleMerge, Effect::TripleMerge,
          Effect::Shatter, Effect::Refusal, Effect::NewTop, Effect::Win, Effect::End,
          Effect::IceCracks, Effect::BoltSprings, Effect::Stars}) {
        const Wave wave = hear(effect, effect == Effect::Stars ? 3 : 5);
        EXPECT_GT(peak(wave), 0.03) << static_cast<int>(effect);
        EXPECT_LT(peak(wave), 0.5) << static_cast<int>(effect);
        EXPECT_LT(pitch_of(wave), 3000) << static_cast<int>(effect);
        heard.insert(wave);
    }
    EXPECT_EQ(heard.size(), 13U);
    EXPECT_EQ(peak(listen(1)), 0);
}

TEST_F(Mixing, MoreMergesInASlideSoundFuller) {
    for (const Rank rank : {2, 9, 20}) {
        double last = 0;
        for (const Effect effect : {Effect::Merge, Effect::DoubleMerge, Effect::TripleMerge}) {
            const Wave wave = hear(effect, rank);
            const double energy = std::inner_product(wave.begin(), wave.end(), wave.begin(), 0.0);
            EXPECT_GT(energy, 1.4 * last) << +rank;
            EXPECT_LT(peak(wave), 0.5) << +rank;
            last = energy;
        }
    }
}

TEST_F(Mixing, LargerMergesSoundHigher) {
    double last = 0;
    for (Rank rank = 2; rank <= 20; ++rank) {
        const double pitch = pitch_of(hear(Effect::Merge, rank));
        EXPECT_GT(pitch, last * 1.05) << int{rank};
        last = pitch;
    }
    EXPECT_NEAR(pitch_of(hear(Effect::Merge, rank_limit)), last, 1);
}

TEST_F(Mixing, ABurstOfMovesIsNoLouderThanOne) {
    const float one = peak(hear(Effect::Merge));
    for (int i = 0; i < 200; ++i) {
        mixer.play({Effect::Merge, 5}, now);
    }
    EXPECT_NEAR(peak(listen(1)), one, 0.01);
}

TEST(Music, EachLandscapeHasItsOwnAndAllAreSoft) {
    std::set<Wave> heard;
    for (int index = 0; index < landscape_count; ++index) {
        Loopback loopback;
        const std::unique_ptr<audio::Device> device = loopback.open();
        audio::Mixer mixer(*device, 1);
        mixer.set_mix(
            {.music_volume = 1, .music = true, .landscape = static_cast<Landscape>(index)});
        mixer.advance({});
        const Wave wave = loopback.listen(1);
        EXPECT_GT(peak(wave), 0.02) << index;
        EXPECT_LT(peak(wave), 0.5) << index;
        heard.insert(wave);
    }
    EXPECT_EQ(std::ssize(heard), landscape_count);
}

TEST_F(Mixing, TheTwoVolumesAreSeparate) {
    const float full = peak(hear(Effect::Merge));
    mixer.set_mix({.effects_volume = 0.5F, .music_volume = 0, .music = true});
    EXPECT_NEAR(peak(hear(Effect::Merge)), full / 4, 0.01);
    mixer.set_mix({.effects_volume = 0, .music_volume = 1, .music = true});
    EXPECT_GT(peak(listen(2)), 0.03);
}

TEST_F(Mixing, MusicIsOffAtFirstThenGoesOnSoftlyWithoutRepeating) {
    mixer.set_mix({});
    EXPECT_EQ(peak(listen(2)), 0);
    mixer.set_mix({.music_volume = 1, .music = true});
    std::set<float> peaks;
    for (int bar = 0; bar < 10; ++bar) {
        peaks.insert(peak(listen(6)));
    }
    EXPECT_EQ(peaks.size(), 10U);
    EXPECT_GT(*peaks.begin(), 0.03);
    EXPECT_LT(*peaks.rbegin(), 0.6);
}

TEST_F(Mixing, MuteSilencesWhatIsAlreadyPlaying) {
    mixer.set_mix({.music = true});
    mixer.play({Effect::Win}, now);
    listen(1);
    mixer.set_mix({.music = true, .muted = true});
    loopback.listen(0.05);
    EXPECT_EQ(peak(hear(Effect::Win)), 0);
}

TEST_F(Mixing, SilencePausesTheDeviceAndAsksForNoWakeUp) {
    EXPECT_FALSE(mixer.advance(now));
    EXPECT_TRUE(device->is_paused());
    mixer.play({Effect::Slide}, now);
    const auto next = mixer.advance(now);
    EXPECT_FALSE(device->is_paused());
    EXPECT_FALSE(mixer.advance(next.value()));
    EXPECT_TRUE(device->is_paused());
}

}  // namespace
}  // namespace cube2048::test
