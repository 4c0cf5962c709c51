#include "app/wording/result_text.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>

#include "app/progress/prospect.hpp"
#include "app/progress/puzzle_rating.hpp"
#include "app/progress/stars.hpp"
#include "app/wording/challenge_text.hpp"
#include "app/wording/game_names.hpp"
#include "app/wording/phrases.hpp"

namespace cube2048 {

namespace {

using progress::Credit;
using progress::Medal;

std::string earns_nothing(const Translator& tr) {
    return tr("These moves were not all yours, so they earn nothing.");
}

std::string score_summary(const Translator& tr, const Ending& ending) {
    const progress::GameResult& result = ending.result;
    const progress::Bests bests = progress::bests_among(ending.results, result);
    const std::string record = bests.record.score == 0 ? ""
                                                       : tr("Your best under these rules is {}.",
                                                            tr.number(bests.record.score));
    const auto before_record = [&](const std::string& news) {
        return record.empty() ? news : news + " " + record;
    };
    if (result.autoplayed) {
        return before_record(earns_nothing(tr));
    }
    if (ending.won) {
        return ending.game.is_over()
                   ? tr("And on the very last move: none is left.")
                   : tr("The game goes on for as long as you can keep room on the board.");
    }
    if (result.credit() == Credit::Unaided) {
        return result.score >= bests.record.score ? tr("That is your best score under these rules.")
                                                  : record;
    }
    return before_record(bests.is_led_by_help() && result.score >= bests.with_help.score
                             ? tr("That is your highest score with help.")
                             : tr("This game had help, so it ranks apart."));
}

ResultText score_text(const Translator& tr, const Ending& ending) {
    const Rules& rules = ending.game.rules();
    std::string title =
        ending.result.kind.mode == progress::Mode::Sprint ? tr("Sprint done") : tr("Game over");
    if (ending.won) {
        title = ending.result.autoplayed ? tr("{} reached", goal_text(rules))
                                         : tr("You made {}!", goal_text(rules));
    }
    return {title, score_summary(tr, ending)};
}

/// What the next medal would have taken.
std::string medal_summary(const Translator& tr, Medal medal, std::uint32_t moves,
                          progress::MedalLimits limits) {
    switch (medal) {
        case Medal::Bronze:
            return tr.plural("Silver was {} move away, at {}.", "Silver was {} moves away, at {}.",
                             moves - limits.silver, limits.silver);
        case Medal::Silver:
            return tr.plural("Gold was {} move away, at {}.", "Gold was {} moves away, at {}.",
                             moves - limits.gold, limits.gold);
        case Medal::BeatPar:
            return tr.plural("You beat the coach by {} move.", "You beat the coach by {} moves.",
                             limits.par - moves);
        default: break;
    }
    if (limits.par == 0) {
        return tr("Even the coach did not finish this one.");
    }
    return moves == limits.par ? tr("You matched the coach.")
                               : tr("Par is the coach's own game. Can you match it?");
}

std::string scramble_summary(const Translator& tr, const Ending& ending) {
    const progress::GameResult& result = ending.result;
    if (result.credit() == Credit::NotOwn) {
        return earns_nothing(tr);
    }
    if (ending.rival != nullptr) {
        return "";
    }
    if (result.credit() == Credit::Aided) {
        return tr("A medal needs a run with no undo and no hint.");
    }
    if (result.repeat) {
        return tr("That was practice: only a day's first attempt counts.");
    }
    return result.limits ? medal_summary(tr, result.earned().medal, result.moves, *result.limits)
                         : tr("The coach is working out par…");
}

ResultText scramble_text(const Translator& tr, const Ending& ending) {
    if (!ending.won) {
        return {tr("Out of room"),
                tr("Every move deals a tile. Merge small ones as you go, to keep room.")};
    }
    const progress::GameResult& result = ending.result;
    const Medal medal = result.earned().medal;
    ResultText text{tr("Whole again!"), scramble_summary(tr, ending)};
    if (medal != Medal::None && result.is_at_first_win()) {
        text.title = tr("{}!", medal_name(tr, medal));
    } else if (medal != Medal::None) {
        text.summary += " " + tr.plural("Your first win, in {0} move, keeps its medal: {1}.",
                                        "Your first win, in {0} moves, keeps its medal: {1}.",
                                        result.win->moves, medal_name(tr, medal));
    }
    return text;
}

ResultText level_text(const Translator& tr, const Ending& ending) {
    const progress::GameResult& result = ending.result;
    const std::optional<std::uint32_t> best = progress::best_of(result.kind);
    if (!ending.won || !best) {
        return {tr("No move is left"), tr("Undo takes a move back. It is free.")};
    }
    const std::uint32_t stars = progress::stars_in_reach(result, result.last_played_here().date());
    if (stars == 0) {
        return {tr("Solved!"), earns_nothing(tr)};
    }
    if (result.moves > *best) {
        const std::string count = tr.plural("{} move, and the best is {}.",
                                            "{} moves, and the best is {}.", result.moves, *best);
        return {tr("Solved!"),
                ending.slip ? count + " " + tr("It slipped away at move {}.", *ending.slip + 1)
                            : count};
    }
    const std::string count = tr.plural("{} move: there is no shorter way.",
                                        "{} moves: there is no shorter way.", result.moves);
    if (stars < progress::most_stars) {
        return {tr("Solved!"),
                count + " " + tr("A hint showed a move, so the third star waits for another day.")};
    }
    return {tr("Perfect!"), count};
}

/// What the puzzle was about, and what this attempt did to the player's rating.
ResultText puzzle_text(const Translator& tr, const Ending& ending) {
    const progress::GameResult& result = ending.result;
    std::string summary = as_sentence(puzzle_goal_text(tr, ending.game.rules()));
    const progress::PuzzleFacts* facts = progress::find_puzzle_facts(result.kind.puzzle);
    for (const progress::IdeaRow& row : progress::all_ideas) {
        if (ending.won && facts != nullptr && facts->ideas.has(row.idea)) {
            summary += " " + as_sentence(tr(row.name));
        }
    }
    const auto history = progress::puzzle_rating_history(ending.results);
    const auto attempt = std::ranges::find(history, facts, &progress::RatedAttempt::puzzle);
    const bool is_rated = attempt != history.end() && attempt->when >= result.started;
    const bool missed_by_help = ending.won && is_rated && !attempt->solved;
    if (is_rated) {
        summary += "\n" + (missed_by_help ? tr("An undo or a hint counts as a miss.") + " " : "") +
                   tr("Your rating: {} ({:+})", attempt->rating, attempt->change);
    }
    return {!ending.won      ? tr("Out of moves")
            : missed_by_help ? tr("Solved, with help")
                             : tr("Solved!"),
            summary};
}

ResultText own_text(const Translator& tr, const Ending& ending) {
    switch (ending.result.objective().measure) {
        case progress::Measure::MovesAgainstPar: return scramble_text(tr, ending);
        case progress::Measure::MovesAgainstBest: return level_text(tr, ending);
        case progress::Measure::Solving: return puzzle_text(tr, ending);
        case progress::Measure::Points: break;
    }
    return score_text(tr, ending);
}

}  // namespace

ResultText result_text(const Translator& tr, const Ending& ending) {
    ResultText text = own_text(tr, ending);
    if (ending.rival != nullptr) {
        const bool runs_on = text.summary.empty() || text.summary.starts_with(' ');
        text.summary.insert(0, challenge_verdict(tr, ending.game, ending.result, *ending.rival) +
                                   (runs_on ? "" : " "));
    }
    return text;
}

std::string star_cost_text(const Translator& tr) { return tr("two stars at most today"); }

std::string help_cost_text(const Translator& tr, const progress::GameResult& result,
                           const progress::Results& results) {
    switch (progress::mode_row(result.kind.mode).reward) {
        case progress::Reward::Rating: {
            const std::optional<int> points = progress::rating_at_stake(results, result);
            return points ? tr("costs {} of your rating", *points) : "";
        }
        case progress::Reward::Medal:
            return !result.win && progress::prospect_of(result).medal != Medal::None
                       ? tr("gives up the medal")
                       : "";
        case progress::Reward::Stars: return star_cost_text(tr);
        case progress::Reward::Record: break;
    }
    return result.assisted ? "" : tr("ranks this game apart");
}

}  // namespace cube2048
