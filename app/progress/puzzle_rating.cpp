#include "app/progress/puzzle_rating.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <tuple>

namespace cube2048::progress {
namespace {

constexpr int lowest_puzzle_rating = 100;
/// Puzzles are offered this far below the player's rating, so that about two in three are solved.
constexpr int offer_margin = 100;
constexpr std::size_t puzzles_that_suit = 5;
/// A new player has so many on the standard cube before any other board.
constexpr std::size_t first_puzzles = 12;

/// Opening someone else's game is no attempt.
bool is_puzzle_attempt(const GameResult& result) {
    // The first release did not keep whether a puzzle was solved with help.
    return result.counts && !result.imported && !result.first_release &&
           find_puzzle_facts(result.kind.puzzle) != nullptr;
}

/// Elo's rule, with large steps at first so that a rating finds its level quickly.
int rating_after(int rating, int puzzle, bool solved, std::size_t earlier_attempts) {
    const double expected = 1 / (1 + std::pow(10, (puzzle - rating) / 400.0));
    const double step = 32 + 640 / (static_cast<double>(earlier_attempts) + 5);
    const auto change = static_cast<int>(std::lround(step * ((solved ? 1 : 0) - expected)));
    return std::max(rating + change, lowest_puzzle_rating);
}

}  // namespace

std::vector<RatedAttempt> puzzle_rating_history(const Results& results, std::string_view playing) {
    std::vector<const GameResult*> attempts;
    for (const auto& [id, result] : results) {
        if (is_puzzle_attempt(result)) {
            attempts.push_back(&result);
        }
    }
    std::ranges::stable_sort(attempts, {}, &GameResult::started);

    std::vector<RatedAttempt> history;
    std::set<std::string_view> tried;
    int rating = first_puzzle_rating;
    for (const GameResult* attempt : attempts) {
        const bool is_open = !playing.empty() && attempt->tags.id == playing && !attempt->won &&
                             !attempt->finished && !attempt->assisted;
        if (!tried.insert(attempt->kind.puzzle).second || is_open) {
            continue;
        }
        const PuzzleFacts* puzzle = find_puzzle_facts(attempt->kind.puzzle);
        const bool solved = attempt->earned().is_clean_win();
        const int after = rating_after(rating, puzzle->rating, solved, history.size());
        history.push_back({puzzle, attempt->started, solved, after, after - rating});
        rating = after;
    }
    return history;
}

int puzzle_rating(const Results& results, std::string_view playing) {
    const std::vector<RatedAttempt> history = puzzle_rating_history(results, playing);
    return history.empty() ? first_puzzle_rating : history.back().rating;
}

std::optional<int> rating_at_stake(const Results& results, const GameResult& playing) {
    const PuzzleFacts* puzzle = find_puzzle_facts(playing.kind.puzzle);
    if (puzzle == nullptr || playing.assisted || playing.won || playing.finished) {
        return std::nullopt;
    }
    const std::vector<RatedAttempt> history = puzzle_rating_history(results, playing.tags.id);
    if (std::ranges::find(history, puzzle, &RatedAttempt::puzzle) != history.end()) {
        return std::nullopt;
    }
    const int rating = history.empty() ? first_puzzle_rating : history.back().rating;
    return rating - rating_after(rating, puzzle->rating, false, history.size());
}

bool has_attempted(const Results& results, std::string_view puzzle) {
    return std::ranges::any_of(results, [&](const auto& entry) {
        return entry.second.kind.puzzle == puzzle && is_puzzle_attempt(entry.second);
    });
}

const PuzzleFacts& next_puzzle(const Results& results, const PuzzleWish& wish) {
    std::set<std::string_view> tried;
    std::set<std::string_view> solved;
    for (const auto& [id, result] : results) {
        if (is_puzzle_attempt(result)) {
            tried.insert(result.kind.puzzle);
            if (result.earned().solved) {
                solved.insert(result.kind.puzzle);
            }
        }
    }
    const int target = puzzle_rating(results) - offer_margin;
    const PuzzleFacts* last = find_puzzle_facts(wish.after);
    const auto has_the_same_ideas = [&](const PuzzleFacts* puzzle) {
        return last != nullptr && !wish.idea && puzzle->ideas == last->ideas;
    };
    // The objections to a puzzle, gravest first.
    const auto objections = [&](const PuzzleFacts* puzzle) {
        return std::tuple(wish.idea && !puzzle->ideas.has(*wish.idea), puzzle->name == wish.after,
                          solved.contains(puzzle->name), tried.contains(puzzle->name),
                          tried.size() < first_puzzles && !puzzle->is_on_standard_cube,
                          has_the_same_ideas(puzzle));
    };
    std::vector<const PuzzleFacts*> best;
    for (const PuzzleFacts& puzzle : puzzle_facts()) {
        if (!best.empty() && objections(&puzzle) < objections(best.front())) {
            best.clear();
        }
        if (best.empty() || objections(&puzzle) == objections(best.front())) {
            best.push_back(&puzzle);
        }
    }
    std::ranges::stable_sort(
        best, {}, [&](const PuzzleFacts* puzzle) { return std::abs(puzzle->rating - target); });
    return *best[wish.seed % std::min(best.size(), puzzles_that_suit)];
}

}  // namespace cube2048::progress
