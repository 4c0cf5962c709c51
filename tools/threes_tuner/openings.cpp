#include <algorithm>
#include <iostream>
#include <vector>

#include "tools/players/players.hpp"
#include "tools/threes_tuner/commands.hpp"

namespace cube2048::tools {
namespace {

constexpr std::uint32_t longest_trial = 1200;
constexpr std::uint32_t early_moves = 20;

struct Showing {
    int wins = 0;
    std::vector<std::uint32_t> lengths;
    int early_merges = 0;

    void add(const Game& game) {
        wins += game.is_won() ? 1 : 0;
        lengths.push_back(game.position().moves);
        Position position = game.position_after(0);
        for (const Ply ply : game.plies()) {
            const std::uint64_t score = position.score;
            replay(game.rules(), position, ply);
            early_merges += position.moves <= early_moves && position.score > score ? 1 : 0;
        }
    }
};

Showing showing_of(Rules rules, Player player, int games) {
    Showing showing;
    for (int game = 0; game < games; ++game) {
        rules.seed = first_tuning_seed + game;
        showing.add(simulate(rules, player, ~rules.seed, longest_trial));
    }
    std::ranges::sort(showing.lengths);
    return showing;
}

void print_row(const Rules& rules, int games) {
    std::cout << "| " << (rules.spawn == Spawn::Front ? "front" : "anywhere") << " | "
              << rules.twist_tiles << " | " << rules.opening << " |";
    for (const Player player : {Player::Random, Player::Greedy, Player::Casual, Player::Careful}) {
        const Showing showing = showing_of(rules, player, games);
        std::cout << ' ' << 100 * showing.wins / games << "%, " << showing.lengths[games / 2]
                  << " |";
        if (player == Player::Careful) {
            std::cout << ' ' << 100 * showing.early_merges / (games * early_moves) << "% |\n"
                      << std::flush;
        }
    }
}

}  // namespace

void compare_openings(int games) {
    std::cout << "| spawn | twist-tiles | opening | Random | Greedy | Casual | Careful | "
                 "First moves that merge |\n";
    Rules rules = Rules::threes_cube();
    for (const Spawn spawn : {Spawn::Anywhere, Spawn::Front}) {
        for (const int tiles : {2, 12, 24, 36}) {
            rules.spawn = spawn;
            rules.opening = tiles;
            print_row(rules, games);
        }
    }
    rules = Rules::threes_cube();
    rules.twist_tiles = 0;
    print_row(rules, games);
}

}  // namespace cube2048::tools
