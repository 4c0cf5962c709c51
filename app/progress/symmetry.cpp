#include "app/progress/symmetry.hpp"

#include "cube2048/geometry.hpp"

namespace cube2048::progress {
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

}  // namespace cube2048::progress
