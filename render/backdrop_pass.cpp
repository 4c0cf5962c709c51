#include "render/backdrop_pass.hpp"

#include <glm/geometric.hpp>

#include "render/assets.hpp"

namespace cube2048 {
namespace {

constexpr int grid_side = 12;
constexpr int grid_vertices = grid_side * grid_side * 6;

struct GridPoint {
    glm::vec2 position;
    Colour colour;
};

std::vector<GridPoint> colour_grid(const Backdrop& backdrop, glm::vec2 size) {
    std::vector<GridPoint> grid;
    for (int square = 0; square < grid_side * grid_side; ++square) {
        for (const int corner : {0, 1, 2, 2, 1, 3}) {
            const glm::ivec2 step(square % grid_side + corner % 2, square / grid_side + corner / 2);
            const glm::vec2 at = glm::vec2(step) / static_cast<float>(grid_side);
            const float away =
                glm::distance(at * size, backdrop.glow_centre) / backdrop.glow_radius;
            const Colour sky = mix(backdrop.top, backdrop.bottom, at.y);
            grid.push_back({at, mix(sky, backdrop.glow, std::exp(-away * away))});
        }
    }
    return grid;
}

}  // namespace

BackdropPass::BackdropPass()
    : program_(GlObject::program(assets::backdrop_vert(), assets::backdrop_frag())) {
    glBindVertexArray(vertex_array_.name());
    glBindBuffer(GL_ARRAY_BUFFER, vertices_.name());
    enable_float_attribute(0, 2, sizeof(GridPoint), offsetof(GridPoint, position));
    enable_float_attribute(1, 3, sizeof(GridPoint), offsetof(GridPoint, colour));
}

void BackdropPass::draw(const Backdrop& backdrop, glm::vec2 size) {
    if (backdrop != backdrop_ || size != size_) {
        backdrop_ = backdrop;
        size_ = size;
        glBindBuffer(GL_ARRAY_BUFFER, vertices_.name());
        glBufferData(GL_ARRAY_BUFFER, grid_vertices * sizeof(GridPoint),
                     colour_grid(backdrop, size).data(), GL_STATIC_DRAW);
    }
    glDisable(GL_BLEND);
    glUseProgram(program_.name());
    glBindVertexArray(vertex_array_.name());
    glDrawArrays(GL_TRIANGLES, 0, grid_vertices);
}

}  // namespace cube2048
