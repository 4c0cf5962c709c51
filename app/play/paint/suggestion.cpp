#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

#include "app/play/paint/painting.hpp"
#include "app/play/stage/hint_path.hpp"
#include "app/play/stage/picking.hpp"

namespace cube2048 {

namespace {

/// In pixels.
struct ArrowStyle {
    float width = 1;
    float head = 1;
    /// How much wider the outline is, which keeps an arrow clear of a tile of any colour.
    float outline = 1;
};

/// Lines with round ends, which share one outline.
class Strokes {
public:
    explicit Strokes(ArrowStyle style) : style_(style) {}

    void line(glm::vec2 from, glm::vec2 to) { lines_.push_back({from, to, style_.width}); }
    void knob(glm::vec2 at) { lines_.push_back({at, at, style_.width * 2.7F}); }
    void head(glm::vec2 behind, glm::vec2 tip) {
        const glm::vec2 back = glm::normalize(behind - tip) * style_.head;
        const glm::vec2 side(-back.y * 0.85F, back.x * 0.85F);
        line(tip + back + side, tip);
        line(tip + back - side, tip);
    }

    void paint(Painting& painting) const {
        for (const Line& line : lines_) {
            painting.raise(
                stroke(line.from, line.to, line.width + style_.outline, painting.theme.on_accent));
        }
        for (const Line& line : lines_) {
            painting.raise(stroke(line.from, line.to, line.width, painting.theme.accent));
        }
    }

private:
    struct Line {
        glm::vec2 from;
        glm::vec2 to;
        float width;
    };

    ArrowStyle style_;
    std::vector<Line> lines_;
};

ArrowStyle board_style(const Painting& painting) {
    const float width = std::max(painting.layout.board_unit * 0.055F, 4 * painting.layout.scale);
    return {width, width * 1.9F, width * 0.3F + 2};
}

/// Thin arrows side by side, as every line of the face moves. They keep to the gutters.
Strokes net_swipe(const Painting& painting, const HintPath& path) {
    const int size = painting.stage.shape().size;
    const float cell = 2 / static_cast<float>(size);
    const float pixels = cell * glm::length(path.lane.right);
    Strokes strokes({pixels * 0.1F, pixels * 0.19F, pixels * 0.06F});
    for (int gutter = 1; gutter < size; ++gutter) {
        HintPath beside = path;
        beside.lane = path.lane.moved({0, static_cast<float>(gutter) * cell - 1});
        strokes.line(beside.start(), beside.end());
        strokes.head(beside.start(), beside.end());
    }
    return strokes;
}

/// A row of chevrons, in a gutter.
Strokes flat_swipe(const Painting& painting, HintPath path) {
    const int size = painting.stage.shape().size;
    path.lane = path.lane.moved({0, size % 2 == 0 ? 0 : 1 / static_cast<float>(size)});
    Strokes strokes(board_style(painting));
    for (const float share : {0.16F, 0.58F, 1.F}) {
        strokes.head(path.start(), path.at(std::lerp(path.from, path.to, share)));
    }
    return strokes;
}

/// One thick arrow from a knob, as one layer is dragged. It breaks for each number on its way.
Strokes twist_drag(const Painting& painting, const HintPath& path) {
    const int size = painting.stage.shape().size;
    const float half_cell = 1 / static_cast<float>(size);
    const glm::vec2 run = glm::abs(path.end() - path.start());
    const float gap = half_cell * (run.x > run.y ? 0.84F : 0.56F);
    Strokes strokes(board_style(painting));
    strokes.knob(path.start());
    float from = path.from;
    for (int i = 0; i < size; ++i) {
        const float centre = static_cast<float>(2 * i + 1) * half_cell - 1;
        const std::optional<Cell> cell =
            pick_cell(painting.stage, painting.layout, path.at(centre));
        if (centre > from && cell && is_filled(painting.pose.before, *cell)) {
            strokes.line(path.at(from), path.at(centre - gap));
            from = centre + gap;
        }
    }
    const glm::vec2 tip = path.at(path.to + 0.4F * half_cell);
    strokes.line(path.at(from), tip);
    strokes.head(path.start(), tip);
    return strokes;
}

Strokes turn_drag(const Painting& painting, const HintPath& path) {
    Strokes strokes(board_style(painting));
    strokes.knob(path.start());
    strokes.line(path.start(), path.end());
    strokes.head(path.start(), path.end());
    return strokes;
}

}  // namespace

void paint_suggestion(Painting& painting, const Suggestion& suggestion) {
    const Stage& stage = painting.stage;
    const Orientation& orientation = stage.orientation();
    const std::optional<HintPath> path = hint_path(stage, painting.layout, suggestion);
    if (!path || painting.pose.layer || orientation.is_dragged() || orientation.is_moving() ||
        stage.attention.aim) {
        return;
    }
    switch (path->kind) {
        case HintPath::Kind::NetSwipe: return net_swipe(painting, *path).paint(painting);
        case HintPath::Kind::FlatSwipe: return flat_swipe(painting, *path).paint(painting);
        case HintPath::Kind::Twist: return twist_drag(painting, *path).paint(painting);
        case HintPath::Kind::Turn: return turn_drag(painting, *path).paint(painting);
    }
}

}  // namespace cube2048
