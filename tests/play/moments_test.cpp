#include <gtest/gtest.h>

#include <utility>

#include "app/play/paint/scene_painter.hpp"
#include "app/play/paint/tile_look.hpp"
#include "tests/play/table.hpp"

namespace cube2048::test {
namespace {

Scene scene_of(const Table& table) {
    return paint_scene(table.stage, table.layout, default_theme());
}

std::vector<Plate> numbered_plates(const Table& table) {
    std::vector<Plate> plates;
    for (const Tier& tier : scene_of(table).tiers) {
        std::ranges::copy_if(tier.relief, std::back_inserter(plates),
                             [](const Plate& plate) { return plate.label.exponent > 0; });
    }
    return plates;
}

Table shattering(const Rules& rules) {
    Table table{Game(rules)};
    table.stage.introduce(rules, table.game.position());
    return table;
}

TEST(Shatter, TheGoalIsHalvedIntoPiecesThatAlwaysAddUpToIt) {
    for (const int pieces : {2, 8, 28}) {
        Table table = shattering(Rules::scrambled(pieces, 8, 5));
        EXPECT_EQ(numbered_plates(table).size(), 1U);
        std::size_t count = 0;
        for (; table.stage.shattering()->time < 0.62F; table.stage.advance(0.02F)) {
            std::uint64_t sum = 0;
            for (const Plate& plate : numbered_plates(table)) {
                sum += tile_value(plate.label.exponent);
            }
            ASSERT_EQ(sum, 2048U);
            ASSERT_GE(numbered_plates(table).size(), count);
            count = numbered_plates(table).size();
        }
        EXPECT_EQ(count, static_cast<std::size_t>(pieces));
    }
}

TEST(Shatter, EachPieceLandsWhereItThenLiesAndTheSmallTilesFollow) {
    Table table = shattering(Rules::scrambled(12, 8, 5));
    table.stage.advance(2.29F);
    ASSERT_TRUE(table.stage.is_shattering());
    const std::vector<Plate> landed = numbered_plates(table);
    EXPECT_LT(table.settle(), 0.3F);
    const std::vector<Plate> resting = numbered_plates(table);
    EXPECT_GE(landed.size(), 12U);
    EXPECT_GE(resting.size(), landed.size() + 8);
    for (const Plate& piece : landed) {
        EXPECT_TRUE(std::ranges::any_of(resting, [&](const Plate& tile) {
            return tile.label.exponent == piece.label.exponent &&
                   glm::distance(tile.patch.pixel(), piece.patch.pixel()) < 6;
        }));
    }
}

TEST(Shatter, AMoveCutsItShortAndReducedMotionLeavesItOut) {
    Table table = shattering(Rules::scrambled(8, 8, 5));
    table.play("R");
    EXPECT_FALSE(table.stage.is_shattering());
    table.settle();
    EXPECT_EQ(table.stage.pose().before.board, table.game.position().board);
    table.stage.introduce(table.game.rules(), table.game.position());
    EXPECT_FALSE(table.stage.is_shattering()) << "a game under way has shattered already";

    Table calm = shattering(Rules::scrambled(8, 8, 5));
    calm.stage.motion.reduced = true;
    calm.stage.advance(0.001F);
    EXPECT_FALSE(calm.stage.is_moving());
    EXPECT_EQ(calm.stage.pose().before.board, calm.game.position().board);
}

TEST(Pieces, AreLargerThanTheSmallTilesWhichStayReadable) {
    const Table table{Game(Rules::scrambled(8, 8, 5))};
    float largest_small = 0;
    float smallest_piece = 1000;
    for (const Plate& plate : numbered_plates(table)) {
        const float side = glm::length(plate.patch.right);
        if (table.layout.net.contains(plate.patch.pixel()) && plate.label.exponent <= 2) {
            largest_small = std::max(largest_small, side);
        } else if (table.layout.net.contains(plate.patch.pixel())) {
            smallest_piece = std::min(smallest_piece, side);
        }
    }
    EXPECT_GT(largest_small, 10);
    EXPECT_GT(smallest_piece, 1.2F * largest_small);
    for (const Theme& theme : all_themes()) {
        for (Rank rank = 1; rank <= Theme::tile_count; ++rank) {
            const TileColours colours = colours_of(theme, Tiles::Twos, rank, TileLook::Clutter);
            EXPECT_GE(contrast(colours.fill, colours.ink), 4.5) << theme.key << +rank;
        }
    }
}

TEST(Pieces, AMergeGivesALargerShardOfTheGoal) {
    const auto area = [](Cutout shard) {
        const std::vector<glm::vec2> corners = corners_of(shard);
        float sum = 0;
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const glm::vec2 next = corners[(i + 1) % corners.size()];
            sum += (corners[i].x * next.y - next.x * corners[i].y) / 2;
        }
        return sum;
    };
    for (Rank rank = 6; rank < 10; ++rank) {
        EXPECT_GT(area(shard_of(11, rank + 1)), 1.03F * area(shard_of(11, rank))) << +rank;
    }
    EXPECT_LT(area(shard_of(11, 10)), 3.5F);
}

Game about_to_win(Shape shape = {}) {
    return set_position(shape, {{{Face::Front, 0, 0}, 10}, {{Face::Front, 0, 1}, 10}});
}

TEST(Goal, TheTileComesForwardAndTheBoardHoldsStill) {
    for (const Shape shape : {Shape::cube(3), Shape::cube(5), Shape::flat(4)}) {
        Table table(about_to_win(shape));
        const Place corner{Face::Front, 0, 0};
        const glm::vec2 resting = table.pixel_of(corner);
        ASSERT_TRUE(table.play("left").just_won);
        table.stage.advance(1);
        EXPECT_EQ(table.pixel_of(corner), resting);
        EXPECT_EQ(numbered_plates(table).back().label.exponent, 11);
        EXPECT_LT(table.settle(), 1.5F);
        EXPECT_EQ(table.pixel_of(corner), resting);
    }
}

TEST(Goal, PlayingOnEndsItSoonAndWithinTheDrawCalls) {
    Table table(about_to_win());
    table.play("left");
    table.stage.advance(1);
    table.play("M");
    table.stage.advance(0.05F);
    EXPECT_EQ(scene_of(table).tiers.size(), 3U);
    EXPECT_LT(table.settle(), 0.6F);
}

TEST(Goal, ReducedMotionKeepsTheCameraStill) {
    Table table(about_to_win());
    table.stage.motion.reduced = true;
    table.play("left");
    table.stage.advance(0.001F);
    EXPECT_FALSE(table.stage.is_moving());
}

TEST(Goal, HasItsOwnColoursAndItsWholeNumberInTheSmallestNet) {
    Table table(about_to_win(Shape::cube(5)), {{320, 568}, 1, {}, true});
    EXPECT_EQ(label_text(numbered_plates(table).back().label), "1K");
    table.play("left");
    table.settle();
    const std::vector<Plate> plates = numbered_plates(table);
    ASSERT_EQ(plates.size(), 2U);
    for (const Plate& plate : plates) {
        EXPECT_EQ(label_text(plate.label), "2048");
        EXPECT_EQ(plate.fill, default_theme().goal.fill);
    }
}

TEST(Combo, MoreMergesPopHigherAndKickHarder) {
    float last_pop = 1;
    float last_kick = -1;
    for (int merges = 1; merges <= 3; ++merges) {
        Rules rules = set_position({}, {}).rules();
        for (int cell = 0; cell < 3 * merges; ++cell) {
            rules.start[18 + cell] = 1;
        }
        Table table{Game(rules)};
        table.play("left");
        table.stage.advance(0.16F);
        const float pop =
            std::ranges::max(table.stage.pose().sprites, {}, &TileSprite::scale).scale;
        EXPECT_GT(pop, std::exchange(last_pop, pop) + 0.04F);
        const float kick = table.stage.moments().kick();
        EXPECT_GT(kick, std::exchange(last_kick, kick));
    }
}

TEST(Framing, TheBoardGlidesToMakeRoomButKeepsUpWithAResize) {
    Table table{Game(Rules::classic())};
    table.stage.settle_into(table.layout);
    const glm::vec2 before = table.pixel_of({});
    table.layout = lay_out({}, table.stage.shape(), {.result_card = true});
    table.stage.settle_into(table.layout);
    EXPECT_EQ(table.pixel_of({}), before);
    table.settle();
    EXPECT_GT(table.pixel_of({}).x, before.x + 100);
    table.stage.settle_into(lay_out({{900, 700}}, table.stage.shape(), {}));
    EXPECT_FALSE(table.stage.is_moving());
}

}  // namespace
}  // namespace cube2048::test
