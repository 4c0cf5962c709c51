#include "app/progress/objective.hpp"

#include <array>

#include "cube2048/solver.hpp"

namespace cube2048::progress {

const Objective& high_score(const Rules& rules) {
    using enum Gauge;
    // Where Free cells takes the place of the top tile, the others stay as they are.
    static constexpr std::array twos_header{Score, Best, Moves, TopTile, Rival, Clock, FreeCells};
    static constexpr std::array twos_spare{TopTile, Best};
    static constexpr std::array threes_header{Score, Best,  NextTile, Moves,
                                              Rival, Clock, FreeCells};
    static constexpr std::array threes_spare{Moves, Best};
    static constexpr Objective twos{false, Measure::Points, twos_header, twos_spare};
    static constexpr Objective threes{false, Measure::Points, threes_header, threes_spare};
    return rules.tiles == Tiles::Threes ? threes : twos;
}

const Objective& reassembly(const Rules& /*rules*/) {
    using enum Gauge;
    static constexpr std::array header{Pieces, Moves, Rival, NextMedal, Clock, FreeCells};
    static constexpr std::array spare{NextMedal};
    static constexpr Objective objective{true, Measure::MovesAgainstPar, header, spare};
    return objective;
}

const Objective& shortest_way(const Rules& /*rules*/) {
    using enum Gauge;
    static constexpr std::array header{Goal, Moves, Rival, Shortest, Stars, Clock};
    static constexpr std::array spare{Goal, Clock};
    static constexpr Objective objective{true, Measure::MovesAgainstBest, header, spare};
    return objective;
}

const Objective& set_puzzle(const Rules& /*rules*/) {
    static constexpr std::array header{Gauge::Goal, Gauge::Moves, Gauge::TopTile, Gauge::Rating,
                                       Gauge::Clock};
    static constexpr std::array spare{Gauge::TopTile};
    static constexpr Objective objective{true, Measure::Solving, header, spare};
    return objective;
}

const Objective& custom_objective(const Rules& rules) {
    return is_puzzle(rules) ? set_puzzle(rules) : high_score(rules);
}

}  // namespace cube2048::progress
