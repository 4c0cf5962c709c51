#pragma once

#include <array>
#include <cstdint>

struct ImFont;

namespace cube2048 {

/// The overlay's whole type scale.
enum class Type : std::uint8_t { Body, Strong, Caption, Heading };

class Fonts {
public:
    /// Bakes the fonts afresh if the scale has changed. Not during a pass.
    void fit(float scale);

    /// The next `fit` bakes them afresh, as a new graphics context needs.
    void forget() { scale_ = 0; }

    ImFont* font(Type type) const { return fonts_[static_cast<int>(type)]; }
    /// The height of a line, in pixels.
    float size(Type type) const;

private:
    std::array<ImFont*, 4> fonts_{};
    float scale_ = 0;
};

}  // namespace cube2048
