#include <gtest/gtest.h>

#include "tests/play/table.hpp"

namespace cube2048::test {
namespace {

bool overlap(Rect one, Rect other) {
    return !Rect{glm::max(one.min, other.min), glm::min(one.max, other.max)}.is_empty();
}

Rect board_bounds(const Stage& stage, const Layout& layout) {
    Rect bounds{layout.size, {0, 0}};
    for (int corner = 0; corner < 8; ++corner) {
        const glm::vec3 point = glm::vec3(corner & 1, corner >> 1 & 1, corner >> 2) * 2.F - 1.F;
        bounds = {glm::min(bounds.min, stage.camera(layout).project(point)),
                  glm::max(bounds.max, stage.camera(layout).project(point))};
    }
    return bounds;
}

void check_layout(const Stage& stage, const Layout& layout) {
    const std::array parts{layout.header, layout.footer, layout.message, layout.net,
                           board_bounds(stage, layout)};
    for (std::size_t i = 0; i < parts.size(); ++i) {
        EXPECT_TRUE((Rect{{0, 0}, layout.size}.contains(parts[i].min) &&
                     Rect{{0, 0}, layout.size}.contains(parts[i].max)))
            << i;
        for (std::size_t j = 0; j < i; ++j) {
            EXPECT_FALSE(overlap(parts[i], parts[j])) << i << " and " << j;
        }
    }
    const auto hit = stage.camera(layout).pick_cube(layout.size / 2.F);
    ASSERT_TRUE(hit);
    EXPECT_EQ(hit->normal.z, 1) << "the front face covers the middle of the window";
    EXPECT_EQ(layout.net.is_empty(), !stage.shape().is_cube());
}

TEST(Layout, HoldsAtEverySizeAndScale) {
    for (const Rules& rules : {Rules::standard(), Rules::classic()}) {
        const Table table{Game(rules)};
        for (const glm::vec2& size : std::initializer_list<glm::vec2>{{640, 480},
                                                                      {480, 640},
                                                                      {800, 800},
                                                                      {1280, 800},
                                                                      {600, 1400},
                                                                      {1920, 1080},
                                                                      {3440, 1440},
                                                                      {3840, 2160},
                                                                      {2160, 3840}}) {
            for (const float scale : {0.75F, 1.F, 1.5F, 2.5F}) {
                for (const bool tall_footer : {false, true}) {
                    SCOPED_TRACE(testing::Message() << size.x << 'x' << size.y << " at " << scale
                                                    << " footer " << tall_footer);
                    check_layout(table.stage,
                                 lay_out({size}, rules.shape, {scale, true, tall_footer}));
                }
            }
        }
    }
}

TEST(Layout, ScaleFollowsTheScreenAndThePlayer) {
    EXPECT_FLOAT_EQ(lay_out({{2560, 1600}, 2}, {}, {}).scale, 2);
    EXPECT_FLOAT_EQ(lay_out({{1280, 800}}, {}, {0.75F}).scale, 0.75F);
    EXPECT_FLOAT_EQ(lay_out({{1920, 1200}}, {}, {2.5F}).scale, 2.5F);
    EXPECT_GT(lay_out({{1, 1}}, {}, {}).board_unit, 0);
}

}  // namespace
}  // namespace cube2048::test
