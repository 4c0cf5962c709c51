#pragma once

#include <cmath>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <vector>

#include "render/colour.hpp"
#include "render/label.hpp"
#include "render/scenery.hpp"

namespace cube2048 {

/// A plane as it appears on screen: an origin and two axes, in homogeneous pixels (xw, yw, w).
/// Flat and perspective drawing share this one form.
struct Patch {
    glm::vec3 centre{0, 0, 1};
    glm::vec3 right{1, 0, 0};
    glm::vec3 down{0, 1, 0};

    /// Facing the viewer, with axes `unit` pixels long.
    static Patch on_screen(glm::vec2 pixel, float unit) {
        return {{pixel, 1}, {unit, 0, 0}, {0, unit, 0}};
    }

    glm::vec2 pixel() const { return glm::vec2(centre) / centre.z; }

    Patch moved(glm::vec2 by) const { return {centre + right * by.x + down * by.y, right, down}; }
    Patch scaled(float factor) const { return {centre, right * factor, down * factor}; }
    Patch stretched(glm::vec2 by) const { return {centre, right * by.x, down * by.y}; }
    /// Clockwise.
    Patch turned(float radians) const {
        const float cosine = std::cos(radians);
        const float sine = std::sin(radians);
        return {centre, right * cosine + down * sine, down * cosine - right * sine};
    }

    friend bool operator==(const Patch&, const Patch&) = default;
};

/// The one thing that scenes are made of: a rounded rectangle. Lengths are in its patch's units.
struct Plate {
    Patch patch;
    Colour fill;
    /// Half the width and height.
    glm::vec2 extent{1, 1};
    float radius = 0.25F;
    /// How far the edge blurs.
    float softness = 0;
    /// The width of the rim that catches the light, at most `radius`.
    float bevel = 0;
    /// Towards the light; its length is the strength.
    glm::vec2 light;
    /// Where the foot of a raised plate shows. The gap becomes its side wall.
    glm::vec2 base;
    Label label;
    /// Clockwise, in radians.
    float label_angle = 0;
    /// As a share of a tile's usual number.
    float label_size = 1;
    /// It lies over the fill, so on a clear plate the label shows alone.
    Colour ink;
    /// How far the label's outline is pushed outwards, up to a quarter either way.
    float ink_weight = 0;
    /// Half the side of a square in its middle that is left out, since something will hide it. Only
    /// ground can have one.
    float hole = 0;

    friend bool operator==(const Plate&, const Plate&) = default;
};

/// A plate that shows only a shape.
inline Plate cutout_plate(const Patch& patch, Cutout cutout, Colour colour, float weight = 0) {
    return {.patch = patch,
            .fill = colour.faded(0),
            .extent = glm::vec2(cutout_reach),
            .label = {.cutout = cutout},
            .ink = colour,
            .ink_weight = weight};
}

/// Plates from back to front. All of the ground lies under all of the relief.
struct Tier {
    /// Drawn with no number and no wall, which is much cheaper.
    std::vector<Plate> ground;
    std::vector<Plate> relief;
};

struct Scene {
    glm::vec2 size;
    Backdrop backdrop;
    /// Ground that lies on the backdrop, under every tier.
    std::vector<Plate> shadows;
    /// From back to front.
    std::vector<Tier> tiers;
};

}  // namespace cube2048
