#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/coach/search/cube/cube_kernel.hpp"
#include "engine/coach/search/search.hpp"

namespace cube2048::coach {

/// A line of play, and the cube at its end. New tiles are counted, but not placed.
struct BeamLine {
    Board board;
    FirstMerges first_merges;
    /// The empty cells that would be left had the new tiles been dealt. It may be negative.
    int room = 0;
    /// The rewards so far, each grown by the interest of the moves since.
    int earned = 0;
    const Step* first = nullptr;
    std::uint64_t points = 0;
};

struct ScoredLine {
    BeamLine plan;
    int score = 0;
};

/// Searches deep by keeping only the most promising plans of each length.
class Beam {
public:
    explicit Beam(const CubeKernel& kernel) : kernel_(kernel) {}

    struct Reach {
        int depth = 2;
        /// How many plans of each length are kept, and how many of the full length.
        int width = batch_size;
        int last_width = 1;
    };

    /// Finds the best plans that open with one of the given steps.
    void run(const Board& board, std::span<const Step> first_steps, Reach reach);

    /// Empty if no first step was legal.
    std::span<const ScoredLine> plans() const { return plans_; }
    /// A score of the last run, discounted back to its first move.
    int present_value(int score) const;
    /// Over all runs.
    std::uint64_t nodes() const { return nodes_; }

private:
    void start(const Board& board, std::span<const Step> steps, int width);
    void deepen(int width);
    /// Whether the step changed the board.
    bool extend(BeamLine& plan, const Step& step) const;
    void fill_batch(std::size_t first, int base);
    void keep(const ScoredLine& candidate);

    const CubeKernel& kernel_;
    std::vector<ScoredLine> plans_;
    std::vector<ScoredLine> longer_;
    std::vector<Scores> scores_;
    std::vector<std::uint32_t> picks_;
    /// Places in `longer_` by hash, to find the plans that reach one cube in different orders.
    std::vector<std::uint16_t> places_;
    Batch batch_;
    int depth_ = 0;
    std::uint64_t nodes_ = 0;
};

}  // namespace cube2048::coach
