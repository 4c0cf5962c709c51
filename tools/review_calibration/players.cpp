#include "tools/players/players.hpp"

#include <cstdio>

#include "cube2048/review.hpp"
#include "cube2048/scramble.hpp"
#include "cube2048/selfplay.hpp"
#include "tools/review_calibration/calibration.hpp"

namespace cube2048::tools {
namespace {

/// Follows the coach, but if `slip` is not 0 plays one move in that many at random.
Game coached(const Rules& rules, Level level, std::uint64_t slip, std::uint32_t length) {
    const Coach coach(rules);
    Game game(rules);
    while (game.position().moves < length && !game.is_over() &&
           !(is_scramble(rules) && game.is_won())) {
        const std::uint64_t lot = draw(~rules.seed, game.position().moves);
        const std::vector<Move> moves = legal_moves(rules, game.position());
        if (slip != 0 && lot % slip == 0 && !moves.empty()) {
            game.play(moves[lot / slip % moves.size()]);
        } else {
            follow(game, coach.advise(game.position(), level).value());
        }
    }
    return game;
}

template <class Play>
void print_player(const Trial& trial, const char* name, const Play& play) {
    Sample moves;
    Sample room;
    Sample accuracy;
    int successes = 0;
    for (std::uint64_t number = 0; number < trial.games; ++number) {
        const Rules rules = trial.preset.rules(trial.first_seed + number);
        const Game game = play(rules);
        successes += (is_scramble(rules) ? game.is_won() : !game.is_over()) ? 1 : 0;
        moves.add(game.position().moves);
        room.add(empty_cells(rules.shape, game.position().board));
        accuracy.add(review(game, {}, {}, 1).value().accuracy);
    }
    fmt::print("| {} | {} of {} | {} | {:.0f} | {} |\n", name, successes, trial.games,
               moves.text(0), room.mean(), accuracy.text(1));
    std::fflush(stdout);
}

}  // namespace

void print_players(const Trial& trial) {
    const bool has_goal = is_scramble(trial.preset.rules(0));
    fmt::print(
        "| Player | {} | Moves | Empty cells at the end | Accuracy |\n|---|---|---|---|---|\n",
        has_goal ? "Finished" : "Still playing");
    const auto person = [&](const char* name, Player player) {
        print_player(trial, name, [&](const Rules& rules) {
            return simulate(rules, player, ~rules.seed, trial.length);
        });
    };
    const auto coach = [&](const char* name, Level level, std::uint64_t slip) {
        print_player(trial, name,
                     [&](const Rules& rules) { return coached(rules, level, slip, trial.length); });
    };
    person("Random", Player::Random);
    person("Greedy", Player::Greedy);
    person("Casual", Player::Casual);
    person("Careful", Player::Careful);
    // It knows nothing of a Scramble's goal.
    if (!has_goal) {
        coach("`baseline`", Level::Baseline, 0);
    }
    coach("Slipping", Level::Fast, 5);
    coach("`fast`", Level::Fast, 0);
}

}  // namespace cube2048::tools
