#pragma once

#include <map>

#include "app/progress/stars.hpp"

namespace cube2048::progress {

// No attempt at a daily is the one that counts: the day's best solve stands.

/// Takes a token into the result of a daily, before the result catches up with the game.
void note_daily_token(GameResult& result, const Token& token);
void note_daily_hint(GameResult& result);
/// The game has just come to its goal.
void note_daily_win(GameResult& result, const Game& game);

/// The best of every attempt at one date's daily.
struct DailyStanding {
    StarRecord record;
    /// Of the shortest win. 0 and empty until there is one.
    std::uint32_t fewest_moves = 0;
    std::string link;
    Duration play_time{0};
    /// Each attempt's, by its start.
    std::multimap<Time, std::string> tries;

    void take(const GameResult& result);
    bool is_solved() const { return record.stars > 0; }
    /// Every try, up to the first that did as well as any.
    std::vector<Try> story() const;
};

}  // namespace cube2048::progress
