#include "render/colour.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace cube2048 {
namespace {

float from_linear(float light) {
    return light <= 0.0031308F ? 12.92F * light : 1.055F * std::pow(light, 1 / 2.4F) - 0.055F;
}

/// With the matrices that define Oklab.
std::array<float, 3> linear_from_oklab(float lightness, float a, float b) {
    const auto cubed = [](float root) { return root * root * root; };
    const float l = cubed(lightness + 0.3963378F * a + 0.2158038F * b);
    const float m = cubed(lightness - 0.1055613F * a - 0.0638542F * b);
    const float s = cubed(lightness - 0.0894842F * a - 1.2914855F * b);
    return {4.0767417F * l - 3.3077116F * m + 0.2309699F * s,
            -1.2684380F * l + 2.6097574F * m - 0.3413194F * s,
            -0.0041961F * l - 0.7034186F * m + 1.7076147F * s};
}

float luminance(Colour colour) {
    return 0.2126F * to_linear(colour.r) + 0.7152F * to_linear(colour.g) +
           0.0722F * to_linear(colour.b);
}

}  // namespace

Colour oklch(float lightness, float chroma, float hue) {
    const float angle = hue * std::numbers::pi_v<float> / 180;
    for (;; chroma *= 0.92F) {
        const auto light =
            linear_from_oklab(lightness, chroma * std::cos(angle), chroma * std::sin(angle));
        if (const auto [least, most] = std::ranges::minmax(light); least >= 0 && most <= 1.001F) {
            return {from_linear(light[0]), from_linear(light[1]), from_linear(light[2])};
        }
    }
}

float to_linear(float channel) {
    return channel <= 0.04045F ? channel / 12.92F : std::pow((channel + 0.055F) / 1.055F, 2.4F);
}

float contrast(Colour one, Colour other) {
    const float a = luminance(one) + 0.05F;
    const float b = luminance(other) + 0.05F;
    return std::max(a, b) / std::min(a, b);
}

}  // namespace cube2048
