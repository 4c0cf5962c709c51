#include <array>

#include "cube2048/scramble.hpp"
#include "cube2048/teacher.hpp"
#include "tools/players/players.hpp"
#include "tools/review_calibration/calibration.hpp"

namespace cube2048::tools {
namespace {

constexpr std::uint32_t positions_a_game = 20;
constexpr std::uint64_t continuations = 8;
constexpr std::uint32_t longest_continuation = 50;

const char* unit_of_harm(const Rules& rules) {
    return is_scramble(rules)      ? "More moves to finish"
           : rules.shape.is_cube() ? "Fewer empty cells"
                                   : "More games lost, in 100";
}

/// How badly things stand once a coach has played on from a move, with the rules' seed.
double harm_after(const Rules& rules, const Coach& coach, Position position, const Advice& first) {
    // On a flat board `fast` recovers from almost anything, as few people do.
    const Level level = rules.shape.is_cube() ? Level::Fast : Level::Baseline;
    const std::uint32_t start = position.moves;
    double filled = 0;
    for (std::optional<Advice> next = first; next; next = coach.advise(position, level)) {
        position.hold = next->hold;
        play(rules, position, next->move);
        filled += rules.shape.cell_count() - empty_cells(rules.shape, position.board);
        if (position.moves == start + longest_continuation ||
            (is_scramble(rules) && is_won(rules, position))) {
            break;
        }
    }
    const double moves = position.moves - start;
    if (is_scramble(rules)) {
        return is_won(rules, position) ? moves : longest_continuation;
    }
    if (rules.shape.is_cube()) {
        const double dead = (longest_continuation - moves) * rules.shape.cell_count();
        return (filled + dead) / longest_continuation;
    }
    return is_over(rules, position) ? 100 : 0;
}

/// Both moves meet the same seeds.
double harm_done(Rules rules, const Coach& coach, const Position& position,
                 const Verdict& verdict) {
    double total = 0;
    for (std::uint64_t number = 0; number < continuations; ++number) {
        rules.seed = draw(rules.seed, position.moves);
        total += harm_after(rules, coach, position, verdict.tried.advice) -
                 harm_after(rules, coach, position, verdict.best.advice);
    }
    return total / continuations;
}

}  // namespace

void print_losses(const Trial& trial) {
    std::array<Sample, all_grades.size()> losses;
    std::array<Sample, all_grades.size()> harms;
    const Coach coach(trial.preset.rules(0));
    const Teacher teacher(trial.preset.rules(0));
    for (std::uint64_t number = 0; number < trial.games; ++number) {
        const Rules rules = trial.preset.rules(trial.first_seed + number);
        const Game game = simulate(rules, number % 2 == 0 ? Player::Casual : Player::Careful,
                                   ~rules.seed, trial.length);
        const std::uint32_t moves = game.position().moves;
        for (std::uint32_t ply = 0; ply < moves; ply += 1 + moves / positions_a_game) {
            Position position = game.position_after(ply);
            position.hold = game.plies()[ply].hold;
            const Verdict verdict = teacher.judge(position, game.plies()[ply].move).value();
            if (verdict.tried.advice != verdict.best.advice) {
                const auto grade = static_cast<int>(verdict.tried.grade);
                losses[grade].add(verdict.tried.loss);
                harms[grade].add(harm_done(rules, coach, position, verdict));
            }
        }
    }
    fmt::print("| Grade | Moves | Mean loss | {} |\n|---|---|---|---|\n",
               unit_of_harm(trial.preset.rules(0)));
    constexpr std::array names{"Best", "Good", "Inaccuracy", "Mistake", "Blunder"};
    for (std::size_t grade = 0; grade < names.size(); ++grade) {
        if (losses[grade].count() > 0) {
            fmt::print("| {} | {} | {:.2f} | {} |\n", names[grade], losses[grade].count(),
                       losses[grade].mean(), harms[grade].text(2));
        }
    }
}

}  // namespace cube2048::tools
