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

    glm::vec2 pixel(const Patch& patch, float along) const {
        return patch.moved(middle + heading * along).pixel();
    }
};

/// In pixels.
struct ArrowStyle {
    float width = 1;
    float head = 1;
    /// How much wider the outline is, which keeps an arrow clear of a tile of any colour.
    float outline = 1;
    bool shaft = true;
};

ArrowStyle board_style(const Camera& camera) {
    const float width = camera.unit() * 0.042F;
    return {width, width * 2.1F, width * 0.3F + 2};
}

void paint_arrow(Painting& painting, std::span<const glm::vec2> path, ArrowStyle style) {
    const glm::vec2 tip = path.back();
    const glm::vec2 back = glm::normalize(path[path.size() - 2] - tip) * style.head;
    const glm::vec2 side(-back.y * 0.85F, back.x * 0.85F);
    for (const bool outline : {true, false}) {
        const Colour colour = outline ? painting.theme.on_accent : painting.theme.accent;
        const float thickness = style.width + (outline ? style.outline : 0);
        for (std::size_t i = 1; style.shaft && i < path.size(); ++i) {
            painting.raise(stroke(path[i - 1], path[i], thickness, colour));
        }
        painting.raise(stroke(tip + back + side, tip, thickness, colour));
        painting.raise(stroke(tip + back - side, tip, thickness, colour));
    }
}

/// In the net an arrow keeps to a gutter, with its head at the face's edge, clear of every digit.
void paint_net_arrow(Painting& painting, const FaceArrow& arrow) {
    const Patch face = net_face_patch(painting.stage, painting.layout, arrow.face);
    const float cell = 2 / static_cast<float>(painting.stage.shape().size);
    const float pixels = cell * glm::length(face.right);
    paint_arrow(painting, std::array{arrow.pixel(face, -0.96F), arrow.pixel(face, 1 + 0.1F * cell)},
                {pixels * 0.09F, pixels * 0.17F, pixels * 0.06F});
}

/// Across a heading, towards the foot or the right of the numbers.
glm::vec2 aside(const Stage& stage, Face face, glm::vec2 heading) {
    const float upright = stage.orientation().face(face).upright;
    const glm::vec2 across(std::cos(upright), std::sin(upright));
    return std::abs(glm::dot(heading, across)) > 0.7F ? glm::vec2(-across.y, across.x) : across;
}

bool is_square_to_the_eye(const Camera& camera, Face face) {
    return glm::dot(camera.eye(), to_glm(frame_of(face).normal)) > 2;
}

void paint_net_swipe(Painting& painting, FaceSlide slide) {
    const int size = painting.stage.shape().size;
    const glm::vec2 heading = slide.heading();
    for (int gutter = 1; gutter < size; ++gutter) {
        const float offset = 2 * static_cast<float>(gutter) / static_cast<float>(size) - 1;
        paint_net_arrow(painting,
                        {slide.face(), glm::vec2(heading.y, heading.x) * offset, heading});
    }
}

/// A row of chevrons, so that it is not taken for a line to drag a layer along.
void paint_slide_chevrons(Painting& painting, FaceSlide slide) {
    const Stage& stage = painting.stage;
    const Camera camera = stage.camera(painting.layout);
    if (!is_square_to_the_eye(camera, slide.face())) {
        return;
    }
    const int size = stage.shape().size;
    const float to_gutter = size % 2 == 0 ? 0 : 1 / static_cast<float>(size);
    const FaceArrow arrow{slide.face(), aside(stage, slide.face(), slide.heading()) * to_gutter,
                          slide.heading()};
    const Patch face = face_patch(camera, arrow.face);
    const ArrowStyle style = board_style(camera);
    for (const float tip : {-0.2F, 0.06F, 0.32F}) {
        paint_arrow(painting, std::array{arrow.pixel(face, tip - 0.1F), arrow.pixel(face, tip)},
                    {style.width * 1.15F, style.head * 1.15F, style.outline, false});
    }
}

/// An arrow along the layer on every face that it crosses, beside the numbers and not over them.
void paint_twist_arrows(Painting& painting, Move body_twist) {
    const Stage& stage = painting.stage;
    const Camera camera = stage.camera(painting.layout);
    const Axis axis = body_twist.axis();
    const float half_cell = 1 / static_cast<float>(stage.shape().size);
    const float depth = 1 - static_cast<float>(2 * body_twist.layer() + 1) * half_cell;
    for (const Face face : all_faces) {
        const Vector normal = frame_of(face).normal;
        if (normal.along(axis) != 0) {
            continue;
        }
        const glm::vec2 heading = within(face, rotated(normal, axis, body_twist.spin()));
        const glm::vec2 lane = within(face, unit(axis)) * depth;
        const glm::vec2 to_gutter = aside(stage, face, heading) * half_cell;
        if (is_square_to_the_eye(camera, face)) {
            // A foreshortened face has less room beside its numbers.
            const float share = face == stage.hold().to_body(Face::Front) ? 0.78F : 1.05F;
            const FaceArrow arrow{face, lane + to_gutter * share, heading};
            const Patch patch = face_patch(camera, face);
            paint_arrow(painting, std::array{arrow.pixel(patch, -0.76F), arrow.pixel(patch, 0.76F)},
                        board_style(camera));
        }
        if (!painting.layout.net.is_empty()) {
            paint_net_arrow(painting, {face, lane + to_gutter, heading});
        }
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
    paint_arrow(painting, path, board_style(camera));
}

}  // namespace

void paint_suggestion(Painting& painting, const Suggestion& suggestion) {
    const Stage& stage = painting.stage;
    if (painting.pose.layer || stage.orientation().is_dragged() || stage.attention.aim) {
        return;
    }
    const auto slide = suggestion.slide_from(stage.hold());
    if (slide && !painting.layout.net.is_empty()) {
        paint_net_swipe(painting, *slide);
        if (!suggestion.turns.empty()) {
            return;  // That one swipe is the whole move.
        }
    }
    if (!suggestion.turns.empty()) {
        paint_turn_arrow(painting, suggestion.turns.front());
    }
    if (slide) {
        paint_slide_chevrons(painting, *slide);
    } else if (suggestion.move && suggestion.turns.empty()) {
        paint_twist_arrows(painting,
                           Geometry::of(stage.shape()).to_body(stage.hold(), *suggestion.move));
    }
}

}  // namespace cube2048
