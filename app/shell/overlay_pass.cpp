#include "app/shell/overlay_pass.hpp"

#include <imgui.h>
#include <imgui_impl_opengl3.h>

#include <bit>
#include <cstdint>
#include <glm/common.hpp>
#include <glm/vec2.hpp>
#include <utility>

#include "render/assets.hpp"

namespace cube2048 {
namespace {

constexpr GLenum index_type = sizeof(ImDrawIdx) == 2 ? GL_UNSIGNED_SHORT : GL_UNSIGNED_INT;

/// Since 1.92, ImGui's textures change between frames.
void update_textures([[maybe_unused]] const ImDrawData& drawing) {
#if IMGUI_VERSION_NUM >= 19200
    for (ImTextureData* texture : *drawing.Textures) {
        if (texture->Status != ImTextureStatus_OK) {
            ImGui_ImplOpenGL3_UpdateTexture(texture);
        }
    }
#endif
}

template <class Element>
void fill_buffer(GLenum target, const ImVector<Element>& elements) {
    glBufferData(target, elements.size_in_bytes(), elements.Data, GL_STREAM_DRAW);
}

/// Moving the attributes stands in for a base vertex, which WebGL lacks.
void start_at_vertex(std::size_t vertex) {
    constexpr std::size_t stride = sizeof(ImDrawVert);
    enable_float_attribute(0, 2, stride, vertex * stride + offsetof(ImDrawVert, pos));
    enable_float_attribute(1, 2, stride, vertex * stride + offsetof(ImDrawVert, uv));
    glEnableVertexAttribArray(2);
    glVertexAttribPointer(2, 4, GL_UNSIGNED_BYTE, GL_TRUE, stride,
                          std::bit_cast<const void*>(vertex * stride + offsetof(ImDrawVert, col)));
}

/// Each call into a browser costs, so only what differs from the command `before` is set.
void draw_command(const ImDrawCmd& command, const ImDrawCmd* before, float height) {
    const ImVec4 clip = command.ClipRect;
    const glm::ivec2 size = glm::max(glm::vec2(clip.z - clip.x, clip.w - clip.y), 0.F);
    glScissor(static_cast<GLint>(clip.x), static_cast<GLint>(height - clip.w), size.x, size.y);
    if (before == nullptr || before->GetTexID() != command.GetTexID()) {
        // An ID is a pointer in some versions and a number in others.
        glBindTexture(GL_TEXTURE_2D, static_cast<GLuint>(std::uintptr_t(command.GetTexID())));
    }
    if (command.VtxOffset != 0) {
        start_at_vertex(command.VtxOffset);
    }
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(command.ElemCount), index_type,
                   std::bit_cast<const void*>(command.IdxOffset * sizeof(ImDrawIdx)));
    if (command.VtxOffset != 0) {
        start_at_vertex(0);
    }
}

}  // namespace

OverlayPass::OverlayPass()
    : program_(GlObject::program(assets::overlay_vert(), assets::overlay_frag())),
      viewport_uniform_(glGetUniformLocation(program_.name(), "u_viewport")) {}

void OverlayPass::upload(const ImDrawData& drawing) {
    update_textures(drawing);
    glUseProgram(program_.name());
    glUniform2f(viewport_uniform_, drawing.DisplaySize.x, drawing.DisplaySize.y);
    for (int i = 0; i < drawing.CmdListsCount; ++i) {
        const bool is_new = i == std::ssize(lists_);
        const Buffers& buffers = is_new ? lists_.emplace_back() : lists_[i];
        glBindVertexArray(buffers.vertex_array.name());
        glBindBuffer(GL_ARRAY_BUFFER, buffers.vertices.name());
        if (is_new) {
            glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers.indices.name());
            start_at_vertex(0);
        }
        fill_buffer(GL_ARRAY_BUFFER, drawing.CmdLists[i]->VtxBuffer);
        fill_buffer(GL_ELEMENT_ARRAY_BUFFER, drawing.CmdLists[i]->IdxBuffer);
    }
}

int OverlayPass::draw(const ImDrawData& drawing) {
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glEnable(GL_SCISSOR_TEST);
    glUseProgram(program_.name());
    int calls = 0;
    for (int i = 0; i < drawing.CmdListsCount; ++i) {
        glBindVertexArray(lists_[i].vertex_array.name());
        glBindBuffer(GL_ARRAY_BUFFER, lists_[i].vertices.name());
        const ImDrawCmd* before = nullptr;
        for (const ImDrawCmd& command : drawing.CmdLists[i]->CmdBuffer) {
            draw_command(command, std::exchange(before, &command), drawing.DisplaySize.y);
            ++calls;
        }
    }
    glDisable(GL_SCISSOR_TEST);
    return calls;
}

}  // namespace cube2048
