#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "cube2048/position.hpp"

namespace cube2048::coach {

/// A tile or a stone in its cell.
struct alignas(4) Occupant {
    Cell cell;
    Rank rank = no_tile;
    Fitting fitting = Fitting::None;

    bool is_loose() const { return fitting == Fitting::None; }
};

/// Two independent hashes of a board. One picks a slot of a table and the other is kept in it, so
/// that two boards pass for one another only if both clash.
struct BoardKey {
    std::uint64_t slot = 0;
    std::uint64_t check = 0;
};

/// A board as a list of what is on it, the largest tile first and the stones last. A puzzle has a
/// few tiles among many cells, so a move costs far less here than on a `Board`.
class SparseBoard {
public:
    SparseBoard() = default;
    SparseBoard(Shape shape, const Board& board, const Fittings& fittings = {});

    std::size_t size() const { return size_; }
    std::span<const Occupant> occupants() const { return {occupants_.data(), size_}; }
    std::span<Occupant> occupants() { return {occupants_.data(), size_}; }

    /// The caller fills the list, in order.
    std::span<Occupant> resize(std::size_t size) {
        size_ = size;
        return occupants();
    }

    /// Drops the entries that merging has left empty, and puts the rest back in order.
    void tidy();

    BoardKey key() const;

private:
    std::size_t size_ = 0;
    std::array<Occupant, max_cells> occupants_;
};

}  // namespace cube2048::coach
