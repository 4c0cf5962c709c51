#include "cube2048/rules.hpp"

#include <algorithm>

#include "engine/rules/conflict.hpp"

namespace cube2048 {

Rules Rules::standard(std::uint64_t seed) {
    Rules rules;
    rules.seed = seed;
    return rules;
}

Rules Rules::hard(std::uint64_t seed) {
    Rules rules = standard(seed);
    rules.twist_tiles = 2;
    return rules;
}

Rules Rules::classic(std::uint64_t seed) {
    Rules rules = standard(seed);
    rules.shape = Shape::flat(4);
    rules.four_chance = default_four_chance(rules.shape);
    return rules;
}

Rules Rules::flow(std::uint64_t seed) {
    Rules rules = standard(seed);
    rules.spawn = Spawn::Front;
    rules.opening = 12;
    return rules;
}

Rules Rules::scrambled(int pieces, int opening, std::uint64_t seed) {
    Rules rules = standard(seed);
    rules.scramble = pieces;
    rules.opening = opening;
    return rules;
}

Rules Rules::threes(std::uint64_t seed) {
    Rules rules = classic(seed);
    rules.tiles = Tiles::Threes;
    rules.opening = 9;
    return rules;
}

Rules Rules::threes_cube(std::uint64_t seed) {
    Rules rules = standard(seed);
    rules.tiles = Tiles::Threes;
    rules.opening = 24;
    return rules;
}

bool Rules::is_valid() const {
    const bool limit_fits = !move_limit || (*move_limit >= 1 && *move_limit <= max_moves);
    const Rank largest = largest_set_tile(tiles);
    return shape.is_valid() && four_chance >= 0 && four_chance <= 100 && twist_tiles >= 0 &&
           twist_tiles <= max_twist_tiles && goal >= least_goal(tiles) && goal <= largest &&
           limit_fits && (start.empty() || std::ranges::max(start) <= largest) &&
           !find_conflict(*this);
}

}  // namespace cube2048
