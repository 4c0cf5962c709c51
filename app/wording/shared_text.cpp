#include "app/wording/shared_text.hpp"

#include <array>

#include "app/progress/daily.hpp"
#include "app/store/backup.hpp"
#include "app/wording/challenge_text.hpp"
#include "app/wording/game_names.hpp"
#include "app/wording/phrases.hpp"
#include "cube2048/link.hpp"

namespace cube2048 {
namespace {

std::string daily_outcome(const Translator& tr, const progress::GameResult& result) {
    const progress::Earnings earned = result.earned();
    if (!earned.solved) {
        return tr("Not solved");
    }
    const progress::Medal medal = earned.medal;
    constexpr std::array emoji{"", "🥉 ", "🥈 ", "🥇 ", "🏆 "};
    const bool has_par = result.limits && result.limits->par > 0;
    return with_details({emoji[static_cast<int>(medal)] + medal_name(tr, medal),
                         tr.plural("{} move", "{} moves", result.win->moves),
                         has_par ? tr("par {}", result.limits->par) : "",
                         clock_text(result.win->time)});
}

const char* emoji_of(progress::Try outcome) {
    switch (outcome) {
        case progress::Try::Best: return "🟩";
        case progress::Try::Solved: return "🟨";
        case progress::Try::Hinted: return "💡";
        default: return "⬜";
    }
}

/// A long story keeps its end.
std::string story_text(std::span<const progress::Try> story) {
    constexpr std::size_t longest = 10;
    std::string text = story.size() > longest ? fmt::format("+{} ", story.size() - longest) : "";
    for (const progress::Try outcome : story.last(std::min(story.size(), longest))) {
        text += emoji_of(outcome);
    }
    return text;
}

}  // namespace

std::string shared_daily(const Translator& tr, progress::Date date,
                         const progress::Progress& progress, progress::LocalTime now,
                         const std::string& site) {
    const progress::DailyStanding& daily = progress.dailies.at(date);
    std::string stars;
    for (std::uint32_t i = 0; i < progress::most_stars; ++i) {
        stars += i < daily.record.stars ? "★" : "☆";
    }
    const int streak = progress.streaks.current(now);
    return with_details({"Cube 2048", daily_name(tr, date)}) + "\n" +
           with_details({stars, tr.plural("{} move", "{} moves", daily.fewest_moves),
                         tr("best {}", progress::daily_row(date).best),
                         streak > 1 ? tr("streak {}", streak) : ""}) +
           "\n" + story_text(daily.story()) + "\n" + site +
           (daily.link.empty() ? write_link(progress::daily_game(date)) : daily.link);
}

std::string record_file_name(const Game& game, progress::Date today) {
    return progress::date_text(today) + "-score-" + std::to_string(game.position().score) +
           ".cube2048";
}

std::string backup_file_name(progress::Date today) {
    return progress::date_text(today) + std::string(store::backup_extension);
}

std::string shared_result(const Translator& tr, const progress::GameResult& result,
                          const progress::Progress& progress, progress::LocalTime now,
                          const std::string& site) {
    const bool is_daily = result.objective().measure == progress::Measure::MovesAgainstPar;
    // A daily is told as it was won, and a score as it stands.
    const progress::Credit credit = is_daily ? result.earned().credit : result.credit();
    const int streak = is_daily ? progress.streaks.current(now) : 0;
    const std::string outcome =
        is_daily ? daily_outcome(tr, result)
                 : with_details({tr.plural("{} point", "{} points", result.score),
                                 tr("top tile {}", tile_text(result.rules.tiles, result.top))});
    return with_details({"Cube 2048", game_name(tr, result.kind, result.rules)}) + "\n" +
           with_details({outcome, credit_text(tr, result, credit),
                         streak > 0 ? tr("streak {}", streak) : ""}) +
           (site.empty() ? "" : "\n" + site);
}

std::string shared_challenge(const Translator& tr, const Game& won, const std::string& site) {
    const std::uint32_t moves = won.position().moves;
    return (!had_help(won)
                ? tr.plural("I put this Cube 2048 together in {} move. Can you beat that?",
                            "I put this Cube 2048 together in {} moves. Can you beat that?", moves)
                : tr.plural(
                      "With help, I put this Cube 2048 together in {} move. Can you beat that?",
                      "With help, I put this Cube 2048 together in {} moves. Can you beat that?",
                      moves)) +
           "\n" + site + write_challenge(won);
}

}  // namespace cube2048
