#include <algorithm>

#include "app/play/paint/painting.hpp"
#include "app/play/stage/picking.hpp"

namespace cube2048 {

namespace {

/// A bracket at each corner of a cell.
void paint_brackets(Painting& painting, const Patch& cell, Colour colour) {
    const float width = std::max(glm::distance(cell.pixel(), cell.moved({0, 0.14F}).pixel()),
                                 2 * painting.layout.scale);
    for (const glm::vec2& corner : {glm::vec2(-1, -1), {1, -1}, {-1, 1}, {1, 1}}) {
        for (const glm::vec2& arm : {glm::vec2(0.55F, 1), {1, 0.55F}}) {
            painting.raise(stroke(cell.moved(corner).pixel(), cell.moved(corner * arm).pixel(),
                                  width, colour));
        }
    }
}

}  // namespace

void paint_chosen_tile(Painting& painting) {
    const Stage& stage = painting.stage;
    const Cell chosen = *stage.attention.chosen;
    const Rank rank = stage.position().board[chosen];
    const Colour colour = rank == no_tile ? painting.theme.fittings.stone : painting.fill_of(rank);
    for (int i = 0; i < stage.shape().cell_count(); ++i) {
        if (!painting.marks.targets[i]) {
            continue;
        }
        for (const Patch& cell : cell_views(stage, painting.layout, Cell(i))) {
            // A tile that is there has its ring already, and its number must stay in sight.
            const bool is_free = !is_filled(painting.pose.before, Cell(i));
            if (is_free) {
                painting.raise({cell.scaled(0.98F), painting.theme.text});
                painting.raise({cell.scaled(0.82F), painting.theme.panel});
            }
            const Patch dot = is_free ? cell : cell.moved({0.62F, -0.62F}).scaled(0.7F);
            painting.raise({dot.scaled(0.4F), painting.theme.text, {1, 1}, 1});
            painting.raise({dot.scaled(0.31F), colour, {1, 1}, 1});
        }
    }
    for (const Patch& cell :
         cell_views(stage, painting.layout, stage.attention.cursor.value_or(chosen))) {
        paint_brackets(painting, cell.scaled(1.08F), painting.theme.accent);
    }
}

}  // namespace cube2048
