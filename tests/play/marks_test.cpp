#include "app/play/stage/marks.hpp"

#include <gtest/gtest.h>

#include "tests/play/table.hpp"

namespace cube2048::test {
namespace {

Marks marks_of(const Table& table) { return find_marks(table.stage, table.stage.tiles().pose()); }

CellSet cells(std::initializer_list<int> numbers) {
    CellSet set;
    for (const int number : numbers) {
        set.set(number);
    }
    return set;
}

/// Eights at 25 (front) and 10 (right), and a pair across a gap on the back.
Game marked_game() {
    return set_position({}, {{{Face::Front, 2, 1}, 3},
                             {{Face::Right, 0, 1}, 3},
                             {{Face::Back, 2, 0}, 1},
                             {{Face::Back, 2, 2}, 1}});
}

TEST(Marks, AMergeWaitsAcrossAGapButNotAcrossAnEdge) {
    EXPECT_EQ(marks_of(Table(marked_game())).merge_waiting,
              std::bitset<6>().set(static_cast<int>(Face::Back)));
}

TEST(Marks, ADragPreviewsItsLayerItsLandingAndTheMergesThatItOpens) {
    Table table(marked_game());
    table.stage.tiles().grip(std::get<Move>(token("U")), 0.3F);
    const Marks marks = marks_of(table);
    EXPECT_EQ(marks.layer.count(), 21U);
    EXPECT_EQ(marks.opened, cells({10, 25}));
    EXPECT_TRUE(marks.merge_waiting[static_cast<int>(Face::Front)]);
    const TileSprite carried = table.stage.tiles().pose().sprites.back();
    EXPECT_EQ(carried.to, Cell(19));
    EXPECT_EQ(carried.travel, 1);
}

TEST(Marks, AHeldDigitLightsItsRowAndColumn) {
    Table table;
    table.stage.attention.held_layer = 0;
    EXPECT_EQ(marks_of(table).layer & cells({18, 19, 20, 21, 22, 23, 24, 25, 26}),
              cells({18, 19, 20, 21, 24}));
}

TEST(Marks, HoveringLightsEqualTilesFromTheCubeOrTheNet) {
    Table table(marked_game());
    table.stage.attention.hovered =
        pick_cell(table.stage, table.layout, table.pixel_of({Face::Right, 0, 1}));
    EXPECT_EQ(marks_of(table).equals, cells({10, 25}));
    table.hold(Hold(9));
    const glm::vec2 in_net = net_face_patch(table.stage, table.layout, Face::Back)
                                 .moved(cell_offset({}, Cell(51)))
                                 .pixel();
    table.stage.attention.hovered = pick_cell(table.stage, table.layout, in_net);
    EXPECT_EQ(marks_of(table).equals, cells({51, 53}));
}

TEST(Marks, TheNewestTileIsMarkedWhereverItLands) {
    Table table;
    const Cell newest = table.play("B").events.new_tiles.at(0).cell;
    table.play("y");
    table.settle();
    EXPECT_EQ(marks_of(table).newest, cells({newest.index}));
}

}  // namespace
}  // namespace cube2048::test
