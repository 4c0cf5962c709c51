#pragma once

#include <glm/vec2.hpp>

namespace cube2048 {

/// In pixels from the top left.
struct Rect {
    glm::vec2 min;
    glm::vec2 max;

    static Rect around(glm::vec2 centre, glm::vec2 size) {
        return {centre - size / 2.F, centre + size / 2.F};
    }

    glm::vec2 size() const { return max - min; }
    glm::vec2 centre() const { return (min + max) / 2.F; }
    bool is_empty() const { return max.x <= min.x || max.y <= min.y; }
    bool contains(glm::vec2 point) const {
        return point.x >= min.x && point.x < max.x && point.y >= min.y && point.y < max.y;
    }

    friend bool operator==(const Rect&, const Rect&) = default;
};

}  // namespace cube2048
