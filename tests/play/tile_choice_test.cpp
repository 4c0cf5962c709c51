#include "app/play/input/tile_choice.hpp"

#include <gtest/gtest.h>

#include <set>

#include "app/play/stage/twist_targets.hpp"
#include "tests/play/drags.hpp"
#include "tests/play/hand.hpp"

namespace cube2048::test {
namespace {

Intent tap_at(Table& table, glm::vec2 pixel) {
    Hand hand(table);
    hand.press(pixel);
    hand.move_by({3, -2});
    return hand.release();
}

TEST(TileChoice, ATapOnAMarkedPlaceCarriesTheTileThereInEitherView) {
    for (int i = 0; i < Shape().cell_count(); ++i) {
        const Place place = Shape().place(Cell(i));
        Table start(set_position({}, {{place, 7}}));
        start.hold(Hold(i % Hold::count));
        const auto targets = twist_targets(start.game.rules(), start.game.position(), Cell(i));
        ASSERT_EQ(targets.size(), place.row == 1 && place.column == 1 ? 4U : 6U);
        for (const TwistTarget target : targets) {
            Table table(start.game);
            EXPECT_EQ(tap_at(table, cell_views(table.stage, table.layout, Cell(i)).back().pixel()),
                      Intent());
            obey(table,
                 tap_at(table, cell_views(table.stage, table.layout, target.cell).front().pixel()));
            ASSERT_EQ(table.game.position().board[target.cell], 7) << i;
            EXPECT_FALSE(table.stage.attention.chosen);
        }
    }
}

TEST(TileChoice, ATapAnywhereElsePlaysNothingAndTurnsNothing) {
    Table table(set_position({}, {{{Face::Front, 0, 0}, 7}}));
    for (const glm::vec2& elsewhere :
         {table.layout.net_slot_centre(net_slot(Face::Back)), table.layout.thumb_pad().min + 9.F,
          slide_button_patch(table.stage, table.layout, Direction::Down).pixel(),
          glm::vec2(1270, 400)}) {
        tap_at(table, table.pixel_of({Face::Front, 0, 0}));
        ASSERT_TRUE(table.stage.attention.chosen);
        EXPECT_EQ(tap_at(table, elsewhere), Intent());
        EXPECT_FALSE(table.stage.attention.chosen);
    }
}

TEST(TileChoice, AFullCubeOffersNoPlace) {
    Rules rules = set_position({}, {}).rules();
    std::ranges::fill(rules.start, 3);
    EXPECT_TRUE(twist_targets(rules, Game(rules).position(), Cell(0)).empty());
}

TEST(TileChoice, EachArrowKeyReachesEveryTileAndEveryPlace) {
    for (const Direction direction : all_directions) {
        Table table(every_move_differs());
        for (const std::size_t expected : {18, 6}) {
            confirm_choice(table.stage);
            std::set<int> visited;
            for (int step = 0; step < 18; ++step) {
                step_choice(table.stage, direction);
                visited.insert(table.stage.attention.cursor.value().index);
            }
            EXPECT_EQ(visited.size(), expected);
        }
        const Cell place = *table.stage.attention.cursor;
        obey(table, confirm_choice(table.stage).value());
        EXPECT_EQ(table.game.position().board[place], 10);
    }
}

}  // namespace
}  // namespace cube2048::test
