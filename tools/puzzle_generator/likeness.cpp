#include "tools/puzzle_generator/likeness.hpp"

#include <algorithm>

#include "app/progress/symmetry.hpp"
#include "cube2048/geometry.hpp"

namespace cube2048::puzzles {

Likeness::Likeness(const Rules& rules) : rules_(rules) {
    const Shape shape = rules.shape;
    for (int symmetry = 0; symmetry < progress::symmetry_count(shape); ++symmetry) {
        std::vector<Tile>& image = images_.emplace_back();
        for (int at = 0; at < shape.cell_count(); ++at) {
            if (rules.start[at] != no_tile) {
                image.push_back({progress::image_of(shape, symmetry, Cell(at)), rules.start[at]});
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
