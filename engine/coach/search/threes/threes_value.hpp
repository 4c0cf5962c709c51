#pragma once

#include <cstdint>
#include <vector>

#include "engine/coach/search/threes/threes_weights.hpp"

namespace cube2048::coach {

/// How promising a face of threes is: the sum of a table's entries for its rows and columns.
/// A line longer than four counts as each of its runs of four.
class ThreesValue {
public:
    ThreesValue(Shape shape, const ThreesWeights& weights);

    /// Faces are numbered as their cells are, so a flat board's is 0.
    int of_face(const Board& board, int face) const {
        return of_face_(table_.data(), &board.ranks[static_cast<std::size_t>(face) * face_cells_]);
    }

private:
    /// By the ranks of a run, four bits each.
    std::vector<std::int16_t> table_;
    int face_cells_;
    int (*of_face_)(const std::int16_t* table, const Rank* cells);
};

}  // namespace cube2048::coach
