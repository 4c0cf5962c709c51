#include "cube2048/geometry.hpp"

#include <algorithm>
#include <cassert>

namespace cube2048 {
namespace {

int twist_slot(Move twist, int size) {
    return (static_cast<int>(twist.axis()) * size + twist.layer()) * 2 +
           static_cast<int>(twist.spin());
}

}  // namespace

const Geometry& Geometry::of(Shape shape) {
    static const std::vector<Geometry> all = [] {
        std::vector<Geometry> made;
        made.reserve(all_shapes.size());
        for (const Shape each : all_shapes) {
            made.push_back(Geometry(each));
        }
        return made;
    }();
    constexpr int cubes = Shape::max_cube - Shape::min_cube + 1;
    assert(shape.is_valid());
    return all[shape.is_cube() ? shape.size - Shape::min_cube
                               : cubes + shape.size - Shape::min_flat];
}

Geometry::Geometry(Shape shape) : shape_(shape) {
    for (int hold = 0; hold < Hold::count; ++hold) {
        for (int i = 0; i < shape.cell_count(); ++i) {
            const Cell body(i);
            const Cell seen = shape.is_cube() ? cell_at(Hold(hold).to_seen(centre(body))) : body;
            to_seen_[hold][body.index] = seen;
            to_body_[hold][seen.index] = body;
        }
    }
    for (const Direction direction : all_directions) {
        moves_.push_back(Move::slide(direction));
    }
    const int layers = shape.is_cube() ? shape.size : 0;
    for (const Axis axis : all_axes) {
        for (int layer = 0; layer < layers; ++layer) {
            for (const Spin spin : all_spins) {
                moves_.push_back(Move::twist(axis, layer, spin));
                std::vector<Carry>& carried = carries_.emplace_back();
                for (int i = 0; i < shape.cell_count(); ++i) {
                    if (layer_of(Cell(i), axis) == layer) {
                        carried.push_back({Cell(i), cell_at(rotated(centre(Cell(i)), axis, spin))});
                    }
                }
            }
        }
    }
}

Vector Geometry::centre(Cell cell) const {
    const Place place = shape_.place(cell);
    const FaceFrame frame = frame_of(place.face);
    const int last = shape_.size - 1;
    return frame.normal * shape_.size + frame.right * (2 * place.column - last) +
           frame.down * (2 * place.row - last);
}

Cell Geometry::cell_at(Vector centre) const {
    // Only the coordinate along the normal reaches the size, so dividing leaves the normal.
    const int size = shape_.size;
    const Face face = face_towards({centre.x / size, centre.y / size, centre.z / size});
    const FaceFrame frame = frame_of(face);
    return shape_.cell({face, (dot(centre, frame.down) + size - 1) / 2,
                        (dot(centre, frame.right) + size - 1) / 2});
}

int Geometry::layer_of(Cell cell, Axis axis) const {
    const int last = shape_.size - 1;
    return (last - std::clamp(centre(cell).along(axis), -last, last)) / 2;
}

Move Geometry::twist_about(Vector axis, Move like) const {
    const Axis named = axis.x != 0 ? Axis::X : axis.y != 0 ? Axis::Y : Axis::Z;
    if (axis.along(named) > 0) {
        return Move::twist(named, like.layer(), like.spin());
    }
    return Move::twist(named, shape_.size - 1 - like.layer(), reversed(like.spin()));
}

Move Geometry::to_body(Hold hold, Move seen_twist) const {
    return twist_about(hold.to_body(unit(seen_twist.axis())), seen_twist);
}

Move Geometry::to_seen(Hold hold, Move body_twist) const {
    return twist_about(hold.to_seen(unit(body_twist.axis())), body_twist);
}

Board Geometry::to_seen(Hold hold, const Board& body) const {
    Board seen;
    for (int i = 0; i < shape_.cell_count(); ++i) {
        seen[Cell(i)] = body[to_body(hold, Cell(i))];
    }
    return seen;
}

Fittings Geometry::fittings_seen(Hold hold, const Fittings& body) const {
    Fittings seen;
    for (int i = 0; i < shape_.cell_count(); ++i) {
        seen.set(Cell(i), body[to_body(hold, Cell(i))]);
    }
    return seen;
}

std::span<const Carry> Geometry::carries(Move twist) const {
    assert(shape_.is_cube() && twist.is_twist() && twist.layer() < shape_.size);
    return carries_[twist_slot(twist, shape_.size)];
}

}  // namespace cube2048
