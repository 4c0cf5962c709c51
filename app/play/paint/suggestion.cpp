#include "app/play/paint/painting.hpp"
#include "app/play/stage/picking.hpp"
#include "app/play/stage/space.hpp"
#include "cube2048/geometry.hpp"

namespace cube2048 {
namespace {

/// A straight run across a body face, in the face's own units.
struct FaceArrow {
    Face face;
    glm::vec2 middle;
    glm::vec2 heading;
    /// A slide is a row of chevrons, so that it is not taken for a line to drag along.
    bool slide = false;
};

void paint_arrow(Painting& painting, std::span<const glm::vec2> path, float width,
                 bool shaft = true) {
    const glm::vec2 tip = path.back();
    const glm::vec2 back = glm::normalize(path[path.size() - 2] - tip) * width * 2.1F;
    const glm::vec2 side(-back.y * 0.85F, back.x * 0.85F);
    // The outline keeps it clear of a tile of any colour.
    for (const bool outline : {true, false}) {
        const Colour colour = outline ? painting.theme.on_accent : painting.theme.accent;
        const float thickness = outline ? width * 1.3F + 2 : width;
        for (std::size_t i = 1; shaft && i < path.size(); ++i) {
            painting.raise(stroke(path[i - 1], path[i], thickness, colour));
        }
        painting.raise(stroke(tip + back + side, tip, thickness, colour));
        painting.raise(stroke(tip + back - side, tip, thickness, colour));
    }
}

/// Arrows run beside the numbers and not over them.
std::vector<FaceArrow> face_arrows(const Stage& stage, Hold hold, Move move) {
    const Shape shape = stage.shape();
    const float half_cell = 1 / static_cast<float>(shape.size);
    const auto aside = [&](Face face, glm::vec2 heading) {
        const float upright = stage.orientation().face(face).upright;
        const glm::vec2 across(std::cos(upright), std::sin(upright));
        return std::abs(glm::dot(heading, across)) > 0.7F ? glm::vec2(-across.y, across.x) : across;
    };
    if (move.is_slide()) {
        const Face face = hold.to_body(Face::Front);
        const glm::ivec2 seen = heading_of(move.direction());
        const glm::vec2 heading = within(face, hold.to_body(Vector{seen.x, -seen.y, 0}));
        return {
            {face, aside(face, heading) * (shape.size % 2 == 0 ? 0 : half_cell), heading, true}};
    }
    const Move twist = Geometry::of(shape).to_body(hold, move);
    const float depth = 1 - static_cast<float>(2 * twist.layer() + 1) * half_cell;
    std::vector<FaceArrow> arrows;
    for (const Face face : all_faces) {
        const Vector normal = frame_of(face).normal;
        if (normal.along(twist.axis()) == 0) {
            const glm::vec2 heading = within(face, rotated(normal, twist.axis(), twist.spin()));
            const glm::vec2 lane = within(face, unit(twist.axis())) * depth;
            arrows.push_back({face, lane + aside(face, heading) * half_cell * 0.78F, heading});
        }
    }
    return arrows;
}

void paint_face_arrow(Painting& painting, const Patch& face, const FaceArrow& arrow, float width) {
    const auto at = [&](float along) {
        return face.moved(arrow.middle + arrow.heading * along).pixel();
    };
    if (!arrow.slide) {
        paint_arrow(painting, std::array{at(-0.76F), at(0.76F)}, width);
        return;
    }
    for (const float tip : {-0.2F, 0.06F, 0.32F}) {
        paint_arrow(painting, std::array{at(tip - 0.1F), at(tip)}, width * 1.15F, false);
    }
}

/// An arc round the outside of the cube: below it, to its left, or at its corner for a roll.
void paint_turn_arrow(Painting& painting, Move turn) {
    const Camera camera = painting.stage.resting_camera(painting.layout);
    const glm::vec3 middle = turn.axis() == Axis::Y   ? glm::vec3(-0.05F, -0.93F, 1.42F)
                             : turn.axis() == Axis::X ? glm::vec3(-1.0F, 0.1F, 1.45F)
                                                      : glm::vec3(-1.13F, 1.13F, 1);
    std::array<glm::vec2, 11> path;
    for (std::size_t i = 0; i < path.size(); ++i) {
        const float along = static_cast<float>(i) / (path.size() - 1) - 0.5F;
        path[i] = camera.project(rotation_of(turn, along * 0.66F) * middle);
    }
    paint_arrow(painting, path, camera.unit() * 0.042F);
}

}  // namespace

void paint_suggestion(Painting& painting, const Suggestion& suggestion) {
    const Stage& stage = painting.stage;
    if (painting.pose.layer || stage.orientation().is_dragged()) {
        return;
    }
    Hold hold = stage.hold();
    for (const Move turn : suggestion.turns) {
        hold = hold.after(turn);
    }
    if (!suggestion.turns.empty()) {
        paint_turn_arrow(painting, suggestion.turns.front());
    }
    if (!suggestion.move) {
        return;
    }
    const Camera camera = stage.camera(painting.layout);
    for (const FaceArrow& arrow : face_arrows(stage, hold, *suggestion.move)) {
        if (glm::dot(camera.eye(), to_glm(frame_of(arrow.face).normal)) > 2) {
            paint_face_arrow(painting, face_patch(camera, arrow.face), arrow,
                             camera.unit() * 0.042F);
        }
        if (!painting.layout.net.is_empty()) {
            paint_face_arrow(painting, net_face_patch(stage, painting.layout, arrow.face), arrow,
                             painting.layout.net_face_side() * 0.03F);
        }
    }
}

}  // namespace cube2048
