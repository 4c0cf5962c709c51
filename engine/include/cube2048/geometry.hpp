#pragma once

#include <array>
#include <span>
#include <vector>

#include "cube2048/board.hpp"
#include "cube2048/fittings.hpp"
#include "cube2048/hold.hpp"
#include "cube2048/move.hpp"

namespace cube2048 {

/// One tile's trip in a twist.
struct Carry {
    Cell from;
    Cell to;
};

/// Where a shape's cells lie, and how holds and twists permute them. Derived from coordinates.
class Geometry {
public:
    /// The shared tables of a valid shape.
    static const Geometry& of(Shape shape);

    Shape shape() const { return shape_; }

    /// In half cells from the middle of the cube.
    Vector centre(Cell cell) const;
    /// The layer along `axis` that carries this cell.
    int layer_of(Cell cell, Axis axis) const;

    Cell to_body(Hold hold, Cell seen) const { return to_body_[hold.index()][seen.index]; }
    Cell to_seen(Hold hold, Cell body) const { return to_seen_[hold.index()][body.index]; }
    /// The same physical twist, named in the other frame.
    Move to_body(Hold hold, Move seen_twist) const;
    Move to_seen(Hold hold, Move body_twist) const;
    /// A stored board with its cells numbered as the player sees them.
    Board to_seen(Hold hold, const Board& body) const;
    Fittings fittings_seen(Hold hold, const Fittings& body) const;

    /// Every cell of the twisted layer, with the cell that its tile goes to.
    std::span<const Carry> carries(Move twist) const;
    /// The slides, then the twists, that exist on this shape.
    std::span<const Move> moves() const { return moves_; }

private:
    explicit Geometry(Shape shape);

    Cell cell_at(Vector centre) const;
    Move twist_about(Vector axis, Move like) const;

    using Permutation = std::array<Cell, max_cells>;

    Shape shape_;
    std::array<Permutation, Hold::count> to_body_{};
    std::array<Permutation, Hold::count> to_seen_{};
    std::vector<std::vector<Carry>> carries_;
    std::vector<Move> moves_;
};

}  // namespace cube2048
