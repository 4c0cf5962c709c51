#include "app/wording/shared_text.hpp"

#include <array>

#include "app/store/backup.hpp"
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

}  // namespace

std::string record_file_name(const Game& game, progress::Date today) {
    return progress::date_text(today) + "-score-" + std::to_string(game.position().score) +
           ".cube2048";
}

std::string backup_file_name(progress::Date today) {
    return progress::date_text(today) + std::string(store::backup_extension);
}

std::string shared_result(const Translator& tr, const progress::GameResult& result,
                          const progress::Progress& progress, progress::Date today,
                          const std::string& site) {
    const bool is_daily = result.objective().measure == progress::Measure::MovesAgainstPar;
    // A daily is told as it was won, and a score as it stands.
    const progress::Credit credit = is_daily ? result.earned().credit : result.credit();
    const int streak = is_daily ? progress.streak(today) : 0;
    const std::string outcome =
        is_daily ? daily_outcome(tr, result)
                 : with_details({tr.plural("{} point", "{} points", result.score),
                                 tr("top tile {}", tile_text(result.rules.tiles, result.top))});
    return with_details({"Cube 2048", game_name(tr, result.kind, result.rules)}) + "\n" +
           with_details(
               {outcome, credit_text(tr, credit), streak > 0 ? tr("streak {}", streak) : ""}) +
           (site.empty() ? "" : "\n" + site);
}

std::string shared_challenge(const Translator& tr, const Game& won, const std::string& site) {
    const std::uint32_t moves = won.position().moves;
    return (won.assists() == Assists{}
                ? tr.plural("I put this Cube 2048 together in {} move. Can you beat that?",
                            "I put this Cube 2048 together in {} moves. Can you beat that?", moves)
                : tr.plural(
                      "With help, I put this Cube 2048 together in {} move. Can you beat that?",
                      "With help, I put this Cube 2048 together in {} moves. Can you beat that?",
                      moves)) +
           "\n" + site + write_challenge(won);
}

}  // namespace cube2048
