#include "render/camera.hpp"

#include <glm/gtc/quaternion.hpp>

namespace cube2048 {
namespace {

/// Far enough that the side faces stay wide enough to read.
constexpr float eye_distance = 12;

}  // namespace

Camera::Camera(glm::vec2 centre, float unit, glm::quat rotation)
    : centre_(centre), unit_(unit), rotation_(glm::mat3_cast(rotation)) {}

Camera Camera::turned(glm::quat rotation) const {
    Camera camera = *this;
    camera.rotation_ *= glm::mat3_cast(rotation);
    return camera;
}

glm::vec3 Camera::eye() const { return to_world({0, 0, eye_distance}); }

glm::vec3 Camera::homogeneous(glm::vec3 world, float weight) const {
    const glm::vec3 view = rotation_ * world;
    const float w = weight - view.z / eye_distance;
    return {centre_ * w + unit_ * glm::vec2(view.x, -view.y), w};
}

glm::vec2 Camera::project(glm::vec3 point) const { return patch(point, {}, {}).pixel(); }

Patch Camera::patch(glm::vec3 centre, glm::vec3 right, glm::vec3 down) const {
    return {homogeneous(centre, 1), homogeneous(right, 0), homogeneous(down, 0)};
}

std::optional<CubeHit> Camera::pick_cube(glm::vec2 pixel) const {
    const glm::vec2 offset = (pixel - centre_) / unit_;
    const glm::vec3 origin = eye();
    const glm::vec3 ray = to_world({offset.x, -offset.y, -eye_distance});
    for (int axis = 0; axis < 3; ++axis) {
        // Only a face that looks at the eye can be the one hit.
        const float side = origin[axis] > 0 ? 1 : -1;
        if (origin[axis] * side <= 1 || ray[axis] * side >= 0) {
            continue;
        }
        const glm::vec3 point = origin + ray * ((side - origin[axis]) / ray[axis]);
        if (std::abs(point[(axis + 1) % 3]) <= 1 && std::abs(point[(axis + 2) % 3]) <= 1) {
            CubeHit hit{point, {}};
            hit.normal[axis] = static_cast<int>(side);
            return hit;
        }
    }
    return std::nullopt;
}

}  // namespace cube2048
