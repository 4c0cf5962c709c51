// Screens come back as they were, may fill the window, and may move.

#include <gtest/gtest.h>

#include "render/gl.hpp"
#include "tests/app/games.hpp"
#include "tests/app/rig.hpp"

namespace cube2048::test {
namespace {

TEST(Navigation, AResultCardOutlastsAReviewAndCanBeOpenedAgain) {
    Rig rig(progress::level_game(1));
    rig.play_well();
    rig.click("Review");
    rig.tab_to("Watch");
    rig.keys({"Esc", "Esc"});
    EXPECT_EQ(rig.screen(), Screen::Won);

    rig.keys({"Esc"});
    const Position won = rig.game().position();
    rig.keys({"Left", "Up", "Right", "P"});
    EXPECT_EQ(rig.game().position(), won);
    rig.click("Result");
    EXPECT_EQ(rig.screen(), Screen::Won);
    rig.keys({"Esc", "Esc"});
    rig.tab_to("Result");
    EXPECT_EQ(rig.screen(), Screen::Won);
}

TEST(Navigation, AReplayLeadsBackToPastGamesAsTheyWereLeft) {
    Rig rig(scrambled({}, 5));
    rig.keys({"Ctrl+N", "Ctrl+O"});
    rig.tab_to("Show", "Right");
    const std::string list = rig.words();
    rig.click("Watch");
    EXPECT_EQ(rig.screen(), std::nullopt);
    rig.keys({"Esc"});
    EXPECT_EQ(rig.screen(), Screen::PastGames);
    EXPECT_EQ(rig.words(), list);
}

class FadingPage : public Panel {
public:
    std::string title(const Ui& /*ui*/) const override { return "Page"; }
    PanelPlace place() const override { return PanelPlace::FillsWindow; }
    void draw(Ui& /*ui*/) override {}
    bool is_moving() const override { return age_ < 1; }
    void advance(float seconds) override { age_ += seconds; }

private:
    float age_ = 0;
};

TEST(Navigation, AScreenMayFillTheWindowAndAskForFrames) {
    HeadlessHost host;
    store::MemoryStorage storage;
    InlineTasks tasks;
    LocalCoach coach(tasks);
    Stage stage;
    Session session({host, storage, tasks, coach}, stage);
    const Layout layout = lay_out(phone(), {}, {});
    const Offscreen canvas(layout.size);
    Overlay overlay(session, host, layout, glsl_version,
                    [](const Session&, Screen) { return std::make_unique<FadingPage>(); });
    session.navigation().open(Screen::Menu);
    overlay.prepare({});
    EXPECT_EQ(overlay.footprint().panel, layout.safe);
    EXPECT_TRUE(overlay.advance(0.6F) && overlay.is_moving());
    EXPECT_TRUE(overlay.advance(0.6F));
    EXPECT_FALSE(overlay.is_moving() || overlay.advance(0.6F));
}

}  // namespace
}  // namespace cube2048::test
