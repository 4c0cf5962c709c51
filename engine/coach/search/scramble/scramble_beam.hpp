#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/coach/search/scramble/scramble_value.hpp"
#include "engine/coach/search/search.hpp"

namespace cube2048::coach {

/// A line of play towards a Scramble's goal. New tiles are counted, but not placed.
struct Route {
    Board board;
    FirstMerges first_merges;
    int room = 0;
    /// The moves so far, and the estimate of the rest.
    Cost cost = 0;
    const Step* first = nullptr;
};

/// Searches deep by keeping only the cheapest routes of each length.
class ScrambleBeam {
public:
    ScrambleBeam(const Mover& mover, const ScrambleValue& value) : mover_(mover), value_(value) {}

    struct Reach {
        int depth = 1;
        int width = 1;
    };

    /// The best routes that open with one of the given steps, the cheapest first. They stop short
    /// of the depth if one reaches the goal. None if no first step is legal.
    std::span<const Route> run(const Board& board, std::span<const Step> first_steps, Reach reach);

    /// Over all runs.
    std::uint64_t nodes() const { return nodes_; }

private:
    /// A route and one more step. Its order is total, so every sort agrees on it.
    struct Extension {
        Cost cost = 0;
        std::uint16_t route = 0;
        std::uint16_t step = 0;

        friend auto operator<=>(Extension, Extension) = default;
    };

    /// Whether any route could be made longer.
    bool deepen(std::span<const Step> steps, int depth, int width);
    /// Whether the step changed the board.
    bool extend(Route& route, const Step& step) const;
    bool is_new(const Board& board);

    const Mover& mover_;
    const ScrambleValue& value_;
    std::vector<Route> routes_;
    std::vector<Route> longer_;
    std::vector<Extension> extensions_;
    /// Hashes of the boards met in this run. A clash only forgets a board.
    std::vector<std::uint32_t> seen_;
    std::uint64_t nodes_ = 0;
};

}  // namespace cube2048::coach
