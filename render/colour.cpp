#include "render/colour.hpp"

#include <algorithm>
#include <cmath>

namespace cube2048 {
namespace {

float luminance(Colour colour) {
    return 0.2126F * to_linear(colour.r) + 0.7152F * to_linear(colour.g) +
           0.0722F * to_linear(colour.b);
}

}  // namespace

float to_linear(float channel) {
    return channel <= 0.04045F ? channel / 12.92F : std::pow((channel + 0.055F) / 1.055F, 2.4F);
}

float contrast(Colour one, Colour other) {
    const float a = luminance(one) + 0.05F;
    const float b = luminance(other) + 0.05F;
    return std::max(a, b) / std::min(a, b);
}

}  // namespace cube2048
