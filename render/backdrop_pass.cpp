#include "render/backdrop_pass.hpp"

#include <cstddef>
#include <span>

#include "render/assets.hpp"

namespace cube2048 {

BackdropPass::BackdropPass()
    : program_(GlObject::program(assets::backdrop_vert(), assets::backdrop_frag())) {
    glBindVertexArray(vertex_array_.name());
    glBindBuffer(GL_ARRAY_BUFFER, points_.name());
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, corners_.name());
    enable_float_attribute(0, 2, sizeof(MeshPoint), offsetof(MeshPoint, position));
    enable_float_attribute(1, 4, sizeof(MeshPoint), offsetof(MeshPoint, colour));
}

void BackdropPass::draw(const Backdrop& backdrop, glm::vec2 size) {
    glBindVertexArray(vertex_array_.name());
    if (backdrop != backdrop_ || size != size_) {
        backdrop_ = backdrop;
        size_ = size;
        Mesh mesh = landscape_mesh(backdrop, {{0, 0}, size});
        for (MeshPoint& point : mesh.points) {
            point.position /= size;
        }
        const auto fill = [](GLenum target, auto elements) {
            glBufferData(target, static_cast<GLsizeiptr>(elements.size_bytes()), elements.data(),
                         GL_STATIC_DRAW);
        };
        glBindBuffer(GL_ARRAY_BUFFER, points_.name());
        fill(GL_ARRAY_BUFFER, std::span(mesh.points));
        fill(GL_ELEMENT_ARRAY_BUFFER, std::span(mesh.corners));
        corner_count_ = static_cast<GLsizei>(mesh.corners.size());
    }
    glUseProgram(program_.name());
    glDrawElements(GL_TRIANGLES, corner_count_, GL_UNSIGNED_SHORT, nullptr);
}

}  // namespace cube2048
