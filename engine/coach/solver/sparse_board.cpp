#include "engine/coach/solver/sparse_board.hpp"

namespace cube2048::coach {
namespace {

constexpr std::size_t fitting_kinds = static_cast<std::size_t>(Fitting::BoltedStone) + 1;

template <std::size_t Count>
constexpr std::array<BoardKey, Count> random_odd_keys(std::uint64_t seed) {
    std::array<BoardKey, Count> keys;
    for (std::size_t i = 0; i < Count; ++i) {
        keys[i] = {draw(seed, 2 * i) | 1, draw(seed, 2 * i + 1) | 1};
    }
    return keys;
}

constexpr auto cell_keys = random_odd_keys<max_cells>(1);
constexpr auto content_keys = random_odd_keys<(rank_limit + 1) * fitting_kinds>(2);

}  // namespace

SparseBoard::SparseBoard(Shape shape, const Board& board, const Fittings& fittings)
    : size_(shape.cell_count()) {
    for (int i = 0; i < shape.cell_count(); ++i) {
        occupants_[i] = {Cell(i), board[Cell(i)], fittings[Cell(i)]};
    }
    tidy();
}

void SparseBoard::tidy() {
    // An insertion sort, since a merge moves a tile up by only a few places.
    std::size_t kept = 0;
    for (const Occupant occupant : occupants()) {
        if (occupant.rank == no_tile && occupant.is_loose()) {
            continue;
        }
        std::size_t at = kept++;
        for (; at > 0 && occupants_[at - 1].rank < occupant.rank; --at) {
            occupants_[at] = occupants_[at - 1];
        }
        occupants_[at] = occupant;
    }
    size_ = kept;
}

BoardKey SparseBoard::key() const {
    // A sum, so that the order of equal tiles does not matter.
    BoardKey key;
    for (const Occupant occupant : occupants()) {
        const BoardKey& cell = cell_keys[occupant.cell.index];
        const BoardKey& content =
            content_keys[occupant.rank * fitting_kinds + static_cast<int>(occupant.fitting)];
        key.slot += cell.slot * content.slot;
        key.check += cell.check * content.check;
    }
    // The low bits of a product mix poorly.
    key.slot >>= 32;
    return key;
}

}  // namespace cube2048::coach
