#include "render/plate_pass.hpp"

#include <algorithm>
#include <utility>

#include "render/assets.hpp"

namespace cube2048 {

PlatePass::Program::Program(std::string_view definitions)
    : object(GlObject::program(assets::plate_vert(),
                               std::string(definitions).append(assets::plate_frag()))),
      viewport_uniform(glGetUniformLocation(object.name(), "u_viewport")) {
    glUseProgram(object.name());
    glUniform2f(glGetUniformLocation(object.name(), "u_label_size"), LabelAtlas::width,
                LabelAtlas::height);
}

PlatePass::PlatePass() {
    glBindVertexArray(vertex_array_.name());
    glBindBuffer(GL_ARRAY_BUFFER, instance_buffer_.name());
    for (GLuint location = 0; location < std::tuple_size_v<Instance>; ++location) {
        enable_float_attribute(location, 4, sizeof(Instance), location * sizeof(glm::vec4));
        glVertexAttribDivisor(location, 1);
    }
    glBindTexture(GL_TEXTURE_2D_ARRAY, labels_.name());
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_R8, LabelAtlas::width, LabelAtlas::height,
                 atlas_.layers(), 0, GL_RED, GL_UNSIGNED_BYTE, atlas_.texels().data());
    atlas_.drop_texels();
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

PlatePass::Instance PlatePass::pack(const Plate& plate) const {
    const LabelAtlas::Entry label = atlas_.entry(plate.label);
    const glm::vec2 label_axis = plate.label_angle == 0 ? glm::vec2(1, 0)
                                                        : glm::vec2(std::cos(plate.label_angle),
                                                                    std::sin(plate.label_angle));
    return {
        {{plate.patch.centre, plate.radius},
         {plate.patch.right, plate.softness},
         {plate.patch.down, plate.bevel},
         {plate.extent, plate.base},
         {plate.fill.r, plate.fill.g, plate.fill.b, plate.fill.a},
         {plate.light, label_axis * label.texels_per_unit / plate.label_size},
         {plate.ink.r, plate.ink.g, plate.ink.b, plate.ink.a},
         {label.layer, 0.5F - plate.ink_weight * label.texels_per_unit / (2 * LabelAtlas::spread),
          plate.hole, 0}}};
}

void PlatePass::begin(glm::vec2 size) {
    glBindTexture(GL_TEXTURE_2D_ARRAY, labels_.name());
    glBindVertexArray(vertex_array_.name());
    glBindBuffer(GL_ARRAY_BUFFER, instance_buffer_.name());
    if (std::exchange(size_, size) != size) {
        for (const Program* program : {&ground_, &relief_}) {
            glUseProgram(program->object.name());
            glUniform2f(program->viewport_uniform, size.x, size.y);
        }
    }
}

void PlatePass::draw(std::span<const Plate> plates, Finish finish) {
    instances_.resize(plates.size());
    std::ranges::transform(plates, instances_.begin(),
                           [this](const Plate& plate) { return pack(plate); });
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(std::span(instances_).size_bytes()),
                 instances_.data(), GL_STREAM_DRAW);
    glUseProgram((finish == Finish::Ground ? ground_ : relief_).object.name());
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, finish == Finish::Ground ? 10 : 4,
                          static_cast<GLsizei>(instances_.size()));
}

}  // namespace cube2048
