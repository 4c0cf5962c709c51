#include "render/camera.hpp"

#include <gtest/gtest.h>

#include <glm/gtc/quaternion.hpp>
#include <random>

namespace cube2048 {
namespace {

TEST(Camera, PickingUndoesProjection) {
    std::mt19937 random(1);
    std::uniform_real_distribution<float> spread(-0.98F, 0.98F);
    int picked = 0;
    for (int trial = 0; trial < 600; ++trial) {
        const glm::quat rotation{spread(random), spread(random), spread(random), spread(random)};
        const Camera camera({640, 400}, 200, glm::normalize(rotation));
        glm::vec3 point{spread(random), spread(random), spread(random)};
        point[trial % 3] = 1;
        if (camera.eye()[trial % 3] < 2) {
            continue;
        }
        const auto hit = camera.pick_cube(camera.project(point));
        ASSERT_TRUE(hit);
        EXPECT_LT(glm::distance(hit->point, point), 0.002F);
        EXPECT_EQ(hit->normal[trial % 3], 1);
        EXPECT_FALSE(camera.pick_cube({1040, 400}));
        ++picked;
    }
    EXPECT_GT(picked, 150);
}

}  // namespace
}  // namespace cube2048
