#pragma once

#include <glm/ext/quaternion_float.hpp>
#include <glm/mat3x3.hpp>
#include <optional>

#include "render/scene.hpp"

namespace cube2048 {

/// Where a ray meets the cube that spans -1 to 1.
struct CubeHit {
    glm::vec3 point;
    glm::ivec3 normal;
};

/// Looks at the origin through a long lens, with the world rotated by `rotation`.
class Camera {
public:
    /// A length of 1 at the origin covers `unit` pixels.
    Camera(glm::vec2 centre, float unit, glm::quat rotation);

    /// This camera, with the world first rotated by `rotation`.
    Camera turned(glm::quat rotation) const;

    float unit() const { return unit_; }
    glm::vec3 eye() const;
    /// A direction relative to the screen (x right, y up, z out), as a direction in the world.
    glm::vec3 to_world(glm::vec3 direction) const { return direction * rotation_; }

    glm::vec2 project(glm::vec3 point) const;
    Patch patch(glm::vec3 centre, glm::vec3 right, glm::vec3 down) const;
    std::optional<CubeHit> pick_cube(glm::vec2 pixel) const;

private:
    /// `weight` is 1 for a point and 0 for a direction.
    glm::vec3 homogeneous(glm::vec3 world, float weight) const;

    glm::vec2 centre_;
    float unit_;
    glm::mat3 rotation_;
};

}  // namespace cube2048
