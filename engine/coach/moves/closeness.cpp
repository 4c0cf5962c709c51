#include "engine/coach/moves/closeness.hpp"

#include <array>

#include "cube2048/geometry.hpp"

namespace cube2048::coach {
namespace {

/// Where each cell's tile lies.
using Places = std::array<Place, max_cells>;

bool in_line(Place a, Place b) {
    return a.face == b.face && (a.row == b.row || a.column == b.column);
}

Closeness closeness_of(int a, int b, const Places& now, const std::vector<Places>& twisted) {
    if (now[a].face == now[b].face) {
        return in_line(now[a], now[b]) ? Closeness::InLine : Closeness::SameFace;
    }
    bool joins = false;
    for (const Places& after : twisted) {
        if (in_line(after[a], after[b])) {
            return Closeness::TwistAligns;
        }
        joins = joins || after[a].face == after[b].face;
    }
    if (joins) {
        return Closeness::TwistJoinsFace;
    }
    return dot(frame_of(now[a].face).normal, frame_of(now[b].face).normal) == 0
               ? Closeness::NeighbouringFaces
               : Closeness::OppositeFaces;
}

}  // namespace

ClosenessTable::ClosenessTable(Shape shape) : shape_(shape) {
    const int cells = shape.cell_count();
    Places now;
    for (int i = 0; i < cells; ++i) {
        now[i] = shape.place(Cell(i));
    }
    const Geometry& geometry = Geometry::of(shape);
    std::vector<Places> twisted;
    for (const Move move : geometry.moves()) {
        if (move.is_twist()) {
            Places& after = twisted.emplace_back(now);
            for (const Carry carry : geometry.carries(move)) {
                after[carry.from.index] = now[carry.to.index];
            }
        }
    }
    table_.reserve(static_cast<std::size_t>(cells) * cells);
    for (int a = 0; a < cells; ++a) {
        for (int b = 0; b < cells; ++b) {
            table_.push_back(closeness_of(a, b, now, twisted));
        }
    }
}

}  // namespace cube2048::coach
