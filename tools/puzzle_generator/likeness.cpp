#include "tools/puzzle_generator/likeness.hpp"

#include <algorithm>

#include "cube2048/geometry.hpp"

namespace cube2048::puzzles {
namespace {

Cell mirrored(Shape shape, Cell cell) {
    Place place = shape.place(cell);
    place.column = shape.size - 1 - place.column;
    if (place.face == Face::Left || place.face == Face::Right) {
        place.face = place.face == Face::Left ? Face::Right : Face::Left;
    }
    return shape.cell(place);
}

Cell rotated_cell(Shape shape, int rotation, Cell cell) {
    if (shape.is_cube()) {
        return Geometry::of(shape).to_seen(Hold(rotation), cell);
    }
    Place place = shape.place(cell);
    for (int quarter = 0; quarter < rotation; ++quarter) {
        place = {Face::Front, place.column, shape.size - 1 - place.row};
    }
    return shape.cell(place);
}

}  // namespace

int symmetry_count(Shape shape) { return 2 * (shape.is_cube() ? Hold::count : 4); }

Cell image_of(Shape shape, int symmetry, Cell cell) {
    const Cell turned = rotated_cell(shape, symmetry / 2, cell);
    return symmetry % 2 == 1 ? mirrored(shape, turned) : turned;
}

Likeness::Likeness(const Rules& rules) : rules_(rules) {
    const Shape shape = rules.shape;
    for (int symmetry = 0; symmetry < symmetry_count(shape); ++symmetry) {
        std::vector<Tile>& image = images_.emplace_back();
        for (int at = 0; at < shape.cell_count(); ++at) {
            if (rules.start[at] != no_tile) {
                image.push_back({image_of(shape, symmetry, Cell(at)), rules.start[at]});
            }
        }
    }
}

bool Likeness::is_near(const Likeness& other) const {
    const auto tiles = std::ssize(images_.front());
    const auto others = std::ssize(other.images_.front());
    if (rules_.shape != other.rules_.shape || std::abs(tiles - others) > 1) {
        return false;
    }
    const int scale = other.rules_.goal - rules_.goal;
    const auto is_shared = [&](Tile tile) {
        const Rank there = other.rules_.start[tile.cell.index];
        return there != no_tile && there == tile.rank + scale;
    };
    return std::ranges::any_of(images_, [&](const std::vector<Tile>& image) {
        return std::ranges::count_if(image, is_shared) + 1 >= std::max(tiles, others);
    });
}

}  // namespace cube2048::puzzles
