#include "render/label.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "render/distance_field.hpp"
#include "render/label_atlas.hpp"

namespace cube2048 {
namespace {

TEST(Label, LargeValuesShorten) {
    EXPECT_EQ(label_text({1}), "2");
    EXPECT_EQ(label_text({16}), "65536");
    EXPECT_EQ(label_text({17}), "128K");
    EXPECT_EQ(label_text({21}), "2M");
    EXPECT_EQ(label_text({30}), "1G");
    EXPECT_EQ(label_text({47}), "128T");
    EXPECT_EQ(label_text({9, true}), "512");
    EXPECT_EQ(label_text({11, true}), "2K");
}

TEST(DistanceField, MeasuresIntoAndOutOfASquareWithAHole) {
    const std::array<Edge, 8> outline{{{{4, 4}, {20, 4}},
                                       {{20, 4}, {20, 20}},
                                       {{20, 20}, {4, 20}},
                                       {{4, 20}, {4, 4}},
                                       {{10, 10}, {10, 14}},
                                       {{10, 14}, {14, 14}},
                                       {{14, 14}, {14, 10}},
                                       {{14, 10}, {10, 10}}}};
    const std::vector<std::uint8_t> field = distance_field(outline, {24, 24}, 4);
    const std::vector<int> middle_row(field.begin() + 12 * 24, field.begin() + 12 * 24 + 13);
    EXPECT_EQ(middle_row,
              (std::vector{16, 48, 80, 112, 144, 176, 208, 208, 176, 144, 112, 80, 80}));
    EXPECT_EQ(field.front(), 0);
}

TEST(LabelAtlas, EveryNumberIsInkedAndFitsItsTile) {
    const LabelAtlas atlas;
    std::set<int> layers;
    for (int index = 1; index < 2 * Label::exponent_limit; ++index) {
        const Label label{.exponent = static_cast<std::uint8_t>(index % Label::exponent_limit),
                          .tripled = index >= Label::exponent_limit};
        const LabelAtlas::Entry entry = atlas.entry(label);
        EXPECT_TRUE(layers.insert(entry.layer).second);
        int reach = 0;
        for (int y = 0; y < LabelAtlas::height; ++y) {
            for (int x = 0; x < LabelAtlas::width; ++x) {
                if (atlas.texels()[(entry.layer * LabelAtlas::height + y) * LabelAtlas::width +
                                   x] >= 128) {
                    reach = std::max({reach, std::abs(x - LabelAtlas::width / 2),
                                      std::abs(y - LabelAtlas::height / 2)});
                }
            }
        }
        const float share_of_tile = static_cast<float>(reach) / entry.texels_per_unit;
        EXPECT_GT(share_of_tile, 0.35F) << label_text(label);
        EXPECT_LT(share_of_tile, 0.86F) << label_text(label);
    }
}

}  // namespace
}  // namespace cube2048
