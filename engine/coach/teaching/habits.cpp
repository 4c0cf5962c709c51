#include <algorithm>
#include <array>

#include "engine/coach/teaching/habit_case.hpp"

namespace cube2048::coach {
namespace {

/// Less than this is chance, and no habit.
constexpr std::uint32_t fewest_cases = 3;
constexpr float least_cost = 1.5F;

/// The cases of one habit.
struct Cases {
    Habit clearest;
    float clarity = 0;
    std::uint32_t count = 0;
    float cost = 0;

    /// Neglect shows best where it has lasted longest, and the rest where they cost most.
    void add(const Habit& habit, float loss) {
        const bool is_neglect =
            habit.kind == Habit::Kind::PairLeftWaiting || habit.kind == Habit::Kind::FaceIgnored;
        const float its_clarity =
            is_neglect ? static_cast<float>(habit.span) * static_cast<float>(habit.tiles[0].rank)
                       : loss;
        if (its_clarity > clarity) {
            clarity = its_clarity;
            clearest = habit;
        }
        ++count;
        cost += loss;
    }
};

/// An idle twist concerns the tiles that the coach would have played for.
std::vector<Tile> tiles_of_better_plan(const ReviewedGame& reviewed, std::uint32_t ply) {
    const Mover& mover = reviewed.grader.mover();
    const Position position = reviewed.game.position_after(ply);
    const Advice better = mover.spell(position.hold, mover.steps()[reviewed.notes[ply].best]);
    std::vector<Tile> tiles;
    for (const auto trip : make_plan(reviewed.grader, position, better).tiles) {
        tiles.push_back({trip.from, trip.rank});
    }
    return tiles;
}

}  // namespace

std::vector<Habit> find_habits(const ReviewedGame& reviewed) {
    std::array<Cases, all_habits.size()> by_kind;
    std::array<Cases, all_faces.size()> by_ignored_face;
    MoveAges ages;
    Events events;
    Position position = reviewed.game.position_after(0);
    for (std::uint32_t index = 0; index < reviewed.moves.size(); ++index) {
        const Ply ply = reviewed.game.plies()[index];
        const Step& played = reviewed.grader.mover().step_of(ply.hold, ply.move);
        const ReviewedMove move = reviewed.moves[index];
        // Among fittings, what looks like a bad habit is often the only way.
        if (const auto habit = move.grade == Grade::Best || !position.fittings.empty()
                                   ? std::nullopt
                                   : habit_behind(reviewed, position, ages, played)) {
            (habit->kind == Habit::Kind::FaceIgnored
                 ? by_ignored_face[static_cast<int>(habit->face)]
                 : by_kind[static_cast<int>(habit->kind)])
                .add(*habit, move.loss);
        }
        replay(reviewed.game.rules(), position, ply, &events);
        ages.note(index, played, events);
    }
    by_kind[static_cast<int>(Habit::Kind::FaceIgnored)] =
        std::ranges::max(by_ignored_face, {}, &Cases::cost);

    std::vector<Habit> habits;
    for (const Cases& cases : by_kind) {
        if (cases.count < fewest_cases || cases.cost < least_cost) {
            continue;
        }
        Habit& habit = habits.emplace_back(cases.clearest);
        habit.count = cases.count;
        habit.cost = cases.cost;
        if (habit.kind == Habit::Kind::IdleTwists) {
            habit.span = ages.twists;
            habit.tiles = tiles_of_better_plan(reviewed, habit.ply);
        }
    }
    std::ranges::sort(habits, {},
                      [](const Habit& habit) { return std::pair(-habit.cost, habit.kind); });
    return habits;
}

}  // namespace cube2048::coach
