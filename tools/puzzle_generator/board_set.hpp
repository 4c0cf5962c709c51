#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "engine/coach/moves/mover.hpp"

namespace cube2048::puzzles {

/// Distinct boards, numbered in order of arrival and stored without their unused cells.
/// Boards are compared whole, so a clash of hashes cannot spoil a proof.
class BoardSet {
public:
    explicit BoardSet(const coach::Mover& mover)
        : mover_(mover), cells_(static_cast<std::size_t>(mover.shape().cell_count())) {}

    std::size_t size() const { return hashes_.size(); }

    /// Of a board that is in the set.
    std::size_t number_of(const Board& board) const {
        return slots_[slot_of(board, hash_of(board))];
    }

    /// Whether the board was new.
    bool insert(const Board& board) {
        const std::uint32_t hash = hash_of(board);
        std::uint32_t& slot = slots_[slot_of(board, hash)];
        if (slot != vacant) {
            return false;
        }
        slot = static_cast<std::uint32_t>(size());
        hashes_.push_back(hash);
        ranks_.insert(ranks_.end(), board.ranks.data(), board.ranks.data() + cells_);
        if (2 * size() > slots_.size()) {
            grow();
        }
        return true;
    }

private:
    static constexpr std::uint32_t vacant = UINT32_MAX;

    std::uint32_t hash_of(const Board& board) const {
        return static_cast<std::uint32_t>(mover_.hash(board) >> 32);
    }

    /// The slot that holds this board, or else the one that would.
    std::size_t slot_of(const Board& board, std::uint32_t hash) const {
        for (std::size_t slot = hash;; ++slot) {
            slot &= slots_.size() - 1;
            const std::uint32_t number = slots_[slot];
            if (number == vacant || (hashes_[number] == hash &&
                                     std::equal(board.ranks.data(), board.ranks.data() + cells_,
                                                &ranks_[number * cells_]))) {
                return slot;
            }
        }
    }

    void grow() {
        slots_.assign(4 * slots_.size(), vacant);
        for (std::uint32_t number = 0; number < size(); ++number) {
            std::size_t slot = hashes_[number];
            while (slots_[slot &= slots_.size() - 1] != vacant) {
                ++slot;
            }
            slots_[slot] = number;
        }
    }

    const coach::Mover& mover_;
    std::size_t cells_;
    std::vector<Rank> ranks_;
    std::vector<std::uint32_t> hashes_;
    std::vector<std::uint32_t> slots_ = std::vector<std::uint32_t>(256, vacant);
};

}  // namespace cube2048::puzzles
