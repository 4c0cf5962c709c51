#include "app/play/input/tile_choice.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "app/play/stage/space.hpp"
#include "app/play/stage/twist_targets.hpp"
#include "cube2048/geometry.hpp"

namespace cube2048 {

namespace {

std::vector<Cell> cells_with_tiles(const Stage& stage) {
    std::vector<Cell> cells;
    for (int i = 0; i < stage.shape().cell_count(); ++i) {
        if (is_filled(stage.position(), Cell(i))) {
            cells.emplace_back(i);
        }
    }
    return cells;
}

std::vector<Cell> target_cells(const Stage& stage) {
    std::vector<Cell> cells;
    for (const TwistTarget target : offered_targets(stage)) {
        cells.push_back(target.cell);
    }
    return cells;
}

/// Its column and row across the whole net.
glm::vec2 place_in_net(const Stage& stage, Cell body) {
    const Shape shape = stage.shape();
    const Place seen = shape.place(Geometry::of(shape).to_seen(stage.hold(), body));
    return net_slot(seen.face) * static_cast<float>(shape.size) + glm::vec2(seen.column, seen.row);
}

}  // namespace

std::optional<Move> choose_cell(Stage& stage, std::optional<Cell> cell) {
    for (const TwistTarget target : offered_targets(stage)) {
        if (target.cell == cell) {
            drop_choice(stage);
            return target.twist;
        }
    }
    const bool is_new_tile =
        cell && cell != stage.attention.chosen && is_filled(stage.position(), *cell);
    drop_choice(stage);
    stage.attention.chosen = is_new_tile ? cell : std::nullopt;
    return std::nullopt;
}

std::optional<Move> confirm_choice(Stage& stage) {
    Attention& attention = stage.attention;
    if (attention.cursor && attention.cursor != attention.chosen) {
        return choose_cell(stage, attention.cursor);
    }
    if (const std::vector<Cell> places = target_cells(stage); !places.empty()) {
        attention.cursor = places.front();
    } else if (const std::vector<Cell> tiles = cells_with_tiles(stage);
               !attention.chosen && !tiles.empty() && stage.shape().is_cube()) {
        attention.chosen =
            std::ranges::max(tiles, {}, [&](Cell cell) { return stage.position().board[cell]; });
        attention.cursor = attention.chosen;
    }
    return std::nullopt;
}

void step_choice(Stage& stage, Direction direction) {
    Attention& attention = stage.attention;
    const bool among_tiles = attention.cursor == attention.chosen;
    std::vector<Cell> cells = among_tiles ? cells_with_tiles(stage) : target_cells(stage);
    const glm::vec2 heading = heading_of(direction);
    std::ranges::sort(cells, {}, [&](Cell cell) {
        const glm::vec2 place = place_in_net(stage, cell) * (heading.x + heading.y);
        return heading.y == 0 ? std::pair(place.y, place.x) : std::pair(place.x, place.y);
    });
    const auto at = std::ranges::find(cells, attention.cursor);
    if (at != cells.end()) {
        attention.cursor = at + 1 == cells.end() ? cells.front() : *(at + 1);
        attention.chosen = among_tiles ? attention.cursor : attention.chosen;
    }
}

void drop_choice(Stage& stage) {
    stage.attention.chosen.reset();
    stage.attention.cursor.reset();
}

}  // namespace cube2048
