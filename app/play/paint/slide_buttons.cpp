#include "app/play/paint/painting.hpp"
#include "app/play/stage/picking.hpp"
#include "app/play/stage/space.hpp"

namespace cube2048 {

void paint_slide_buttons(Painting& painting) {
    const Stage& stage = painting.stage;
    const Theme& theme = painting.theme;
    // They belong to the front face at rest, and fade as the cube or a layer swings away from it.
    const float alignment =
        std::abs(glm::dot(stage.orientation().rotation(), rotation_of(stage.hold())));
    const float twist = painting.pose.layer ? std::min(painting.pose.layer->progress,
                                                       1 - painting.pose.layer->progress)
                                            : 0;
    const bool gripped = painting.pose.layer && painting.pose.layer->gripped;
    const float opacity = 1 - (1 - alignment) * 400 - twist * 8 - stage.moments().closeness() * 4;
    if (opacity <= 0 || gripped) {
        return;
    }
    for (const Direction direction : all_directions) {
        const Patch patch = slide_button_patch(stage, painting.layout, direction);
        const bool lit = stage.attention.hovered_button == direction ||
                         stage.attention.suggestion == Suggestion{{}, Move::slide(direction)};
        const Colour fill = (lit ? theme.accent : theme.panel).faded(opacity);
        const Colour ink = (lit ? theme.on_accent : theme.text).faded(opacity);
        painting.raise({patch, mix(fill, ink, 0.3F), slide_button_extent + 0.1F, 1.1F});
        painting.raise({patch, fill, slide_button_extent, 1});
        const glm::vec2 tip = patch.moved({0.36F, 0}).pixel();
        const float width = glm::distance(tip, patch.pixel()) * 0.95F;
        for (const float side : {-0.75F, 0.75F}) {
            painting.raise(stroke(patch.moved({-0.32F, side}).pixel(), tip, width, ink));
        }
    }
}

}  // namespace cube2048
