#include "render/renderer.hpp"

namespace cube2048 {

int Renderer::draw(const Scene& scene) {
    glViewport(0, 0, static_cast<GLsizei>(scene.size.x), static_cast<GLsizei>(scene.size.y));
    backdrop_.draw(scene.backdrop, scene.size);
    return 1 + plates_.draw(scene.tiers, scene.size);
}

}  // namespace cube2048
