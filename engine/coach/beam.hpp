#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/coach/cube_kernel.hpp"
#include "engine/coach/search.hpp"

namespace cube2048::coach {

/// A line of play, and the cube at its end. New tiles are counted, but not placed.
struct Plan {
    Board board;
    Payoff payoff;
    /// The empty cells that would be left had the new tiles been dealt. It may be negative.
    int room = 0;
    /// The rewards so far, each grown by the interest of the moves since.
    int earned = 0;
    const Step* first = nullptr;
    std::uint64_t points = 0;
};

struct ScoredPlan {
    Plan plan;
    int score = 0;
};

/// Searches deep by keeping only the most promising plans of each length.
class Beam {
public:
    explicit Beam(const CubeKernel& kernel) : kernel_(kernel) {}

    /// Starts again with each of the given steps that is legal as a plan of one move.
    void start(const Board& board, std::span<const Step> steps, int width);
    /// Makes the plans one move longer, and keeps the best `width` of them.
    void deepen(int width);

    std::span<const ScoredPlan> plans() const { return plans_; }
    std::uint64_t nodes() const { return nodes_; }

private:
    /// Whether the step changed the board.
    bool extend(Plan& plan, const Step& step) const;
    void fill_batch(std::size_t first, int base);
    void keep(const ScoredPlan& candidate);

    const CubeKernel& kernel_;
    std::vector<ScoredPlan> plans_;
    std::vector<ScoredPlan> longer_;
    std::vector<Scores> scores_;
    std::vector<std::uint32_t> picks_;
    /// Places in `longer_` by hash, to find the plans that reach one cube in different orders.
    std::vector<std::uint16_t> places_;
    Batch batch_;
    std::uint64_t nodes_ = 0;
};

}  // namespace cube2048::coach
