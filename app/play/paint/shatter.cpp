#include <algorithm>

#include "app/play/paint/painting.hpp"
#include "app/play/stage/easing.hpp"
#include "app/play/stage/picking.hpp"
#include "app/play/stage/space.hpp"

// The goal tile is cut in half, and its halves in half, so that each piece's area is its value.
// Then the pieces fly to their cells.

namespace cube2048 {
namespace {

// As shares of the whole animation.
constexpr float first_cut_at = 0.18F;
constexpr float last_cut_by = 0.58F;
constexpr float flights_from = 0.64F;
constexpr float flight_time = 0.24F;

/// For each cut on the way to a piece, whether it is in the second half.
using CutPath = std::vector<bool>;

std::vector<CutPath> cut_paths(const Shatter& shatter) {
    std::vector<CutPath> paths(1);
    for (const Shatter::Halving& halving : shatter.halvings) {
        paths.push_back(paths[halving.piece]);
        paths[halving.piece].push_back(false);
        paths.back().push_back(true);
    }
    return paths;
}

/// What is left of the tile after `cuts` of them, the last of which may be only partly open.
Rect cut_down(Rect rect, const CutPath& path, float cuts) {
    for (std::size_t depth = 0; depth < path.size() && static_cast<float>(depth) < cuts; ++depth) {
        const int axis = static_cast<int>(depth % 2);
        const float open = ease_out(std::min(cuts - static_cast<float>(depth), 1.F));
        const float side = path[depth] ? 1 : -1;
        (path[depth] ? rect.min : rect.max)[axis] = rect.centre()[axis];
        const float length = rect.size()[axis];
        // It draws back from the cut, and the first halves drift apart too.
        (path[depth] ? rect.min : rect.max)[axis] += side * open * length * 0.04F;
        const float drift = depth < 2 ? side * open * length * 0.035F : 0;
        rect.min[axis] += drift;
        rect.max[axis] += drift;
    }
    return rect;
}

Plate shard_plate(Rect rect) {
    const glm::vec2 half = rect.size() / 2.F;
    const float unit = std::max(std::min(half.x, half.y), 0.5F);
    return {.patch = Patch::on_screen(rect.centre(), unit),
            .extent = glm::max(half / unit, 1.F),
            .radius = 0.27F,
            .bevel = 0.15F,
            .light = {-0.4F, -0.7F},
            .base = {0, 0.08F}};
}

Plate blend(Plate from, const Plate& to, float done) {
    from.patch = {glm::mix(from.patch.centre, to.patch.centre, done),
                  glm::mix(from.patch.right, to.patch.right, done),
                  glm::mix(from.patch.down, to.patch.down, done)};
    from.extent = glm::mix(from.extent, to.extent, done);
    from.base = glm::mix(from.base, to.base, done);
    from.light = glm::mix(from.light, to.light, done);
    from.label_size = std::lerp(from.label_size, to.label_size, done);
    return from;
}

/// Where a cell shows, the larger view first. Out of sight, it is a point at the cube's edge.
std::vector<Plate> landings(const Painting& painting, Cell cell) {
    const Stage& stage = painting.stage;
    const Layout& layout = painting.layout;
    const Camera camera = stage.camera(layout);
    const Face face = stage.shape().place(cell).face;
    const Patch on_board = cell_patch(face_patch(camera, face), stage.shape(), cell)
                               .turned(stage.orientation().face(face).upright);
    std::vector<Plate> plates;
    if (faces_the_eye(camera, face)) {
        plates.push_back(tile_plate(on_board, {}, false));
    }
    if (!layout.net.is_empty()) {
        const Patch in_net = cell_patch(net_face_patch(stage, layout, face), stage.shape(), cell);
        const bool net_first = layout.net_face_side() > layout.board_unit;
        plates.insert(
            net_first ? plates.begin() : plates.end(),
            tile_plate(Patch::on_screen(in_net.pixel(), glm::length(in_net.right)), {}, true));
    }
    if (plates.empty()) {
        plates.push_back(tile_plate(Patch::on_screen(on_board.pixel(), 0.01F), {}, false));
    }
    return plates;
}

void paint_flight(Painting& painting, Plate shard, Tile piece, float done) {
    std::vector<Plate> places = landings(painting, piece.cell);
    if (const float grown = phase(done, 0.6F, 1); places.size() > 1 && grown > 0) {
        places.back().patch = places.back().patch.scaled(ease_out(grown));
        raise_tile(painting, places.back(), piece.rank, TileLook::Piece);
    }
    shard = blend(shard, places.front(), ease_both(done));
    shard.patch = shard.patch.turned(bump(done) * (piece.cell.index % 2 == 0 ? 0.3F : -0.3F));
    raise_tile(painting, shard, piece.rank, TileLook::Piece);
}

}  // namespace

void paint_shatter(Painting& painting, const Effect<Shatter>& shatter) {
    const float time = shatter.time;
    const Layout& layout = painting.layout;
    const Rank goal = painting.stage.rules().goal;
    const std::vector<Tile>& pieces = shatter.subject.pieces;
    const std::vector<CutPath> paths = cut_paths(shatter.subject);
    const auto deepest = static_cast<float>(goal - std::ranges::min(pieces, {}, &Tile::rank).rank);
    // The first cuts are the slowest, as they are the ones that explain.
    const float cuts = deepest * std::pow(phase(time, first_cut_at, last_cut_by), 1.3F);

    paint_veil(painting, 0.7F * (1 - phase(time, flights_from - 0.05F, flights_from + 0.15F)));
    const float room = std::min(layout.safe.size().x * 0.8F, layout.safe.size().y * 0.56F);
    const float arrival = std::lerp(0.6F, 1.F, ease_out(phase(time, 0, 0.1F)));
    const float tremble = std::sin(time * 260) * phase(time, 0.1F, first_cut_at) * room * 0.008F;
    const Rect whole = Rect::around(layout.safe.centre() + glm::vec2(cuts > 0 ? 0 : tremble, 0),
                                    glm::vec2(room * arrival));
    if (cuts == 0) {
        raise_tile(painting, shard_plate(whole), goal, TileLook::Goal);
        return;
    }
    const auto made = static_cast<std::size_t>(std::ceil(cuts));
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        const CutPath& path = paths[i];
        const Plate shard = shard_plate(cut_down(whole, path, cuts));
        if (path.size() <= made) {
            const float leaves =
                std::lerp(flights_from, 1 - flight_time,
                          static_cast<float>(i) / static_cast<float>(pieces.size()));
            paint_flight(painting, shard, pieces[i], phase(time, leaves, leaves + flight_time));
        } else if (std::find(path.begin() + static_cast<int>(made), path.end(), true) ==
                   path.end()) {
            // The first of the pieces that are still joined stands for them all.
            raise_tile(painting, shard, static_cast<Rank>(goal - made), TileLook::Piece);
        }
    }
}

}  // namespace cube2048
