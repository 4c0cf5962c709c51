// Learns the weights of the Scramble coach by self-play, and prints scramble_weights.hpp.

#include <algorithm>
#include <cmath>
#include <iostream>
#include <optional>

#include "engine/coach/search/scramble/scramble_beam.hpp"
#include "tools/scramble_trainer/least_squares.hpp"

namespace cube2048::tools {
namespace {

using namespace coach;

/// Figures are reported on seeds far below this.
constexpr std::uint64_t first_seed = 1'000'000'000;
constexpr int training_rounds = 14;
constexpr int moves_a_round = 12'000;
constexpr std::uint32_t longest_game = 100;
constexpr ScrambleBeam::Reach training_reach{.depth = 3, .width = 3};
/// The share of their weight that earlier rounds keep.
constexpr double memory = 0.7;
constexpr double shrinkage = 100;

Rules training_rules(ScrambleKind kind, std::uint64_t seed) {
    auto pick = [&, draws = 0](int least, int most) mutable {
        return least + static_cast<int>(draw(~seed, draws++) % (most - least + 1));
    };
    Rules rules = Rules::scrambled(pick(4, 24), 0, seed);
    rules.opening = pick(2, 20);
    switch (kind) {
        case ScrambleKind::Usual: break;
        case ScrambleKind::CostlyTwists: rules.twist_tiles = 2; break;
        case ScrambleKind::Chain: rules.merge = MergeRule::Chain; break;
        case ScrambleKind::SmallCube:
            rules.shape = Shape::cube(2);
            rules.scramble = pick(3, 10);
            rules.opening = pick(0, 6);
            break;
        case ScrambleKind::LargeCube: rules.shape = Shape::cube(pick(0, 2) == 0 ? 5 : 4); break;
        case ScrambleKind::Flat:
            rules.shape = Shape::flat(pick(4, 6));
            rules.scramble = pick(3, 2 * rules.shape.size);
            rules.opening = pick(0, 4);
            break;
    }
    return rules;
}

/// Plays a game with a small search. `fit` is taught that each position, taken before its new
/// tiles, costs one move more than the next is estimated to.
Position play_and_learn(const Rules& rules, const ScrambleWeights& weights, LeastSquares& fit) {
    const Mover mover(rules);
    const ScrambleValue value(rules, weights);
    const ScrambleValue search_value(rules, eager(weights, 2 * move_cost));
    ScrambleBeam beam(mover, search_value);
    Position position = opening(rules);
    std::optional<ScrambleFeatures> last;
    while (!is_won(rules, position) && position.moves < longest_game) {
        if (is_over(rules, position)) {
            fit.add(last.value(), loss_cost);
            break;
        }
        const Step& step = *beam.run(position.board, mover.steps(), training_reach).front().first;
        Board moved = position.board;
        const int merges = mover.make(step, moved).merges;
        const int room =
            empty_cells(rules.shape, position.board) + merges - mover.tiles_dealt(step);
        if (last) {
            fit.add(*last, move_cost + value.cost(moved, room));
        }
        last = value.features(moved, room);
        const Advice advice = mover.spell(position.hold, step);
        position.hold = advice.hold;
        play(rules, position, advice.move);
    }
    return position;
}

/// Three moves a piece, more for equal pieces that are far apart, and a fear of filling up.
ScrambleWeights first_guess() {
    ScrambleWeights weights{};
    weights[feature::all_pieces] = 3 * move_cost;
    for (int index = feature::crowding; index < feature::small_pairs - 2; index += 2) {
        weights[index] = move_cost / 2;
    }
    for (int index = feature::twins; index < feature::partners; ++index) {
        const int distance = (index - feature::twins) % closeness_count;
        weights[index] = static_cast<std::int16_t>((distance - closeness_count) * move_cost / 8);
    }
    return weights;
}

ScrambleWeights train(ScrambleKind kind) {
    ScrambleWeights weights = first_guess();
    LeastSquares fit(feature::count);
    std::uint64_t seed = first_seed;
    for (int round = 1; round <= training_rounds; ++round) {
        int games = 0;
        int wins = 0;
        int moves = 0;
        for (; moves < moves_a_round; ++games) {
            const Rules rules = training_rules(kind, seed++);
            const Position end = play_and_learn(rules, weights, fit);
            wins += is_won(rules, end) ? 1 : 0;
            moves += static_cast<int>(end.moves);
        }
        std::ranges::transform(fit.solve(first_guess(), shrinkage), weights.begin(),
                               [](double weight) {
                                   return static_cast<std::int16_t>(
                                       std::lround(std::clamp(weight, -32000.0, 32000.0)));
                               });
        fit.fade(memory);
        std::cerr << "kind " << static_cast<int>(kind) << ", round " << round << ": won " << wins
                  << " of " << games << ", mean moves " << moves / games << '\n';
    }
    return weights;
}

}  // namespace
}  // namespace cube2048::tools

int main() try {
    using namespace cube2048;
    std::cout
        << "// Written by tools/scramble_trainer.\n#pragma once\n\n"
           "#include \"engine/coach/search/scramble/scramble_value.hpp\"\n\nnamespace "
           "cube2048::coach {\n\n"
           "// clang-format off\n"
           "inline constexpr std::array<ScrambleWeights, scramble_kind_count> scramble_weights{{\n";
    for (int kind = 0; kind < coach::scramble_kind_count; ++kind) {
        std::cout << "    {";
        for (int index = 0;
             const int weight : tools::train(static_cast<coach::ScrambleKind>(kind))) {
            std::cout << (index == 0 ? "" : index % 14 == 0 ? ",\n     " : ", ") << weight;
            ++index;
        }
        std::cout << "},\n";
    }
    std::cout << "}};\n// clang-format on\n\n}  // namespace cube2048::coach\n";
} catch (const std::exception& error) {
    std::cerr << "scramble-trainer: " << error.what() << '\n';
    return 1;
}
