#pragma once

#include <array>
#include <cstdint>
#include <glm/vec4.hpp>
#include <span>
#include <vector>

#include "render/gl_object.hpp"
#include "render/label_atlas.hpp"
#include "render/scene.hpp"

namespace cube2048 {

/// Draws a list of plates in one call.
class PlatePass {
public:
    /// As in a `Tier`.
    enum class Finish : std::uint8_t { Ground, Relief };

    PlatePass();

    /// Once before any run of `draw` calls.
    void begin(glm::vec2 size);
    void draw(std::span<const Plate> plates, Finish finish);

private:
    /// The inputs of shaders/plate.vert.
    using Instance = std::array<glm::vec4, 8>;

    struct Program {
        explicit Program(std::string_view definitions);

        GlObject object;
        GLint viewport_uniform;
    };

    Instance pack(const Plate& plate) const;

    LabelAtlas atlas_;
    Program ground_{"#define GROUND\n"};
    Program relief_{""};
    GlObject vertex_array_ = GlObject::vertex_array();
    GlObject instance_buffer_ = GlObject::buffer();
    GlObject labels_ = GlObject::texture();
    std::vector<Instance> instances_;
    glm::vec2 size_{0};
};

}  // namespace cube2048
