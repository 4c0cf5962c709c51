#include "app/play/stage/picking.hpp"

#include <algorithm>

#include "app/play/stage/space.hpp"
#include "cube2048/geometry.hpp"

namespace cube2048 {
namespace {

/// How much of its slot in the net a face's cells take.
constexpr float net_face_share = 0.88F;

Patch net_slot_patch(const Layout& layout, glm::vec2 slot) {
    const float side = layout.net_face_side();
    return Patch::on_screen(layout.net_slot_centre(slot), side / 2 * net_face_share);
}

/// A pixel in a patch's own units. Exact for flat patches, and near enough for small ones.
glm::vec2 local_point(const Patch& patch, glm::vec2 pixel) {
    const glm::vec2 origin = patch.pixel();
    const glm::mat2 axes(patch.moved({1, 0}).pixel() - origin,
                         patch.moved({0, 1}).pixel() - origin);
    return glm::inverse(axes) * (pixel - origin);
}

Cell cell_on_face(Shape shape, Face face, glm::vec2 point) {
    const auto line = [&](float offset) {
        const auto index = static_cast<int>((offset + 1) / 2 * static_cast<float>(shape.size));
        return std::clamp(index, 0, shape.size - 1);
    };
    return shape.cell({face, line(point.y), line(point.x)});
}

}  // namespace

Patch face_patch(const Camera& camera, Face face) {
    const FaceFrame frame = frame_of(face);
    return camera.patch(to_glm(frame.normal), to_glm(frame.right), to_glm(frame.down));
}

Patch net_face_patch(const Stage& stage, const Layout& layout, Face body) {
    const FacePose pose = stage.orientation().face(body);
    return net_slot_patch(layout, pose.slot)
        .moved(stage.shake_of(body))
        .turned(-pose.upright)
        .scaled(pose.scale);
}

Patch cell_patch(const Patch& face, Shape shape, Cell cell) {
    return face.moved(cell_offset(shape, cell)).scaled(1 / static_cast<float>(shape.size));
}

std::vector<Patch> cell_views(const Stage& stage, const Layout& layout, Cell cell) {
    const Face face = stage.shape().place(cell).face;
    const auto upright = [&](const Patch& whole) {
        return cell_patch(whole, stage.shape(), cell)
            .turned(stage.orientation().face(face).upright);
    };
    std::vector<Patch> views;
    if (const Camera camera = stage.camera(layout); faces_the_eye(camera, face)) {
        views.push_back(upright(face_patch(camera, face)));
    }
    if (!layout.net.is_empty()) {
        views.push_back(upright(net_face_patch(stage, layout, face)));
    }
    return views;
}

bool faces_the_eye(const Camera& camera, Face face) {
    return glm::dot(camera.eye(), to_glm(frame_of(face).normal)) > 1;
}

bool offers_arrows(const Stage& stage) {
    return stage.attention.offers_moves && !stage.attention.chosen && !stage.shattering();
}

bool has_slide_buttons(const Stage& stage, const Layout& layout) {
    return offers_arrows(stage) &&
           (stage.shape().is_cube() ? layout.net.is_empty() : !layout.touch);
}

Patch slide_button_patch(const Stage& stage, const Layout& layout, Direction direction) {
    const glm::vec2 heading = heading_of(direction);
    // On a cube it sits in the gap between two faces' tiles, which narrows as the cube grows.
    const float gap = stage.shape().is_cube()
                          ? 0.16F / static_cast<float>(std::max(stage.shape().size, 3))
                          : 0.056F;
    // A finger needs more, as far as the numbers leave room.
    const float half_width =
        layout.touch ? std::clamp(7 * layout.scale / layout.board_unit, gap, 1.5F * gap) : gap;
    // It grows away from the top and right faces, whose numbers come close to the edge.
    const bool meets_a_face = direction == Direction::Up || direction == Direction::Right;
    const float reach =
        stage.shape().is_cube() ? 0.995F + (half_width - gap) * (meets_a_face ? -1.F : 1.F) : 1.13F;
    return face_patch(stage.resting_camera(layout), Face::Front)
        .moved(heading * reach)
        .turned(std::atan2(heading.y, heading.x))
        .scaled(half_width);
}

Cell cell_at(Shape shape, const CubeHit& hit) {
    const Face face = face_towards({hit.normal.x, hit.normal.y, hit.normal.z});
    const FaceFrame frame = frame_of(face);
    return cell_on_face(
        shape, face,
        {glm::dot(hit.point, to_glm(frame.right)), glm::dot(hit.point, to_glm(frame.down))});
}

std::optional<Cell> pick_cell(const Stage& stage, const Layout& layout, glm::vec2 pixel) {
    const Shape shape = stage.shape();
    if (const auto seen = pick_net_face(layout, pixel)) {
        const glm::vec2 point = local_point(net_slot_patch(layout, net_slot(*seen)), pixel);
        return Geometry::of(shape).to_body(stage.hold(), cell_on_face(shape, *seen, point));
    }
    const auto hit = stage.camera(layout).pick_cube(pixel);
    return hit ? std::optional(cell_at(shape, *hit)) : std::nullopt;
}

std::optional<CubeHit> pick_grip(const Stage& stage, const Layout& layout, glm::vec2 pixel) {
    constexpr float near_miss = 9;
    const Camera camera = stage.camera(layout);
    if (const auto hit = camera.pick_cube(pixel)) {
        return hit;
    }
    const glm::vec2 inwards = glm::normalize(camera.project({}) - pixel);
    return layout.mat.contains(pixel)
               ? std::nullopt
               : camera.pick_cube(pixel + inwards * near_miss * layout.scale);
}

std::optional<Direction> pick_pad_arrow(const Layout& layout, glm::vec2 pixel) {
    const Rect pad = layout.thumb_pad();
    return pad.contains(pixel) ? std::optional(direction_of((pixel - pad.centre()) / pad.size()))
                               : std::nullopt;
}

std::optional<Face> pick_net_face(const Layout& layout, glm::vec2 pixel) {
    const glm::vec2 slot_size(layout.net_face_side());
    for (const Face seen : all_faces) {
        if (Rect::around(layout.net_slot_centre(net_slot(seen)), slot_size).contains(pixel)) {
            return seen;
        }
    }
    return std::nullopt;
}

std::optional<Direction> pick_slide_button(const Stage& stage, const Layout& layout,
                                           glm::vec2 pixel) {
    constexpr float slack = 0.4F;
    for (const Direction direction : all_directions) {
        const glm::vec2 point =
            glm::abs(local_point(slide_button_patch(stage, layout, direction), pixel));
        if (has_slide_buttons(stage, layout) &&
            glm::all(glm::lessThan(point, slide_button_extent + slack))) {
            return direction;
        }
    }
    return std::nullopt;
}

}  // namespace cube2048
