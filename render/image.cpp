#include "render/image.hpp"

#include <stb_image_write.h>

#include <algorithm>
#include <stdexcept>

#include "render/gl.hpp"

namespace cube2048 {

Image Image::capture(glm::ivec2 size) {
    Image image;
    image.size_ = size;
    const std::ptrdiff_t stride = size.x * channels;
    image.bytes_.resize(stride * size.y);
    glReadPixels(0, 0, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, image.bytes_.data());
    // OpenGL counts rows from the bottom.
    for (int y = 0; y < size.y / 2; ++y) {
        const auto row = image.bytes_.begin() + y * stride;
        std::swap_ranges(row, row + stride, image.bytes_.end() - (y + 1) * stride);
    }
    return image;
}

Colour Image::at(glm::ivec2 pixel) const {
    const std::size_t first = (std::size_t{1} * pixel.y * size_.x + pixel.x) * channels;
    return rgb(bytes_.at(first) << 16 | bytes_.at(first + 1) << 8 | bytes_.at(first + 2));
}

std::string Image::to_png() const {
    std::string png;
    const auto append = [](void* out, void* data, int size) {
        static_cast<std::string*>(out)->append(static_cast<const char*>(data), size);
    };
    if (stbi_write_png_to_func(append, &png, size_.x, size_.y, channels, bytes_.data(), 0) == 0) {
        throw std::runtime_error("the picture could not be encoded as PNG");
    }
    return png;
}

}  // namespace cube2048
