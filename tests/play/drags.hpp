#pragma once

#include <stdexcept>

#include "cube2048/coach.hpp"
#include "cube2048/geometry.hpp"
#include "tests/play/table.hpp"

namespace cube2048::test {

/// One press, drag and release, in pixels.
struct Drag {
    glm::vec2 from;
    glm::vec2 to;
};

/// Along the advised face of the net, the way that its tiles should go.
inline Drag swipe_for(const Table& table, FaceSlide slide) {
    const Patch face = net_face_patch(table.stage, table.layout, slide.face());
    return {face.moved(slide.heading() * -0.4F).pixel(),
            face.moved(slide.heading() * 0.4F).pixel()};
}

/// From a tile of the layer that is in sight, the way that it should go.
inline Drag drag_for(const Table& table, Move seen_twist) {
    const Shape shape = table.stage.shape();
    const Camera camera = table.stage.resting_camera(table.layout);
    for (const Face face : {Face::Right, Face::Up}) {
        const Vector normal = frame_of(face).normal;
        for (const Carry carry : Geometry::of(shape).carries(seen_twist)) {
            const Patch cell = cell_patch(face_patch(camera, face), shape, carry.from);
            if (shape.place(carry.from).face == face && normal.along(seen_twist.axis()) == 0 &&
                !pick_slide_button(table.stage, table.layout, cell.pixel())) {
                const glm::vec2 heading =
                    within(face, rotated(normal, seen_twist.axis(), seen_twist.spin()));
                const glm::vec2 along =
                    glm::normalize(cell.moved(heading * 0.1F).pixel() - cell.pixel());
                return {cell.pixel(), cell.pixel() + along * camera.unit() * 1.2F};
            }
        }
    }
    throw std::logic_error("no tile of the layer is in sight");
}

inline Drag drag_for(const Table& table, const Advice& advice) {
    const Geometry& geometry = Geometry::of(table.stage.shape());
    return advice.move.is_slide()
               ? swipe_for(table, {advice.hold, advice.move.direction()})
               : drag_for(table, geometry.to_seen(table.stage.hold(),
                                                  geometry.to_body(advice.hold, advice.move)));
}

}  // namespace cube2048::test
