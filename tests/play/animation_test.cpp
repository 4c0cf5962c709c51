#include <gtest/gtest.h>

#include <random>

#include "app/play/paint/scene_painter.hpp"
#include "cube2048/geometry.hpp"
#include "tests/play/table.hpp"

namespace cube2048::test {
namespace {

Game numbered_cube() {
    Rules rules;
    rules.spawn = Spawn::None;
    for (int cell = 0; cell < 54; ++cell) {
        rules.start.push_back(static_cast<Rank>(cell == 49 ? 0 : 1 + cell % 40));
    }
    return Game(rules);
}

/// The least uprightness of any number in the scene: 1 if its foot points straight down.
float least_uprightness(const Table& table) {
    float least = 1;
    for (const Tier& tier : paint_scene(table.stage, table.layout, default_theme()).tiers) {
        for (const Plate& plate : tier.relief) {
            if (plate.label.exponent == 0) {
                continue;
            }
            const Patch label = plate.patch.turned(plate.label_angle);
            const glm::vec2 right = glm::normalize(label.moved({1, 0}).pixel() - label.pixel());
            const glm::vec2 down = glm::normalize(label.moved({0, 1}).pixel() - label.pixel());
            // The top face's numbers lean, and the right face's climb; neither does both.
            least = std::min({least, std::max(right.x, down.y), right.x * 2, down.y * 4});
        }
    }
    return least;
}

TEST(Animation, NumbersAreUprightInEveryHoldAndAsEveryTwistLands) {
    Table table(numbered_cube());
    for (int hold = 0; hold < Hold::count; ++hold) {
        table.hold(Hold(hold));
        ASSERT_GT(least_uprightness(table), 0.9F) << hold;
        for (const Move twist : Geometry::of({}).moves().subspan(all_directions.size())) {
            table.stage.tiles().grip(twist, 1);
            ASSERT_GT(least_uprightness(table), 0.9F) << hold;
            perform(table.game, table.stage, Geometry::of({}).to_seen(Hold(hold), twist));
            table.settle();
            ASSERT_GT(least_uprightness(table), 0.9F) << hold;
        }
    }
}

TEST(Animation, ASlideGlidesThenPopsAndGrows) {
    Rules rules = set_position({}, {{{Face::Front, 0, 0}, 1}, {{Face::Front, 0, 2}, 1}}).rules();
    rules.spawn = Spawn::Anywhere;
    Table table{Game(rules)};
    const Events events = table.play("left").events;
    table.stage.advance(0.05F);
    const TileSprite gliding = table.stage.tiles().pose().sprites.back();
    EXPECT_EQ(gliding.to, Cell(18));
    EXPECT_GT(gliding.travel, 0.3F);
    EXPECT_LT(gliding.travel, 1);

    table.stage.advance(0.09F);
    const BoardPose landed = table.stage.tiles().pose();
    EXPECT_EQ(landed.before.board, table.game.position().board);
    EXPECT_GT(std::ranges::find(landed.sprites, Cell(18), &TileSprite::from)->scale, 1);
    EXPECT_LT(
        std::ranges::find(landed.sprites, events.new_tiles.at(0).cell, &TileSprite::from)->scale,
        1);
    EXPECT_EQ(table.stage.gains().at(0).subject, 4U);
    EXPECT_TRUE(table.stage.moments().celebration);
}

TEST(Animation, AnUndoneTwistTurnsBack) {
    Table table;
    table.play("R");
    table.settle();
    table.play("undo");
    table.stage.advance(0.05F);
    const float early = table.stage.tiles().pose().layer->progress;
    table.stage.advance(0.05F);
    EXPECT_LT(table.stage.tiles().pose().layer->progress, early);
}

TEST(Animation, ABurstOfMovesIsCaughtUpWithinHalfASecond) {
    Table table(numbered_cube());
    for (int i = 0; i < 200; ++i) {
        table.play(i % 2 == 0 ? "R" : "U");
    }
    EXPECT_LT(table.settle(), 0.5F);
    EXPECT_EQ(table.stage.tiles().pose().before.board, table.game.position().board);
}

TEST(Animation, ItComesToRestOnTheGameWhateverTheTiming) {
    std::mt19937 random(3);
    const std::array words{"left", "up", "right", "down", "U",    "M'",
                           "F",    "x",  "y'",    "undo", "undo", "redo"};
    Table table;
    for (int round = 0; round < 150; ++round) {
        for (auto moves = random() % 9; moves > 0; --moves) {
            table.play(words[random() % words.size()]);
            table.stage.advance(static_cast<float>(random() % 60) / 1000);
            paint_scene(table.stage, table.layout, default_theme());
        }
        table.settle();
        ASSERT_EQ(table.stage.tiles().pose().before.board, table.game.position().board);
        ASSERT_EQ(table.stage.orientation().nearest_hold(), table.game.position().hold);
    }
}

TEST(Animation, SpeedScalesItAndReducedMotionEndsItInOneFrame) {
    Table table(numbered_cube());
    table.play("R");
    const float usual = table.settle();
    table.stage.motion.speed = 2;
    table.play("R");
    EXPECT_NEAR(table.settle(), usual / 2, 0.02F);
    table.stage.motion.reduced = true;
    table.play("R");
    table.play("y");
    table.stage.advance(0.001F);
    EXPECT_FALSE(table.stage.is_moving());
}

TEST(Animation, ARefusedMoveNudgesTheCube) {
    Table table(set_position({}, {}));
    const glm::vec2 resting = table.pixel_of({});
    EXPECT_EQ(table.play("left").refusal, Refusal::NothingSlides);
    table.stage.advance(0.03F);
    EXPECT_LT(table.pixel_of({}).x, resting.x - 2);
    table.settle();
    EXPECT_EQ(table.pixel_of({}), resting);
}

}  // namespace
}  // namespace cube2048::test
