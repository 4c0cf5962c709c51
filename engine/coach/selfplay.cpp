#include "cube2048/selfplay.hpp"

#include <stdexcept>

#include "cube2048/solver.hpp"

namespace cube2048 {

void follow(Game& game, const Advice& advice) {
    game.play(Command::Hint);
    for (const Move turn : advice.turns) {
        game.play(turn);
    }
    if (const auto refusal = game.play(advice.move)) {
        throw std::invalid_argument(std::string("the advice does not fit: ") + describe(*refusal));
    }
}

std::uint64_t play_on(Game& game, const Coach& coach, Level level, std::uint32_t length) {
    std::uint64_t nodes = 0;
    while (game.position().moves < length && !(is_puzzle(game.rules()) && game.is_won())) {
        const std::optional<Advice> advice = coach.advise(game.position(), level);
        if (!advice || advice->reason.kind == Reason::Kind::NothingCanMerge) {
            break;
        }
        follow(game, *advice);
        nodes += advice->nodes;
    }
    return nodes;
}

}  // namespace cube2048
