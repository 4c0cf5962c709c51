#include "app/progress/feats.hpp"

#include <algorithm>
#include <set>

#include "app/progress/ladder.hpp"
#include "app/progress/progress.hpp"
#include "app/progress/puzzle_rating.hpp"

namespace cube2048::progress {
namespace {

constexpr std::uint32_t long_review = 30;
constexpr int quick_scramble_pieces = 8;
constexpr Duration quick_scramble_time = std::chrono::minutes(2);

void reach(Feats::Measure& measure, Feats::Measure value) { measure = std::max(measure, value); }

void count_if(Feats::Measure& measure, bool holds) { measure += holds ? 1 : 0; }

void measure_scrambles(Feats& feats, const Results& results) {
    for (const auto& [id, game] : results) {
        count_if(feats.quick_scrambles, game.earned().medal != Medal::None &&
                                            game.rules.scramble >= quick_scramble_pieces &&
                                            game.win->time < quick_scramble_time);
    }
    std::set<int> gold_sizes;
    for (const GameResult* game : best_medal_games(results)) {
        const Medal medal = game->earned().medal;
        ++feats.scrambles;
        reach(feats.most_pieces, game->rules.scramble);
        // With no par, any finish is gold.
        if (medal < Medal::Gold || game->limits->par == 0) {
            continue;
        }
        ++feats.golds;
        count_if(feats.pars_beaten, medal == Medal::BeatPar);
        count_if(feats.costly_twist_golds, game->rules.twist_tiles > 1);
        if (game->rules.shape.is_cube()) {
            gold_sizes.insert(game->rules.shape.cell_count());
        }
    }
    feats.gold_cube_sizes = gold_sizes.size();
}

void measure_ladder(Feats& feats, const Progress& made) {
    const auto medal_of = [&](const LadderLevel& level) {
        const auto entry = made.levels.find(level.number);
        return entry == made.levels.end() ? Medal::None : entry->second.medal;
    };
    feats.gold_levels = made.levels_with(Medal::Gold);
    for (const Chapter& chapter : chapters()) {
        count_if(feats.gold_chapters, std::ranges::all_of(chapter.levels, [&](const auto& level) {
                     return medal_of(level) >= Medal::Gold;
                 }));
    }
    count_if(feats.last_level_medals, medal_of(ladder().back()) != Medal::None);
}

void measure_journey(Feats& feats, const JourneyProgress& made) {
    feats.journey_levels = made.finished(journey());
    feats.journey_stars = made.stars(journey());
    for (const JourneyChapter& chapter : journey_chapters()) {
        count_if(feats.perfect_chapters,
                 made.stars(chapter.levels) == most_stars * chapter.levels.size());
    }
}

void measure_dailies(Feats& feats, const Progress& made) {
    Streaks honoured;
    const auto count = [&](Date date, bool is_honoured, bool is_top, bool in_time) {
        count_if(feats.daily_golds, is_top);
        count_if(feats.sunday_medals,
                 is_honoured && std::chrono::weekday(date) == std::chrono::Sunday);
        if (is_honoured && in_time) {
            honoured.add(date, {date});
        }
    };
    for (const auto& [date, daily] : made.dailies) {
        count(date, daily.is_solved(), daily.record.stars == most_stars,
              made.streaks.contains(date));
    }
    // The medals of the daily Scramble stand for stars.
    for (const auto& [date, daily] : made.daily_scrambles) {
        const Medal medal = daily.earned().medal;
        count(date, medal != Medal::None, medal >= Medal::Gold, daily.extends_streak);
    }
    feats.medal_streak = honoured.longest();
}

void measure_game(Feats& feats, const GameResult& game) {
    const std::uint64_t tile = value_of_tile(game.rules.tiles, game.best_unassisted.top);
    switch (game.kind.mode) {
        case Mode::Flow:
        case Mode::Standard: reach(feats.cube_tile, tile); break;
        case Mode::Hard: reach(feats.hard_tile, tile); break;
        case Mode::Classic: reach(feats.classic_tile, tile); break;
        case Mode::Trio: reach(feats.trio_tile, tile); break;
        case Mode::TrioCube: reach(feats.trio_cube_tile, tile); break;
        case Mode::Sprint: reach(feats.sprint_score, game.best_unassisted.score); break;
        default: break;
    }
    if (game.review && game.review->judged >= long_review && game.review->unaided) {
        reach(feats.best_accuracy, static_cast<Feats::Measure>(game.review->accuracy));
        count_if(feats.games_without_habits, game.review->habits.empty());
    }
}

void measure_puzzles(Feats& feats, const Results& results) {
    Feats::Measure run = 0;
    std::set<Idea> ideas;
    for (const RatedAttempt& attempt : puzzle_rating_history(results)) {
        run = attempt.solved ? run + 1 : 0;
        reach(feats.puzzle_run, run);
        reach(feats.puzzle_rating, std::max(attempt.rating, 0));
        if (!attempt.solved) {
            continue;
        }
        reach(feats.hardest_puzzle, attempt.puzzle->rating);
        for (const auto& row : all_ideas) {
            if (attempt.puzzle->ideas.has(row.idea)) {
                ideas.insert(row.idea);
            }
        }
    }
    feats.puzzle_ideas = ideas.size();
}

}  // namespace

Feats Feats::of(const Results& results, const Drills& drills) {
    const Progress made = tally_progress(results);
    Feats feats;
    measure_scrambles(feats, results);
    measure_ladder(feats, made);
    measure_journey(feats, made.journey);
    measure_dailies(feats, made);
    for (const auto& [id, game] : results) {
        measure_game(feats, game);
    }
    measure_puzzles(feats, results);
    feats.drills_learnt = count_learnt(drills);
    return feats;
}

}  // namespace cube2048::progress
