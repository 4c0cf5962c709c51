#include <gtest/gtest.h>

#include <algorithm>

#include "app/play/paint/tile_look.hpp"
#include "app/play/stage/marks.hpp"
#include "app/play/tutorial.hpp"
#include "tests/play/table.hpp"

namespace cube2048::test {
namespace {

Game threes_from(const std::string& cells) {
    return read_record("cube2048: 1\ntiles: threes\nstart: " + cells);
}

TEST(ThreesOnStage, OnlyPairsThatASlideWouldMergeAreRinged) {
    const Game game = threes_from("1 2 . .  . . . .  . 3 3 .  6 . 6 .");
    EXPECT_EQ(merging_cells(game.rules(), game.position()), CellSet(0b11));
}

TEST(ThreesOnStage, ABadgeCountsOneMergeALine) {
    Rules rules{.tiles = Tiles::Threes};
    rules.start = {1, 2, 1, 3, 3, 3, 0, 0, 0, 1, 1, 0, 0, 0, 0, 2, 0, 0};
    rules.start.resize(rules.shape.cell_count());
    const Table table{Game(rules)};
    const Marks marks = find_marks(table.stage, table.stage.pose());
    EXPECT_EQ(marks.merges[static_cast<int>(Face::Up)].count, 2);
    EXPECT_EQ(marks.merges[static_cast<int>(Face::Right)].count, 0);
}

TEST(ThreesOnStage, AHeldSwipeShowsTheStepAndWhereTheNextTileMayEnter) {
    Table table(threes_from("6 3 .  . 12 .  . . ."));
    const Position before = table.game.position();
    table.stage.preview(Move::slide(Direction::Left));
    const std::vector<TileSprite> held = table.stage.pose().sprites;
    ASSERT_EQ(std::ranges::count(held, true, &TileSprite::is_forecast), 1);
    EXPECT_EQ(held.front().from, Cell(5));
    EXPECT_EQ(held.front().rank, before.deck.next);
    const float lean = std::ranges::find(held, Cell(4), &TileSprite::from)->travel;
    EXPECT_GT(lean, 0.5F);

    table.stage.preview({});
    table.play("left");
    const std::vector<TileSprite> let_go = table.stage.pose().sprites;
    EXPECT_EQ(std::ranges::find(let_go, Cell(4), &TileSprite::from)->travel, lean)
        << "the tile goes on from where it was held";
}

TEST(ThreesOnStage, TheOneAndTheTwoDifferInShapeAndLightness) {
    const Rules rules = Rules::threes();
    EXPECT_EQ(look_of(rules, {}, 1), TileLook::Peg);
    EXPECT_EQ(look_of(rules, {}, 2), TileLook::Socket);
    EXPECT_EQ(look_of(rules, {}, three), TileLook::Plain);
    for (const Theme& theme : all_themes()) {
        EXPECT_GT(contrast(plain_colours(theme, Tiles::Threes, 1).fill,
                           plain_colours(theme, Tiles::Threes, 2).fill),
                  3)
            << theme.key;
    }
}

TEST(ThreesOnStage, TheBoardAndThePanelsWriteEveryTileAlike) {
    for (const Tiles tiles : {Tiles::Twos, Tiles::Threes}) {
        for (Rank rank = 1; rank <= rank_limit; ++rank) {
            EXPECT_EQ(label_text(label_of(tiles, rank, false)), tile_label(tiles, rank));
            EXPECT_EQ(label_text(label_of(tiles, rank, true)),
                      tile_label(tiles, rank, LabelLength::Brief));
        }
    }
}

TEST(TrioLesson, AnyFirstTryLeavesEachStepPassableByItsArrow) {
    for (const Direction first_try : all_directions) {
        Stage stage;
        Tutorial tutorial(stage, trio_course);
        double now = 0;
        for (int step = 0; step < trio_course.length(); ++step) {
            ASSERT_EQ(trio_course.place_of(tutorial.lesson()), step);
            tutorial.play(Move::slide(first_try), Hold(), now);
            if (!tutorial.is_passed()) {
                tutorial.advance(now += 2);
                tutorial.play(tutorial.gesture().value().move.value(), Hold(), now);
            }
            ASSERT_TRUE(tutorial.is_passed()) << step;
            tutorial.advance(now += 2);
        }
        EXPECT_TRUE(tutorial.is_finished());
    }
}

}  // namespace
}  // namespace cube2048::test
