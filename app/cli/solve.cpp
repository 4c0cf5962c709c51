#include <fmt/format.h>

#include "app/cli/coaching.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/io.hpp"
#include "app/cli/meter.hpp"
#include "app/cli/state_json.hpp"
#include "cube2048/solver.hpp"

namespace cube2048::cli {
namespace {

Json solution_json(const Solution& solution, Shape shape) {
    constexpr std::array statuses{"solved", "no-solution", "limit-reached", "stopped"};
    Json json{{"status", statuses[static_cast<int>(solution.status)]}};
    if (solution.status == Solution::Status::Solved) {
        json["length"] = solution.length;
    } else if (solution.status == Solution::Status::LimitReached) {
        json["at_least"] = solution.length;
    }
    json["tokens"] = token_words(solution.tokens, shape);
    json["positions"] = solution.positions;
    return json;
}

std::string solution_text(const Solution& solution, const Rules& rules) {
    const auto moves = [](std::int64_t count) {
        return fmt::format("{} move{}", count, count == 1 ? "" : "s");
    };
    if (solution.status == Solution::Status::Solved) {
        return fmt::format("{} in {}{}{}\n", value_of_tile(rules.tiles, rules.goal),
                           moves(solution.length), solution.tokens.empty() ? "" : ": ",
                           fmt::join(token_words(solution.tokens, rules.shape), " "));
    }
    if (solution.status == Solution::Status::NoSolution) {
        return fmt::format("no solution: these tiles cannot make {}{}\n",
                           value_of_tile(rules.tiles, rules.goal),
                           rules.move_limit ? " in " + moves(*rules.move_limit) : "");
    }
    return fmt::format("limit of {} positions reached: a solution needs at least {}\n",
                       solution.positions, moves(solution.length));
}

class SolveCommand : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.introduce("solve", "Find a shortest solution of a puzzle, from its start");
        arguments.record_file(path_);
        arguments.number("--limit", limit_, 1, 1'000'000'000'000, "The most positions to look at");
        arguments.flag("--json", json_, "Print one JSON object");
    }

    void run() override {
        const Rules rules = read_game(path_).rules();
        if (rules.spawn != Spawn::None) {
            throw std::runtime_error("a puzzle has no new tiles: the record needs \"spawn: none\"");
        }
        const Solution solution = solve_with_meter(rules);
        if (json_) {
            print_json(solution_json(solution, rules.shape));
        } else {
            print(solution_text(solution, rules));
        }
    }

private:
    Solution solve_with_meter(const Rules& rules) const {
        Meter meter("positions allowed");
        return solve(rules, opening(rules), limit_, {},
                     [&](std::uint64_t positions) { meter.show(positions, limit_); });
    }

    std::string path_;
    std::uint64_t limit_ = default_solver_limit;
    bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> make_solve() { return std::make_unique<SolveCommand>(); }

}  // namespace cube2048::cli
