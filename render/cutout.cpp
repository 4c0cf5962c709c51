#include "render/cutout.hpp"

#include <cmath>
#include <numbers>

namespace cube2048 {
namespace {

using Corners = std::vector<glm::vec2>;

glm::vec2 on_circle(float quarter_turns) {
    const float angle = quarter_turns * std::numbers::pi_v<float> / 2;
    return {std::cos(angle), std::sin(angle)};
}

/// Adds round corners of the whole tile, which count clockwise from 0 at the bottom right.
Corners with_tile_corners(Corners corners, std::initializer_list<int> which) {
    constexpr float radius = 0.3F;
    constexpr int steps = 4;
    for (const int corner : which) {
        const auto from = static_cast<float>(corner);
        const glm::vec2 centre =
            on_circle(from + 0.5F) * std::numbers::sqrt2_v<float> * (1 - radius);
        for (int step = 0; step <= steps; ++step) {
            corners.push_back(centre + radius * on_circle(from + static_cast<float>(step) / steps));
        }
    }
    return corners;
}

/// Every other corner is drawn in to `inner`.
Corners star(int corners, float inner) {
    Corners points;
    for (int i = 0; i < corners; ++i) {
        points.push_back(on_circle(4.F * static_cast<float>(i) / static_cast<float>(corners)) *
                         (i % 2 == 0 ? 1 : inner));
    }
    return points;
}

}  // namespace

std::vector<glm::vec2> crack_line() {
    return {{0.24, -1},  {-0.06, -0.66}, {0.14, -0.42}, {-0.14, 0},
            {0.1, 0.44}, {-0.2, 0.68},   {-0.08, 1}};
}

std::vector<glm::vec2> corners_of(Cutout cutout) {
    // clang-format off
    switch (cutout) {
        case Cutout::None: break;
        // A break is a few long straight edges. Many short ones would make a leaf.
        case Cutout::Half:
            return with_tile_corners({{-1, -1.04}, {-0.04, -0.56}, {0.1, -0.8}, {1, -0.3}}, {0, 1});
        case Cutout::Quarter:
            return with_tile_corners({{-1, -0.36}, {-0.04, -0.76}, {0.06, -0.58}, {1.04, -1.02},
                                      {0.86, 0.5}, {0.3, 1}}, {1});
        case Cutout::Eighth:
            return with_tile_corners({{-1, -0.5}, {-0.42, -1.02}, {0.1, -0.52}, {0.76, -0.5},
                                      {1.05, 0.46}, {-0.1, 1}}, {1});
        case Cutout::Sliver:
            return with_tile_corners({{-1, -0.3}, {0.7, -0.96}, {0.74, -0.3}, {1.05, 0.3},
                                      {-0.25, 1}}, {1});
        case Cutout::Chip:
            return with_tile_corners({{-1, 0.1}, {-0.4, -1}, {1.02, -0.1}, {0.5, 0.62},
                                      {-0.36, 1}}, {1});
        case Cutout::LeftOfCrack: return with_tile_corners(crack_line(), {1, 2});
        case Cutout::RightOfCrack: {
            const Corners crack = crack_line();
            return with_tile_corners({crack.rbegin(), crack.rend()}, {3, 0});
        }
        case Cutout::Boulder:
            return {{-0.46, -0.88}, {0.26, -1}, {0.8, -0.56}, {1.02, 0.3}, {0.7, 0.92},
                    {-0.5, 0.98}, {-1.02, 0.5}, {-0.9, -0.3}};
        case Cutout::BoulderTop:
            return {{-0.46, -0.88}, {0.26, -1}, {0.8, -0.56}, {0.3, -0.1}, {-0.4, 0.02}, {-0.9, -0.3}};
        case Cutout::BoulderSide:
            return {{0.3, -0.1}, {0.8, -0.56}, {1.02, 0.3}, {0.7, 0.92}, {0.14, 0.95}};
        case Cutout::Glint: return {{0.2, -1}, {1, -1}, {-1, 1}, {-1, 0.2}};
        case Cutout::Splinter: return {{0.1, -1}, {0.7, 0.5}, {-0.2, 1}, {-0.66, 0.1}};
        case Cutout::Hexagon: return star(6, 1);
        case Cutout::Sparkle: return star(8, 0.3F);
    }
    // clang-format on
    return {};
}

}  // namespace cube2048
