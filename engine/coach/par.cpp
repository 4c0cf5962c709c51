#include "cube2048/par.hpp"

#include "cube2048/coach.hpp"
#include "cube2048/exact_coach.hpp"

namespace cube2048 {

std::optional<Par> find_par(const Rules& rules, const std::stop_token& stop) {
    const Coach coach(rules);
    Position position = opening(rules);
    if (is_exact(rules)) {
        Solution shortest = solve(rules, position, review_solver_limit, stop);
        if (shortest.status == Solution::Status::Stopped) {
            return std::nullopt;
        }
        if (shortest.status == Solution::Status::Solved) {
            return Par{static_cast<std::uint32_t>(shortest.length), std::move(shortest.tokens)};
        }
        // Among fittings the coach has no search to fall back on.
        if (shortest.status == Solution::Status::NoSolution || !position.fittings.empty()) {
            return Par();
        }
    }
    Par par;
    const auto make = [&](Move token) {
        play(rules, position, token);
        par.tokens.push_back(token);
    };
    while (!is_won(rules, position)) {
        const std::optional<Advice> advice = coach.advise(position, Level::Strong, stop);
        if (!advice || advice->reason.kind == Reason::Kind::NothingCanMerge ||
            position.moves == longest_par) {
            return stop.stop_requested() ? std::nullopt : std::optional(Par());
        }
        for (const Move turn : advice->turns) {
            make(turn);
        }
        make(advice->move);
    }
    par.moves = position.moves;
    return par;
}

Game par_game(const Rules& rules, const Par& par) {
    Game game(rules);
    game.play(Command::Hint);
    for (const Move token : par.tokens) {
        game.play(token);
    }
    return game;
}

}  // namespace cube2048
