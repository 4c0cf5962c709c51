#include <gtest/gtest.h>

#include <set>

#include "tests/app/rig.hpp"

namespace cube2048::test {

namespace {

/// How long the screen goes on changing.
double seconds_to_rest(Rig& rig) {
    const double start = rig.now();
    while (rig.frame() && rig.now() - start < 10) {
    }
    return rig.now() - start;
}

/// Plays a level's shortest way, and stops as the last move begins.
void make_last_move(Rig& rig) {
    while (!rig.game().is_won()) {
        rig.settle();
        const Advice advice =
            Coach(rig.game().rules()).advise(rig.game().position(), Level::Strong).value();
        rig.session().activity().take_in(advice.move, advice.hold);
    }
}

TEST(Win, IsOverWithinTwoSecondsStarsAndAll) {
    Rig rig(progress::journey_game(17));
    make_last_move(rig);
    const double seconds = seconds_to_rest(rig);
    EXPECT_GT(seconds, 1);
    EXPECT_LT(seconds, 2);
    EXPECT_EQ(rig.screen(), Screen::Won);
    EXPECT_EQ(rig.host.sounds.back().effect, audio::Effect::Stars);
}

TEST(Win, ATapSkipsToTheCardAndPressesNothingOnIt) {
    Rig rig(progress::journey_game(17), phone());
    make_last_move(rig);
    rig.frame();
    rig.frame(0.2);
    for (const auto phase : {TouchEvent::Phase::Down, TouchEvent::Phase::Up}) {
        rig.post_touch(phase, {160, 440});
        rig.frame();
    }
    EXPECT_LT(seconds_to_rest(rig), 0.5);
    EXPECT_EQ(rig.screen(), Screen::Won);
}

TEST(Transitions, ComeToRestSoonAndReducedMotionHasNone) {
    for (const bool reduced : {false, true}) {
        Rig rig;
        rig.session().preferences().set(&store::Settings::reduced_motion, std::optional(reduced));
        rig.settle();
        for (const char* key : {"F2", "Esc"}) {
            rig.post_tap(key);
            const double seconds = seconds_to_rest(rig);
            EXPECT_EQ(seconds > 0.1, !reduced) << key;
            EXPECT_LT(seconds, 0.5) << key;
        }
    }
}

TEST(Frames, AMovingBoardKeepsTheOverlayAndLooksTheSameForIt) {
    Rig rig(progress::journey_game(17));
    rig.post_key("A", Press::Down);
    rig.frame();
    EXPECT_FALSE(rig.app().only_scene_moved());
    rig.post_key("A", Press::Up);
    EXPECT_TRUE(rig.frame());
    EXPECT_TRUE(rig.app().only_scene_moved());
    rig.picture();
    rig.settle();
    const std::string kept = rig.picture().to_png();
    rig.keys({"F9"});
    EXPECT_TRUE(rig.picture().to_png() == kept);
}

TEST(Landscapes, EachChapterIsSeenAndHeardInItsOwn) {
    Rig rig;
    std::set<Landscape> seen;
    for (const progress::JourneyChapter& chapter : progress::journey_chapters()) {
        rig.session().games().start(progress::journey_game(chapter.levels.back().number));
        rig.settle();
        seen.insert(rig.session().preferences().theme().scenery.landscape);
        EXPECT_EQ(rig.host.mix.landscape, rig.session().preferences().theme().scenery.landscape);
    }
    EXPECT_EQ(seen.size(), progress::journey_chapters().size());
}

TEST(Fittings, IceAndBoltsAreHeardToBreak) {
    for (const auto& [level, effect] :
         {std::pair{54, audio::Effect::IceCracks}, {66, audio::Effect::BoltSprings}}) {
        Rig rig(progress::journey_game(level));
        make_last_move(rig);
        EXPECT_GT(std::ranges::count(rig.host.sounds, effect, &audio::Cue::effect), 0) << level;
    }
}

}  // namespace

}  // namespace cube2048::test
