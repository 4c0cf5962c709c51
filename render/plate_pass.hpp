#pragma once

#include <array>
#include <glm/vec4.hpp>
#include <span>
#include <vector>

#include "render/gl_object.hpp"
#include "render/label_atlas.hpp"
#include "render/scene.hpp"

namespace cube2048 {

/// Draws any number of plates, in order, with one call.
class PlatePass {
public:
    PlatePass();

    void draw(std::span<const Plate> plates, glm::vec2 size);

private:
    /// The inputs of shaders/plate.vert.
    using Instance = std::array<glm::vec4, 7>;

    Instance pack(const Plate& plate) const;

    LabelAtlas atlas_;
    GlObject program_;
    GlObject vertex_array_ = GlObject::vertex_array();
    GlObject instance_buffer_ = GlObject::buffer();
    GlObject labels_ = GlObject::texture();
    GLint viewport_uniform_;
    std::vector<Instance> instances_;
};

}  // namespace cube2048
