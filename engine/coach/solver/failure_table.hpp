#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "engine/coach/solver/sparse_board.hpp"

namespace cube2048::coach {

/// Boards that have been searched in vain, each with the moves that it had left. The table may
/// forget any of them, which costs time and never an answer.
class FailureTable {
public:
    static constexpr int most_moves = 255;

    /// `most_bytes` is a power of two.
    explicit FailureTable(std::size_t most_bytes) : most_buckets_(most_bytes / sizeof(Bucket)) {}

    bool has_failed(BoardKey key, int moves) const {
        const Bucket& bucket = buckets_[key.slot & (buckets_.size() - 1)];
        // With the same check, an entry is no less than this exactly if its moves are no fewer.
        const std::uint64_t least = entry(key, moves);
        const auto spread = static_cast<std::uint64_t>(most_moves - moves);
        return bucket.deepest - least <= spread || bucket.latest - least <= spread;
    }

    void note_failure(BoardKey key, int moves) {
        if (++noted_ > 2 * buckets_.size() && buckets_.size() < most_buckets_) {
            grow();
        }
        Bucket& bucket = buckets_[key.slot & (buckets_.size() - 1)];
        const std::uint64_t fresh = entry(key, moves);
        if (static_cast<std::uint64_t>(moves) < (bucket.deepest & most_moves)) {
            bucket.latest = fresh;
            return;
        }
        if ((bucket.deepest ^ fresh) > most_moves) {
            bucket.latest = bucket.deepest;
        }
        bucket.deepest = fresh;
    }

private:
    /// A failure with many moves left took long to find, so it keeps its place.
    struct Bucket {
        std::uint64_t deepest = 0;
        std::uint64_t latest = 0;
    };

    /// 56 bits of the check, then the moves.
    static std::uint64_t entry(BoardKey key, int moves) {
        return (key.check & ~std::uint64_t{most_moves}) | static_cast<std::uint64_t>(moves);
    }

    /// The table starts small, since clearing a large one takes longer than most searches do. It
    /// starts afresh, so that two never lie in memory together.
    void grow() {
        const std::size_t size = std::min(16 * buckets_.size(), most_buckets_);
        buckets_ = std::vector<Bucket>();
        buckets_.resize(size);
    }

    std::size_t most_buckets_;
    std::size_t noted_ = 0;
    std::vector<Bucket> buckets_ = std::vector<Bucket>(2048);
};

}  // namespace cube2048::coach
