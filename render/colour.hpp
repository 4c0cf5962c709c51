#pragma once

#include <cstdint>

namespace cube2048 {

/// sRGB with straight alpha, each from 0 to 1.
struct Colour {
    float r = 0;
    float g = 0;
    float b = 0;
    float a = 1;

    constexpr Colour faded(float opacity) const { return {r, g, b, a * opacity}; }
    constexpr Colour shaded(float light) const { return {r * light, g * light, b * light, a}; }
    friend constexpr bool operator==(Colour, Colour) = default;
};

constexpr Colour rgb(std::uint32_t hex) {
    return {static_cast<float>(hex >> 16 & 0xff) / 255, static_cast<float>(hex >> 8 & 0xff) / 255,
            static_cast<float>(hex & 0xff) / 255};
}

constexpr Colour mix(Colour from, Colour to, float t) {
    return {from.r + (to.r - from.r) * t, from.g + (to.g - from.g) * t,
            from.b + (to.b - from.b) * t, from.a + (to.a - from.a) * t};
}

/// By perceived lightness from 0 to 1, chroma, and hue in degrees. Any hue at one lightness has
/// nearly the same contrast. A chroma that sRGB lacks is lowered.
Colour oklch(float lightness, float chroma, float hue);

/// An sRGB channel as linear light.
float to_linear(float channel);

/// The WCAG contrast ratio, from 1 to 21.
float contrast(Colour one, Colour other);

}  // namespace cube2048
