#include <gtest/gtest.h>

#include "app/play/paint/face_look.hpp"
#include "app/play/paint/scene_painter.hpp"
#include "cube2048/geometry.hpp"
#include "tests/play/table.hpp"

namespace cube2048::test {
namespace {

/// Every cell holds a number as wide as they come, and every face has merges.
Game crowded_cube(int size) {
    Rules rules = set_position(Shape::cube(size), {}).rules();
    std::ranges::fill(rules.start, 9);
    return Game(rules);
}

std::vector<Plate> plates_in_net(const Table& table) {
    std::vector<Plate> plates =
        paint_scene(table.stage, table.layout, default_theme()).tiers.back().relief;
    std::erase_if(plates, [&](const Plate& plate) {
        return !table.layout.net.contains(plate.patch.pixel());
    });
    return plates;
}

bool covers(const Plate& plate, glm::vec2 pixel) {
    const glm::mat2 axes(glm::vec2(plate.patch.right), glm::vec2(plate.patch.down));
    const glm::vec2 point = glm::abs(glm::inverse(axes) * (pixel - plate.patch.pixel()));
    return glm::length(glm::max(point - plate.extent + plate.radius, 0.F)) < plate.radius;
}

/// How many plates lie over the box of some tile's digits.
int plates_over_digits(const std::vector<Plate>& plates) {
    int count = 0;
    for (auto over = plates.begin(); over != plates.end(); ++over) {
        if (over->label.exponent > 0) {
            continue;
        }
        count += std::any_of(plates.begin(), over, [&](const Plate& tile) {
            const float reach =
                glm::length(tile.patch.right) * 2 + glm::length(over->patch.right) * over->extent.x;
            if (tile.label.exponent == 0 ||
                glm::distance(tile.patch.pixel(), over->patch.pixel()) > reach) {
                return false;
            }
            const glm::vec2 half_box = glm::vec2(0.8F, 0.41F) * tile.label_size;
            return std::ranges::any_of(
                std::array<glm::vec2, 8>{
                    {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}},
                [&](glm::vec2 edge) {
                    return covers(*over, tile.patch.moved(edge * half_box).pixel());
                });
        });
    }
    return count;
}

TEST(Net, NoHintArrowOrBadgeCoversADigit) {
    for (const int size : {2, 3, 5}) {
        Table table(crowded_cube(size));
        table.hold(Hold(size * 3));
        const std::size_t bare = plates_in_net(table).size();
        for (const Move move : Geometry::of(table.stage.shape()).moves()) {
            if (move.is_twist()) {
                continue;
            }
            table.stage.attention.suggestion = Suggestion{{}, move};
            const std::vector<Plate> plates = plates_in_net(table);
            EXPECT_GT(plates.size(), bare);
            EXPECT_EQ(plates_over_digits(plates), 0) << size << to_text(move, table.stage.shape());
        }
    }
}

TEST(Net, EachBadgeLiesWhollyOnItsFaceAndShowsItsCount) {
    for (const int size : {2, 3, 5}) {
        const Table table(crowded_cube(size));
        std::vector<Plate> badges = plates_in_net(table);
        std::erase_if(badges, [](const Plate& plate) { return plate.label.count == 0; });
        ASSERT_EQ(badges.size(), all_faces.size());
        for (const Face face : all_faces) {
            const Plate& badge = badges[static_cast<int>(face)];
            const Patch patch = net_face_patch(table.stage, table.layout, face);
            const glm::vec2 off = glm::abs(badge.patch.pixel() - patch.pixel());
            EXPECT_LT(std::max(off.x, off.y) + glm::length(badge.patch.right),
                      glm::length(patch.right));
            EXPECT_EQ(badge.label.count, size * (size / 2));
        }
    }
}

TEST(Net, InAScrambleABadgeCountsOnlyMergesOfPieces) {
    Table table(Game(Rules::scrambled(4, 4, 1)));
    Position position;
    for (const auto& [column, rank] : {std::pair<int, Rank>{0, 9}, {1, 1}, {2, 1}}) {
        for (const int row : {0, 2}) {
            position.board[Shape().cell({Face::Front, row, column})] = rank;
            position.board[Shape().cell({column == 0 ? Face::Left : Face::Back, row, column})] =
                rank;
        }
    }
    table.stage.show(table.game.rules(), position);
    const Marks marks = find_marks(table.stage, table.stage.pose());
    EXPECT_EQ(marks.merges[static_cast<int>(Face::Front)].count, 1);
    EXPECT_EQ(marks.merges[static_cast<int>(Face::Back)].count, 0);
}

TEST(Net, EveryFaceHasItsOwnTintInEveryTheme) {
    for (const Theme& theme : all_themes()) {
        for (const Face one : all_faces) {
            for (const Face other : all_faces) {
                const Colour a = net_colours(theme, one).frame;
                const Colour b = net_colours(theme, other).frame;
                EXPECT_TRUE(one == other ||
                            std::abs(a.r - b.r) + std::abs(a.g - b.g) + std::abs(a.b - b.b) > 0.15F)
                    << theme.key << face_letter(one) << face_letter(other);
            }
        }
    }
}

TEST(Net, TheNearestHoldOfAFaceShowsItAsTheNetDoes) {
    // A hint's words name its slide in the nearest hold, and must be true of the swipe too.
    for (int index = 0; index < Hold::count; ++index) {
        const Hold hold(index);
        for (const Face seen : all_faces) {
            EXPECT_EQ(hold.facing(hold.to_body(seen)), hold_showing(hold, seen))
                << index << face_letter(seen);
        }
    }
}

}  // namespace
}  // namespace cube2048::test
