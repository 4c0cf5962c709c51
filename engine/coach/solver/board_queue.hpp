#pragma once

#include <bit>
#include <deque>
#include <vector>

#include "engine/coach/solver/sparse_board.hpp"

// What a breadth-first walk over boards needs.

namespace cube2048::coach {

/// The keys of the boards that have been seen. Unlike a `FailureTable`, it forgets none.
class SeenBoards {
public:
    explicit SeenBoards(std::size_t slots) : checks_(std::bit_ceil(slots)) {}

    bool is_full() const { return count_ > checks_.size() / 8 * 7; }

    /// Whether the board is new. The caller must stop soon after the set is full.
    bool insert(BoardKey key) {
        const std::uint64_t check = key.check | 1;
        for (std::size_t slot = key.slot;; ++slot) {
            std::uint64_t& kept = checks_[slot & (checks_.size() - 1)];
            if (kept == check) {
                return false;
            }
            if (kept == 0) {
                kept = check;
                ++count_;
                return true;
            }
        }
    }

private:
    std::vector<std::uint64_t> checks_;
    std::size_t count_ = 0;
};

/// Boards that wait for their moves to be made, stored without their unused entries.
class BoardQueue {
public:
    bool empty() const { return sizes_.empty(); }
    std::size_t bytes() const { return sizes_.size() + occupants_.size() * sizeof(Occupant); }

    void push(const SparseBoard& board) {
        sizes_.push_back(static_cast<std::uint8_t>(board.size()));
        occupants_.insert(occupants_.end(), board.occupants().begin(), board.occupants().end());
    }

    void pop_into(SparseBoard& board) {
        for (Occupant& occupant : board.resize(sizes_.front())) {
            occupant = occupants_.front();
            occupants_.pop_front();
        }
        sizes_.pop_front();
    }

private:
    std::deque<std::uint8_t> sizes_;
    std::deque<Occupant> occupants_;
};

}  // namespace cube2048::coach
