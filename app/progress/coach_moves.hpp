#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace cube2048::progress {

/// Which moves of a game the coach made or showed. They earn the player nothing.
class CoachMoves {
public:
    /// Indices into `Game::plies()`, from `first` up to but not including `end`.
    struct Run {
        std::uint32_t first = 0;
        std::uint32_t end = 0;

        friend bool operator==(Run, Run) = default;
    };

    CoachMoves() = default;
    /// The runs are in rising order, and do not overlap.
    explicit CoachMoves(std::vector<Run> runs) : runs_(std::move(runs)) {}

    const std::vector<Run>& runs() const { return runs_; }
    bool contains(std::uint32_t ply) const;
    std::uint32_t count_before(std::uint32_t ply) const;

    /// Takes in a new move, which replaces any that were undone.
    void note(std::uint32_t ply, bool is_coachs);
    void forget_from(std::uint32_t ply);

    friend bool operator==(const CoachMoves&, const CoachMoves&) = default;

private:
    std::vector<Run> runs_;
};

}  // namespace cube2048::progress
