#include "app/desktop/window_icon.hpp"

#include <GLFW/glfw3.h>
#include <stb_image.h>

#include <memory>
#include <string_view>
#include <vector>

namespace cube2048 {

#if CUBE2048_HAS_ICON

namespace assets {
std::string_view icon_32();
std::string_view icon_128();
}  // namespace assets

void set_window_icon(GLFWwindow* window) {
    std::vector<std::unique_ptr<stbi_uc, void (*)(void*)>> pixels;
    std::vector<GLFWimage> images;
    for (const std::string_view png : {assets::icon_32(), assets::icon_128()}) {
        GLFWimage image{};
        image.pixels = stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(png.data()),
                                             static_cast<int>(png.size()), &image.width,
                                             &image.height, nullptr, STBI_rgb_alpha);
        if (image.pixels != nullptr) {
            pixels.emplace_back(image.pixels, stbi_image_free);
            images.push_back(image);
        }
    }
    glfwSetWindowIcon(window, static_cast<int>(images.size()), images.data());
}

#else

void set_window_icon(GLFWwindow* /*window*/) {}

#endif

}  // namespace cube2048
