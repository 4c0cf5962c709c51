#include "app/play/viewer.hpp"

#include <gtest/gtest.h>

#include "tests/play/table.hpp"

namespace cube2048::test {
namespace {

Game short_game() { return read_record("cube2048: 1\nseed: 4\nmoves: U y R x F M E' S D L B U R"); }

TEST(Viewer, StepsAndJumpsAgree) {
    Stage stage;
    const Game game = short_game();
    Viewer viewer(game, stage);
    for (std::uint32_t moves = 1; moves <= viewer.length(); ++moves) {
        viewer.step_forward();
        EXPECT_EQ(stage.position(), game.position_after(moves));
    }
    viewer.step_forward();
    viewer.step_back();
    const Position stepped = stage.position();
    viewer.seek(viewer.length() - 1);
    EXPECT_EQ(stage.position(), stepped);
    viewer.seek(-5);
    viewer.step_back();
    EXPECT_EQ(stage.position(), opening(game.rules()));
}

TEST(Viewer, PlaysAtItsPaceAndStopsAtTheEnd) {
    Stage stage;
    Viewer viewer(short_game(), stage);
    viewer.play(0, Pace());
    for (int frame = 0; frame <= 120; ++frame) {
        viewer.advance(frame / 60.0, Pace());
    }
    EXPECT_EQ(viewer.position().moves, 2U * Pace().rate());
    viewer.advance(3, {Pace::count - 1});
    EXPECT_EQ(viewer.position().moves, viewer.length());
    EXPECT_FALSE(viewer.is_playing());
}

}  // namespace
}  // namespace cube2048::test
