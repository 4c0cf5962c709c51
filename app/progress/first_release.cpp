#include "app/progress/first_release.hpp"

#include "app/progress/puzzles.hpp"

namespace cube2048::progress {

GameResult begin_first_release(const Game& game, Time now) {
    GameResult result = begin_result(game, now);
    result.first_release = true;
    result.imported = false;
    result.assisted = false;
    catch_up(result, game);
    return result;
}

GameKind first_release_kind(const GameResult& result, bool was_daily) {
    if (!result.tags.puzzle.empty()) {
        const Game* puzzle = find_puzzle(result.tags.puzzle);
        const bool is_real = puzzle != nullptr && ranking_rules(puzzle->rules()) == result.rules;
        return {.mode = Mode::Puzzle, .puzzle = is_real ? result.tags.puzzle : ""};
    }
    if (const auto date = parse_date(result.tags.daily); date && was_daily) {
        return {.mode = Mode::Sprint, .date = date};
    }
    return kind_of(result.rules, {});
}

void grant_first_release(GameResult& result) {
    result.first_release = true;
    result.steps = 0;
    // A record that was only opened has earned nothing yet, so today's rule holds for it.
    result.imported = !result.counts && result.moves > 0;
    if (result.counts && result.won) {
        result.win = {.credit = Credit::Aided};
    }
    result.extends_streak = result.counts && result.finished && result.kind.mode == Mode::Sprint;
}

}  // namespace cube2048::progress
