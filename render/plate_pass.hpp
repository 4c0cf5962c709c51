#pragma once

#include <array>
#include <glm/vec4.hpp>
#include <span>
#include <vector>

#include "render/gl_object.hpp"
#include "render/label_atlas.hpp"
#include "render/scene.hpp"

namespace cube2048 {

/// Draws tiers of plates, with at most two calls for each.
class PlatePass {
public:
    PlatePass();

    /// Returns the number of draw calls.
    int draw(std::span<const Tier> tiers, glm::vec2 size);

private:
    /// The inputs of shaders/plate.vert.
    using Instance = std::array<glm::vec4, 7>;

    struct Program {
        explicit Program(std::string_view definitions);

        GlObject object;
        GLint viewport_uniform;
    };

    Instance pack(const Plate& plate) const;
    int draw_plates(const Program& program, std::span<const Plate> plates, glm::vec2 size);

    LabelAtlas atlas_;
    Program ground_{"#define GROUND\n"};
    Program relief_{""};
    GlObject vertex_array_ = GlObject::vertex_array();
    GlObject instance_buffer_ = GlObject::buffer();
    GlObject labels_ = GlObject::texture();
    std::vector<Instance> instances_;
};

}  // namespace cube2048
