#include "render/renderer.hpp"

namespace cube2048 {

int Renderer::draw(const Scene& scene) {
    glViewport(0, 0, static_cast<GLsizei>(scene.size.x), static_cast<GLsizei>(scene.size.y));
    backdrop_.draw(scene.backdrop, scene.size);
    if (scene.plates.empty()) {
        return 1;
    }
    plates_.draw(scene.plates, scene.size);
    return 2;
}

}  // namespace cube2048
