#include "app/play/stage/hint_path.hpp"

#include <cmath>

#include "app/play/stage/picking.hpp"
#include "app/play/stage/space.hpp"
#include "cube2048/geometry.hpp"

namespace cube2048 {

namespace {

Patch facing(const Patch& patch, glm::vec2 heading) {
    return patch.turned(std::atan2(heading.y, heading.x));
}

/// Along the middle of the layer, on the largest face that it crosses.
HintPath twist_path(const Stage& stage, const Layout& layout, Move twist) {
    const Face face = twist.axis() == Axis::Z ? Face::Right : Face::Front;
    const float half_cell = 1 / static_cast<float>(stage.shape().size);
    const float depth = 1 - static_cast<float>(2 * twist.layer() + 1) * half_cell;
    const Patch middle = face_patch(stage.resting_camera(layout), face)
                             .moved(within(face, unit(twist.axis())) * depth);
    const glm::vec2 heading =
        within(face, rotated(frame_of(face).normal, twist.axis(), twist.spin()));
    HintPath path{HintPath::Kind::Twist, facing(middle, heading), half_cell - 1, 0.8F};
    // It starts well inside the face, and not on a number.
    if (const auto first = pick_cell(stage, layout, path.start());
        first && is_filled(stage.position(), *first)) {
        path.from += half_cell;
    }
    return path;
}

/// From a corner beside the cube, since a drag that starts on the cube would twist it.
HintPath turn_path(const Stage& stage, const Layout& layout, Move turn) {
    const Camera camera = stage.resting_camera(layout);
    const float sign = turn.spin() == Spin::Clockwise ? -1 : 1;
    const glm::vec2 heading = sign * (turn.axis() == Axis::Y ? glm::vec2(1, 0) : glm::vec2(0, 1));
    const glm::vec2 corner = sign > 0 ? glm::vec2(-1.15F, -1.34F) : glm::vec2(1.15F, 1.5F);
    const Patch start = Patch::on_screen(camera.project({}), camera.unit()).moved(corner);
    return {HintPath::Kind::Turn, facing(start, heading), 0, 1.25F};
}

}  // namespace

std::vector<Suggestion> every_suggestion(Shape shape, Hold hold) {
    std::vector<Suggestion> suggestions;
    for (const Move move : Geometry::of(shape).moves()) {
        for (const Face seen : all_faces) {
            if (seen == Face::Front || (move.is_slide() && shape.has(seen))) {
                const auto turns = hold.turns_to(hold_showing(hold, seen));
                suggestions.push_back({{turns.begin(), turns.end()}, move});
            }
        }
    }
    return suggestions;
}

Suggestion merging_slide(const Rules& rules, const Position& position) {
    const auto merges = [&](FaceSlide slide) {
        return try_slide(rules, position, slide).merges.size();
    };
    FaceSlide best = best_slide(rules, position, position.hold);
    for (const Face seen : all_faces) {
        const FaceSlide slide = best_slide(rules, position, hold_showing(position.hold, seen));
        best = merges(slide) > merges(best) ? slide : best;
    }
    const auto turns = position.hold.turns_to(best.hold);
    return {{turns.begin(), turns.end()}, Move::slide(best.direction)};
}

std::optional<HintPath> hint_path(const Stage& stage, const Layout& layout,
                                  const Suggestion& suggestion) {
    const std::optional<FaceSlide> slide = suggestion.slide_from(stage.hold());
    if (slide && !stage.shape().is_cube()) {
        return HintPath{HintPath::Kind::FlatSwipe,
                        facing(face_patch(stage.camera(layout), Face::Front), slide->heading()),
                        -0.3F, 0.32F};
    }
    if (slide && !layout.net.is_empty()) {
        return HintPath{HintPath::Kind::NetSwipe,
                        facing(net_face_patch(stage, layout, slide->face()), slide->heading()),
                        -0.72F, 1.06F};
    }
    if (!suggestion.turns.empty()) {
        return turn_path(stage, layout, suggestion.turns.front());
    }
    return suggestion.move && !slide ? std::optional(twist_path(stage, layout, *suggestion.move))
                                     : std::nullopt;
}

}  // namespace cube2048
