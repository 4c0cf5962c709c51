// Writes puzzles/dailies.txt. docs/journey.md says how they are chosen.
#include <fmt/core.h>

#include <algorithm>
#include <iostream>
#include <iterator>
#include <map>
#include <set>
#include <sstream>

#include "app/progress/daily.hpp"
#include "app/progress/journey.hpp"
#include "app/progress/symmetry.hpp"
#include "tools/level_search/candidates.hpp"

namespace cube2048::levels {
namespace {

constexpr std::size_t weeks = 209;
/// More are found than are kept, so that the ideas can take turns. Monday has few more than this.
constexpr std::size_t candidates_a_weekday = 240;
constexpr std::size_t most_daily_lines = 12;

struct Weekday {
    int least_moves = 0;
    int most_moves = 0;
    double least_hardness = 0;
    double most_hardness = 0;
    /// Sets of four things soon run out of new shapes, so each day has a larger one too.
    std::vector<std::string> sets_of_things;
};

/// From Monday.
std::array<Weekday, 7> week_plan() {
    return {{
        {3, 4, 3.5, 7, {"1024 512 256 256", "512 512 512 512", "512 512 512 256 256"}},
        {4, 5, 6, 9, {"1024 512 256 256", "512 512 512 256 256"}},
        {4,
         5,
         7,
         11,
         {"1024 512* 256 256", "512 512 512* 512*", "512 512* 512 256 256*", "512 512 512* 512 X"}},
        {5,
         6,
         8,
         12,
         {"1024 512! 256 256", "512 512 512! 512!", "512 512! 512 256 256", "512 512 512! 512 X"}},
        {5, 6, 10, 14, {"1024 512 256 128 128", "512 512 512 256 256"}},
        {6,
         6,
         11,
         16,
         {"1024 512* 256 256!", "512 512 512* 512!", "512 512* 512 256 256!",
          "512 512 512* 512! X"}},
        {7, 8, 13, 22, {"1024* 512 256 256! X", "1024! 512* 256 256", "512* 512! 512 256 256"}},
    }};
}

std::vector<std::string> words_of(const std::string& text) {
    std::istringstream words(text);
    return {std::istream_iterator<std::string>(words), {}};
}

struct Candidate {
    std::string cells;
    std::size_t best = 0;
    std::vector<std::string_view> ideas;
};

int things_out_of_sight(const Rules& rules) {
    int count = 0;
    for (int i = 3 * rules.shape.face_cells(); i < rules.shape.cell_count(); ++i) {
        count += rules.start[i] != no_tile || rules.fittings[Cell(i)] != Fitting::None ? 1 : 0;
    }
    return count;
}

/// Turned so that all that can be is in sight, and most of it on the front, which is read best.
std::string facing_the_player(const std::string& cells) {
    constexpr std::array worth_of_face{10, 11, 14, 0, 0, 0};
    const Shape shape;
    std::pair<int, std::string> best;
    for (int symmetry = 0; symmetry < progress::symmetry_count(shape); ++symmetry) {
        std::pair<int, std::string> view;
        for (const std::string& thing : words_of(cells)) {
            const Cell cell = progress::image_of(shape, symmetry, Cell(std::stoi(thing)));
            view.first += worth_of_face.at(static_cast<std::size_t>(shape.place(cell).face));
            view.second += fmt::format("{}{}{}", view.second.empty() ? "" : " ", cell.index,
                                       thing.substr(thing.find(':')));
        }
        best = std::max(best, view);
    }
    return best.second;
}

std::vector<Candidate> candidates_for(const Weekday& day, std::set<std::vector<int>>& outlines) {
    std::vector<Candidate> found;
    for (std::uint64_t seed = 0; found.size() < candidates_a_weekday; ++seed) {
        const Wish wish{3, day.least_moves, day.most_moves,
                        words_of(day.sets_of_things[seed % day.sets_of_things.size()])};
        const std::string cells = facing_the_player(
            strew(wish, draw(seed, static_cast<std::uint64_t>(day.most_hardness))));
        const Rules rules = progress::journey_rules(wish.side, cells);
        std::optional<Study> study =
            things_out_of_sight(rules) <= 1 ? study_candidate(wish, rules) : std::nullopt;
        if (!study || study->traps == 0 || study->lines.size() > most_daily_lines ||
            study->hardness < day.least_hardness || study->hardness > day.most_hardness) {
            continue;
        }
        // Nearly every position with such a fitting has these.
        std::erase_if(study->ideas, [](std::string_view idea) {
            return idea == "carry" || idea == "detour" || idea == "thaw" || idea == "to-the-bolt";
        });
        if (!study->ideas.empty() && outlines.insert(outline_of(rules)).second) {
            found.push_back({cells, study->lines.front().size(), study->ideas});
        }
    }
    std::cerr << "daily-generator: a weekday is done\n";
    return found;
}

void print_dailies() {
    std::set<std::vector<int>> outlines;
    for (const progress::JourneyLevel& level : progress::journey()) {
        outlines.insert(outline_of(level.rules));
    }
    std::vector<std::vector<Candidate>> pools;
    for (const Weekday& day : week_plan()) {
        pools.push_back(candidates_for(day, outlines));
    }
    fmt::print("# idea | best | cell:contents\n");
    // Each day takes the idea that has waited longest.
    std::map<std::string_view, std::size_t> last_used;
    const auto recency = [&](std::string_view idea) { return last_used[idea]; };
    const auto freshest = [&](const Candidate& one) {
        return std::ranges::min(one.ideas, {}, recency);
    };
    for (std::size_t number = 1; number <= 7 * weeks; ++number) {
        const std::chrono::weekday day(progress::first_daily + std::chrono::days(number - 1));
        std::vector<Candidate>& pool = pools[day.iso_encoding() - 1];
        const auto chosen = std::ranges::min_element(
            pool, {}, [&](const Candidate& one) { return recency(freshest(one)); });
        fmt::print("{} | {} | {}\n", freshest(*chosen), chosen->best, chosen->cells);
        last_used[freshest(*chosen)] = number;
        pool.erase(chosen);
    }
}

}  // namespace
}  // namespace cube2048::levels

int main() {
    try {
        cube2048::levels::print_dailies();
        return 0;
    } catch (const std::exception& error) {
        std::cerr << "daily-generator: " << error.what() << '\n';
        return 1;
    }
}
