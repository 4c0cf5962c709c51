#include <gtest/gtest.h>

#include "tests/app/games.hpp"
#include "tests/app/rig.hpp"

namespace cube2048::test {
namespace {

using Phase = TouchEvent::Phase;

/// A finger's stroke in ten frames, which ends as `last` says.
void stroke(Rig& rig, glm::vec2 from, glm::vec2 by, Phase last = Phase::Up) {
    rig.post_touch(Phase::Down, from);
    for (int step = 1; step <= 10; ++step) {
        rig.frame();
        rig.post_touch(Phase::Move, from + by * static_cast<float>(step) / 10.F);
    }
    rig.post_touch(last, from + by);
    rig.frame();
}

TEST(Overlay, AListFollowsAFingerRunsOnAndChangesNoControl) {
    Rig rig(Game(), phone());
    rig.keys({"F2"});
    const store::Settings before = rig.session().preferences().settings();
    const Rect slider = rig.control("Animation speed");
    stroke(rig, slider.centre(), {4, -60});
    rig.frame();
    const float lifted = rig.control("Animation speed").min.y;
    EXPECT_NEAR(lifted, slider.min.y - 60, 20);
    rig.settle();
    EXPECT_LT(rig.control("Animation speed").min.y, lifted - 40);
    EXPECT_TRUE(rig.session().preferences().settings() == before);

    stroke(rig, rig.control("Animation speed").centre(), {30, 2});
    EXPECT_GT(rig.session().preferences().settings().animation_speed, 1);
}

TEST(Overlay, ATapPressesAndACancelledTouchDoesNot) {
    Rig rig(Game(), phone());
    stroke(rig, rig.control("Menu").centre(), {2, 2}, Phase::Cancel);
    EXPECT_EQ(rig.screen(), std::nullopt);
    stroke(rig, rig.control("Menu").centre(), {2, 2});
    EXPECT_EQ(rig.screen(), Screen::Menu);
}

TEST(Overlay, ATextFieldAsksForTheKeyboardAndTakesAPaste) {
    Rig rig;
    rig.keys({"Ctrl+S"});
    EXPECT_FALSE(rig.host.typing);
    rig.host.clipboard = "pasted %s";
    rig.tab_to("File", "Ctrl+A");
    EXPECT_TRUE(rig.host.typing);
    rig.keys({"Ctrl+V", "Enter"});
    EXPECT_TRUE(rig.host.files.contains("pasted %s"));
    EXPECT_FALSE(rig.host.typing);
}

TEST(Overlay, NoNoticeLiesOverAPanel) {
    for (const Viewport& viewport : {Viewport{}, Viewport{{640, 480}}, phone()}) {
        Rig rig(Game(), viewport);
        rig.session().messages().post_notice({"One line.\nAnother.\nA third.", Tone::Warning});
        for (const Screen screen : {Screen::Settings, Screen::More, Screen::Over}) {
            rig.session().navigation().open(screen);
            rig.settle();
            const Footprint& footprint = rig.app().overlay().footprint();
            ASSERT_FALSE(footprint.notice.is_empty());
            EXPECT_FALSE(overlap(footprint.notice, footprint.panel)) << viewport.size.x;
        }
    }
}

TEST(Overlay, NoTooltipLiesOverTheHint) {
    Rig rig(scrambled({}, 12));
    rig.click("Hint");
    const Footprint& footprint = rig.app().overlay().footprint();
    ASSERT_FALSE(footprint.tooltip.is_empty() || footprint.status.is_empty());
    EXPECT_FALSE(overlap(footprint.tooltip, footprint.status));
}

TEST(Overlay, MergesVibrateUnlessThatIsOff) {
    Rig rig(nearly_won());
    rig.keys({"Up", "Left"});
    EXPECT_EQ(rig.host.buzzes.size(), 1U);
    rig.session().preferences().set(&store::Settings::vibrate, false);
    rig.session().games().start(nearly_won());
    rig.keys({"Left"});
    EXPECT_EQ(rig.host.buzzes.size(), 1U);
}

TEST(Overlay, TheSystemsLookIsFollowedUntilThePlayerChooses) {
    Rig rig;
    rig.host.system = {.dark = false, .reduced_motion = true};
    rig.session().preferences().refresh();
    EXPECT_EQ(rig.session().preferences().theme().key, "light");
    EXPECT_TRUE(rig.session().preferences().reduces_motion());
    rig.session().preferences().set(&store::Settings::theme, "dark");
    rig.session().preferences().set(&store::Settings::reduced_motion, false);
    EXPECT_EQ(rig.session().preferences().theme().key, "dark");
    EXPECT_FALSE(rig.session().preferences().reduces_motion());
}

}  // namespace
}  // namespace cube2048::test
