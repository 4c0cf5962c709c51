#include "render/distance_field.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

namespace cube2048 {
namespace {

/// Only the texels within `spread` of an edge are visited, which is what makes this quick.
void measure_from(const Edge& edge, glm::ivec2 size, float spread, std::vector<float>& squared) {
    const glm::ivec2 min = glm::max(glm::ivec2(glm::min(edge.from, edge.to) - spread), 0);
    const glm::ivec2 max = glm::min(glm::ivec2(glm::max(edge.from, edge.to) + spread) + 1, size);
    const glm::vec2 run = edge.to - edge.from;
    const glm::vec2 per_length = run / std::max(glm::dot(run, run), 1e-6F);
    for (int row = min.y; row < max.y; ++row) {
        const float y = static_cast<float>(row) + 0.5F - edge.from.y;
        for (int column = min.x; column < max.x; ++column) {
            const float x = static_cast<float>(column) + 0.5F - edge.from.x;
            const float along = std::clamp(x * per_length.x + y * per_length.y, 0.F, 1.F);
            const float off_x = x - along * run.x;
            const float off_y = y - along * run.y;
            float& nearest = squared[row * size.x + column];
            nearest = std::min(nearest, off_x * off_x + off_y * off_y);
        }
    }
}

/// By how much the winding number changes on entering each texel of a row from the left.
std::vector<int> winding_steps(std::span<const Edge> outline, int width, int row) {
    const float y = static_cast<float>(row) + 0.5F;
    std::vector<int> steps(width + 1);
    for (const Edge& edge : outline) {
        if ((edge.from.y <= y) != (edge.to.y <= y)) {
            const float x =
                std::lerp(edge.from.x, edge.to.x, (y - edge.from.y) / (edge.to.y - edge.from.y));
            steps[std::clamp(static_cast<int>(std::ceil(x - 0.5F)), 0, width)] +=
                edge.to.y > edge.from.y ? 1 : -1;
        }
    }
    return steps;
}

}  // namespace

std::vector<std::uint8_t> distance_field(std::span<const Edge> outline, glm::ivec2 size,
                                         float spread) {
    std::vector<float> squared(size.x * size.y, spread * spread);
    for (const Edge& edge : outline) {
        measure_from(edge, size, spread, squared);
    }
    std::vector<std::uint8_t> field;
    field.reserve(squared.size());
    for (int row = 0; row < size.y; ++row) {
        const std::vector<int> steps = winding_steps(outline, size.x, row);
        int winding = 0;
        for (int column = 0; column < size.x; ++column) {
            winding += steps[column];
            const float depth =
                std::sqrt(squared[field.size()]) / spread * (winding != 0 ? 1.F : -1.F);
            field.push_back(static_cast<std::uint8_t>(std::min(128 + 128 * depth, 255.F)));
        }
    }
    return field;
}

}  // namespace cube2048
