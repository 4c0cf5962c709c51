#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "cube2048/board.hpp"

namespace cube2048::coach {

/// How near two tiles are to meeting in a slide, the nearest first.
enum class Closeness : std::uint8_t {
    InLine,
    InLineButBlocked,
    SameFace,
    TwistAligns,
    TwistJoinsFace,
    NeighbouringFaces,
    OppositeFaces,
};

inline constexpr int closeness_count = static_cast<int>(Closeness::OppositeFaces) + 1;

/// The closeness of every two cells of a board.
class ClosenessTable {
public:
    explicit ClosenessTable(Shape shape);

    Closeness of(const Board& board, Cell a, Cell b) const {
        const Closeness if_empty = table_[a.index * shape_.cell_count() + b.index];
        return if_empty == Closeness::InLine && is_blocked(board, a, b)
                   ? Closeness::InLineButBlocked
                   : if_empty;
    }

    /// For two cells in line: a number below 12 that all the parallel lines of their face share.
    int slide_of(Cell a, Cell b) const {
        return 2 * (a.index / shape_.face_cells()) + (stride(a, b) == 1 ? 0 : 1);
    }

private:
    int stride(Cell a, Cell b) const {
        return a.index - b.index < shape_.size && b.index - a.index < shape_.size ? 1 : shape_.size;
    }

    bool is_blocked(const Board& board, Cell a, Cell b) const {
        const int step = stride(a, b);
        Rank between = no_tile;
        for (int i = std::min(a.index, b.index) + step; i < std::max(a.index, b.index); i += step) {
            between |= board.ranks[i];
        }
        return between != no_tile;
    }

    Shape shape_;
    std::vector<Closeness> table_;
};

}  // namespace cube2048::coach
