#include <gtest/gtest.h>

#include "tests/app/games.hpp"
#include "tests/app/rig.hpp"

namespace cube2048::test {
namespace {

TEST(Threads, AutoplayRunsUntilAnyInputAndIsSaved) {
    Rig rig(Game(), {}, Threads::Many);
    rig.session().activity().pace = {Pace::count - 1};
    for (const InputEvent& input : {InputEvent(KeyEvent{Key::F1 + 8}), InputEvent(ButtonEvent{}),
                                    InputEvent(WheelEvent{1})}) {
        const std::uint32_t goal = rig.game().position().moves + 12;
        rig.keys({"P"});
        rig.run_until([&] { return rig.game().position().moves >= goal; });
        rig.app().post(input);
        rig.post_button(false);
        rig.settle();
        EXPECT_FALSE(rig.session().playing().coaching().is_autoplaying());
    }
    const Game saved = rig.saved_game();
    EXPECT_EQ(saved.position(), rig.game().position());
    EXPECT_TRUE(saved.assists().hint);
}

TEST(Threads, AReviewCanBeCancelledAndStartedAgain) {
    Rig rig(late_game(), {}, Threads::Many);
    rig.keys({"Ctrl+R", "Esc"});
    EXPECT_EQ(rig.session().lessons().reviewing(), nullptr);
    rig.session().games().start(scrambled({}, 30));
    rig.keys({"H", "Ctrl+R"});
    EXPECT_EQ(rig.session().lessons().reviewing()->result()->review.moves.size(), 30U);
}

}  // namespace
}  // namespace cube2048::test
