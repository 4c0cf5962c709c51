#include "app/play/stage/marks.hpp"

#include <gtest/gtest.h>

#include "app/play/paint/scene_painter.hpp"
#include "tests/play/table.hpp"

namespace cube2048::test {
namespace {

Marks marks_of(const Table& table) { return find_marks(table.stage, table.stage.tiles().pose()); }

/// In the order U R F D L B.
std::string badges_of(const Table& table) {
    std::string counts;
    for (const WaitingMerges& waiting : marks_of(table).merges) {
        counts += std::to_string(waiting.count);
    }
    return counts;
}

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
    EXPECT_EQ(badges_of(Table(marked_game())), "000001");
}

TEST(Marks, ADragPreviewsItsLayerItsLandingAndTheMergesThatItOpens) {
    Table table(marked_game());
    table.stage.tiles().grip(std::get<Move>(token("U")), 0.3F);
    const Marks marks = marks_of(table);
    EXPECT_EQ(marks.layer.count(), 21U);
    EXPECT_EQ(marks.ringed, cells({10, 25}));
    EXPECT_EQ(badges_of(table), "001001");
    const TileSprite carried = table.stage.tiles().pose().sprites.back();
    EXPECT_EQ(carried.to, Cell(19));
    EXPECT_EQ(carried.travel, 1);
}

/// On the right face, cells 9 to 17: 2 2 2 / 4 . 4 / 4 8 8.
Game three_pairs() {
    return set_position({}, {{{Face::Right, 0, 0}, 1},
                             {{Face::Right, 0, 1}, 1},
                             {{Face::Right, 0, 2}, 1},
                             {{Face::Right, 1, 0}, 2},
                             {{Face::Right, 1, 2}, 2},
                             {{Face::Right, 2, 0}, 2},
                             {{Face::Right, 2, 1}, 3},
                             {{Face::Right, 2, 2}, 3}});
}

TEST(Marks, TheBadgeCountsTheMergesOfTheBestSlideAndNotThePairs) {
    Table table(three_pairs());
    for (int hold = 0; hold < Hold::count; ++hold) {
        table.hold(Hold(hold));
        EXPECT_EQ(badges_of(table), "030000");
    }
}

TEST(Marks, PointingAtAFaceRingsEveryTileThatCanMergeOnIt) {
    Table table(three_pairs());
    table.stage.attention.hovered = Cell(13);
    EXPECT_EQ(marks_of(table).ringed, cells({9, 10, 11, 12, 14, 15, 16, 17}));
    table.stage.attention.hovered = Cell(22);
    EXPECT_EQ(marks_of(table).ringed, CellSet());
}

TEST(Marks, AnAimedSlideShowsItsOwnMerges) {
    Table table(three_pairs());
    const Hold hold = hold_showing({}, Face::Right);
    table.stage.attention.aim = Aim{{hold, Direction::Down}};
    EXPECT_EQ(marks_of(table).ringed, cells({12, 15}));
    EXPECT_EQ(badges_of(table), "010000");
    EXPECT_EQ(marks_of(table).sliding, Face::Right);
    table.stage.attention.aim = Aim{{hold, Direction::Right}};
    EXPECT_EQ(marks_of(table).ringed, cells({10, 11, 12, 14, 16, 17}));
}

TEST(Marks, ATwistPreviewedByKeyLooksAsADraggedOneDoes) {
    Table table(marked_game());
    table.stage.preview(std::get<Move>(token("U")));
    table.settle();
    EXPECT_GT(table.stage.pose().layer.value().progress, 0.2F);
    EXPECT_EQ(table.stage.pose().sprites.back().travel, 1);
    EXPECT_EQ(marks_of(table).ringed, cells({10, 25}));
    table.stage.preview({});
    table.settle();
    EXPECT_FALSE(table.stage.pose().layer);
}

TEST(Marks, TheCellsThatTheCoachPointsToGlowEvenIfEmpty) {
    Table table(marked_game());
    const auto ground_at = [&](glm::vec2 pixel) {
        Colour top;
        for (const Tier& tier : paint_scene(table.stage, table.layout, default_theme()).tiers) {
            for (const Plate& plate : tier.ground) {
                top = glm::distance(plate.patch.pixel(), pixel) < 5 ? plate.fill : top;
            }
        }
        return top;
    };
    const std::array spots{table.pixel_of({Face::Front, 1, 1}),
                           table.layout.net_slot_centre(net_slot(Face::Front))};
    const std::array unlit{ground_at(spots[0]), ground_at(spots[1])};
    table.stage.attention.lit = {Cell(22), Cell(25)};
    for (const int view : {0, 1}) {
        const Colour lit = ground_at(spots[view]);
        EXPECT_GT(glm::distance(glm::vec3(lit.r, lit.g, lit.b),
                                glm::vec3(unlit[view].r, unlit[view].g, unlit[view].b)),
                  0.15F)
            << view;
    }
    EXPECT_TRUE(marks_of(table).equals[25]);
    EXPECT_EQ(marks_of(table).layer, CellSet());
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
