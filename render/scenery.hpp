#pragma once

#include <array>
#include <cstdint>
#include <glm/vec2.hpp>
#include <vector>

#include "render/colour.hpp"
#include "render/landscape.hpp"
#include "render/rect.hpp"

namespace cube2048 {

struct Scenery {
    Landscape landscape = Landscape::Hills;
    Colour zenith;
    Colour horizon;
    /// The great disc behind the board: a sun or a moon.
    Colour disc;
    /// Clouds by day, and stars by night.
    Colour sky_marks;
    bool is_night = false;
    /// From the farthest to the one that the board stands on.
    std::array<Colour, 3> ridges;
    /// What that last one fades to, at the foot of the picture.
    Colour ground;

    friend bool operator==(const Scenery&, const Scenery&) = default;
};

/// Scenery as it is framed. Lengths are in pixels.
struct Backdrop {
    Scenery scenery;
    /// What it is arranged round: the middle of the board, and half its side.
    glm::vec2 focus;
    float unit = 1;
    /// The disc and the stars keep below this, clear of the figures at the top.
    float ceiling = 0;

    friend bool operator==(const Backdrop&, const Backdrop&) = default;
};

struct MeshPoint {
    glm::vec2 position;
    Colour colour;
};

/// Triangles from back to front, which cover `area` and may reach past it. Their edges fade out
/// over a pixel.
struct Mesh {
    std::vector<MeshPoint> points;
    std::vector<std::uint16_t> corners;
};

Mesh landscape_mesh(const Backdrop& backdrop, Rect area);

}  // namespace cube2048
