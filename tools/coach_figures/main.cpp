// Prints the tables of docs/benchmarks.md that no command of cube2048-cli gives.

#include <fmt/core.h>

#include <ctime>
#include <string_view>
#include <variant>

#include "cube2048/par.hpp"
#include "cube2048/presets.hpp"
#include "cube2048/scramble.hpp"
#include "cube2048/selfplay.hpp"
#include "tools/coach_figures/habits.hpp"
#include "tools/players/players.hpp"

namespace cube2048::tools {
namespace {

/// A Scramble ends at its goal.
Game game_by(std::variant<Player, Level> who, const Rules& rules, std::uint32_t length) {
    if (const Player* player = std::get_if<Player>(&who)) {
        return simulate(rules, *player, ~rules.seed, length);
    }
    const Coach coach(rules);
    Game game(rules);
    for (std::uint32_t moves = 1; moves <= length && !(is_scramble(rules) && game.is_won());
         ++moves) {
        play_on(game, coach, std::get<Level>(who), moves);
    }
    return game;
}

void print_strategy() {
    std::vector<Habits> columns;
    for (const auto preset : {Rules::standard, Rules::hard}) {
        for (const Level level : {Level::Baseline, Level::Strong}) {
            Habits& habits = columns.emplace_back();
            for (int seed = 1; seed <= 5; ++seed) {
                habits.add(game_by(level, preset(seed), 1500));
            }
        }
    }
    fmt::print(
        "| | Standard, `baseline` | Standard, `strong` | Hard, `baseline` | Hard, `strong` "
        "|\n|---|---|---|---|---|\n");
    const auto row = [&](const char* name, const char* unit, auto figure) {
        fmt::print("| {} |", name);
        for (const Habits& habits : columns) {
            fmt::print(" {:.0f}{} |", figure(habits), unit);
        }
        fmt::print("\n");
    };
    row("Twists", "%", [](const Habits& h) { return 100 * h.twists / h.moves; });
    row("Slides that merge nothing", "%",
        [](const Habits& h) { return 100 * h.slides[0] / h.moves; });
    row("Slides that merge once", "%", [](const Habits& h) { return 100 * h.slides[1] / h.moves; });
    row("Slides that merge twice or more", "%",
        [](const Habits& h) { return 100 * h.slides[2] / h.moves; });
    row("Empty cells", "", [](const Habits& h) { return h.empty / h.moves; });
    row("Tiles of 64 or more that touch another", "%",
        [](const Habits& h) { return 100 * h.large_touching / h.large; });
    row("Share of those tiles on their fullest face", "%",
        [](const Habits& h) { return 100 * h.large_on_fullest_face / h.large; });
}

void print_pars(const char* name, Rules rules, int games) {
    std::vector<std::uint32_t> pars;
    double moves = 0;
    const std::clock_t start = std::clock();
    for (rules.seed = 1; rules.seed <= static_cast<std::uint64_t>(games); ++rules.seed) {
        if (const std::uint32_t par = find_par(rules).value().moves; par > 0) {
            pars.push_back(par);
            moves += par;
        }
    }
    const double milliseconds = 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    std::ranges::sort(pars);
    fmt::print("| {} | {} | {} | {} of {} | {} | {} | {:.1f} ms |\n", rules.scramble, rules.opening,
               name, pars.size(), games, pars.at(pars.size() / 2), pars.back(),
               milliseconds / moves);
}

void print_scramble() {
    fmt::print(
        "| `scramble` | `opening` | Other options | Finished | Median moves | Most | Time a move "
        "|\n|---|---|---|---|---|---|---|\n");
    print_pars("", {.opening = 12, .scramble = 16}, 200);
    print_pars("", {.opening = 8, .scramble = 8}, 40);
    print_pars("`twist-tiles: 2`", {.twist_tiles = 2, .opening = 14, .scramble = 28}, 40);
    print_pars("`merge: chain`", {.merge = MergeRule::Chain, .opening = 12, .scramble = 16}, 40);
    print_pars("`board: cube 2`", {.shape = Shape::cube(2), .scramble = 6}, 40);
    print_pars("`board: cube 5`", {.shape = Shape::cube(5), .opening = 12, .scramble = 16}, 40);
    print_pars("`board: flat 4`", {.shape = Shape::flat(4), .four_chance = 10, .scramble = 8}, 40);
}

}  // namespace
}  // namespace cube2048::tools

int main(int argc, char** argv) try {
    const std::string_view table = argc == 2 ? argv[1] : "";
    if (table == "strategy") {
        cube2048::tools::print_strategy();
    } else if (table == "scramble") {
        cube2048::tools::print_scramble();
    } else {
        std::fputs("usage: coach-figures strategy | scramble\n", stderr);
        return 2;
    }
} catch (const std::exception& error) {
    std::fprintf(stderr, "coach-figures: %s\n", error.what());
    return 1;
}
