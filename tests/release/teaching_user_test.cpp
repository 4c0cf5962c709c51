// Written against the second release's headers. If it no longer compiles, mend the headers.
#include <gtest/gtest.h>

#include <atomic>
#include <cube2048/bench.hpp>
#include <cube2048/flat_weights.hpp>
#include <cube2048/habits.hpp>
#include <cube2048/par.hpp>
#include <cube2048/parallel.hpp>
#include <cube2048/pasted_moves.hpp>
#include <cube2048/plan.hpp>
#include <cube2048/teacher.hpp>
#include <stdexcept>

namespace {

using namespace cube2048;

/// Whether these are an enumeration's first values, in order.
template <class Enum>
constexpr bool counts_from_zero(std::initializer_list<Enum> values) {
    int expected = 0;
    return std::ranges::all_of(values,
                               [&](Enum value) { return static_cast<int>(value) == expected++; });
}

using Aim = Plan::Aim;
static_assert(counts_from_zero({Aim::Merges, Aim::LinesUp, Aim::ClearsWay, Aim::Approaches,
                                Aim::Prepares, Aim::Gathers, Aim::Keeps, Aim::Shifts, Aim::Waits}));
using FlawKind = Flaw::Kind;
static_assert(counts_from_zero({FlawKind::None, FlawKind::LosesPuzzle, FlawKind::LeavesCorner,
                                FlawKind::PartsPair, FlawKind::MissesMerge, FlawKind::MergesFewer,
                                FlawKind::MissesLineUp, FlawKind::DrawsPiecesApart,
                                FlawKind::SplitsLargeTiles, FlawKind::GainsNothing,
                                FlawKind::Weaker}));
static_assert(counts_from_zero({Habit::Kind::PairLeftWaiting, Habit::Kind::FaceIgnored,
                                Habit::Kind::SingleMerges, Habit::Kind::IdleTwists,
                                Habit::Kind::ScatteredTiles}));
static_assert(counts_from_zero({Merit::Kind::GoodRun, Merit::Kind::DoubleMerges,
                                Merit::Kind::UsefulTwists, Merit::Kind::LargestMerge}));
static_assert(counts_from_zero({FlatWeights::Ready, FlatWeights::Missing, FlatWeights::Damaged}));
static_assert(Reason::Kind{6} == Reason::Kind::NothingCanMerge);
static_assert(all_habits[0].key == "pair-left-waiting" && all_habits[1].key == "face-ignored" &&
              all_habits[2].key == "single-merges" && all_habits[3].key == "idle-twists" &&
              name_of(Habit::Kind::ScatteredTiles).key == "scattered-tiles");
static_assert(most_mistakes >= 20 && longest_par >= 2000);

/// Left or right makes the goal, and nothing else does.
Game one_move_puzzle() {
    return Game({.shape = Shape::flat(3),
                 .spawn = Spawn::None,
                 .goal = 3,
                 .move_limit = 1,
                 .start = {2, 2, 0, 0, 0, 0, 0, 0, 0}});
}

std::stop_token already_stopped() {
    std::stop_source source;
    source.request_stop();
    return source.get_token();
}

TEST(ReleasedTeaching, APlanSaysWhatAMoveMerges) {
    const Game game = one_move_puzzle();
    const Teacher teacher(game.rules());
    const std::vector<RankedMove> ranked = Teacher(teacher).best_moves(game.position(), 1);
    ASSERT_EQ(ranked.size(), 1U);
    const auto& [advice, plan, loss, grade] = ranked[0];
    EXPECT_EQ(ranked[0], (RankedMove{.advice = advice, .plan = plan, .loss = 0, .grade = {}}));

    const Plan asked = teacher.plan(game.position(), advice);
    const auto& [aim, line, tiles, merges, anchor, reason, lit, look] = asked;
    EXPECT_EQ(asked, (Plan{.aim = Aim::Merges,
                           .line = {advice.move},
                           .tiles = tiles,
                           .merges = merges,
                           .anchor = anchor,
                           .reason = advice.reason,
                           .lit = lit,
                           .look = look}));
    ASSERT_EQ(tiles.size(), 2U);
    const auto [rank, from, to] = tiles[0];
    EXPECT_EQ(tiles[0], (Plan::Trip{.rank = 2, .from = from, .to = to}));
    ASSERT_EQ(merges.size(), 1U);
    const auto& [parts, made] = merges[0];
    EXPECT_EQ(merges[0], (Plan::Merge{.parts = parts, .made = made}));
    EXPECT_EQ(made.rank, 3);

    EXPECT_TRUE(teacher.best_moves(game.position(), 1, already_stopped()).empty());
    EXPECT_THROW(Teacher(Rules{.four_chance = 101}), std::invalid_argument);
}

TEST(ReleasedTeaching, AVerdictNamesTheFlaw) {
    const Game game = one_move_puzzle();
    const Teacher teacher(game.rules());
    const auto judged = [&](Direction direction) {
        return teacher.judge(game.position(), Move::slide(direction), std::stop_token());
    };
    const Verdict verdict = judged(Direction::Down).value_or(Verdict{});
    const auto& [tried, best, flaw, moves_lost] = verdict;
    const auto& [kind, tiles, count, better_count] = flaw;
    const Flaw loses{.kind = FlawKind::LosesPuzzle,
                     .tiles = tiles,
                     .count = count,
                     .better_count = better_count};
    EXPECT_EQ(verdict, (Verdict{.tried = tried, .best = best, .flaw = loses, .moves_lost = 0}));
    EXPECT_FALSE(verdict.is_accepted());
    EXPECT_TRUE(judged(Direction::Right).value_or(verdict).is_accepted());
    EXPECT_EQ(judged(Direction::Up), std::nullopt);
}

TEST(ReleasedTeaching, ADebriefAddsLessonsToAReview) {
    const Game game = with_moves(Game(Rules::standard(42)), "(R U F)12");
    const Debrief found = debrief(game, Progress(), std::stop_token(), 1).value_or(Debrief{});
    const auto& [graded, judged, habits, merits, mistakes] = found;
    EXPECT_EQ(found, (Debrief{.review = review(game).value_or(Review{}),
                              .judged = 36,
                              .habits = habits,
                              .merits = merits,
                              .mistakes = mistakes}));

    ASSERT_FALSE(habits.empty());
    const auto& [kind, count, cost, ply, tiles, span, face] = habits[0];
    EXPECT_EQ(habits[0], (Habit{.kind = kind,
                                .count = count,
                                .cost = cost,
                                .ply = ply,
                                .tiles = tiles,
                                .span = span,
                                .face = face}));
    const auto [named_kind, key, name] = name_of(kind);
    EXPECT_EQ((HabitName{.kind = named_kind, .key = key, .name = name}).kind, kind);

    ASSERT_FALSE(mistakes.empty());
    const auto& [mistaken_ply, verdict] = mistakes[0];
    EXPECT_EQ(mistakes[0], (Mistake{.ply = mistaken_ply, .verdict = verdict}));
    EXPECT_GE(verdict.tried.grade, Grade::Mistake);

    const auto [merit, times, start, rank] = Merit{.kind = {}, .count = 1, .ply = 2, .rank = 3};
    EXPECT_EQ((Merit{merit, times, start, rank}), (Merit{Merit::Kind::GoodRun, 1, 2, 3}));
    EXPECT_EQ(debrief(game, {}, already_stopped()), std::nullopt);
}

TEST(ReleasedTeaching, ParIsAGameThatWins) {
    const Rules rules = Rules::scrambled(3, 2, 3);
    const Par par = find_par(rules).value_or(Par{});
    const auto& [moves, tokens] = par;
    const Game game = par_game(rules, {.moves = moves, .tokens = tokens});
    EXPECT_TRUE(game.is_won());
    EXPECT_EQ(game.position().moves, par.moves);
    EXPECT_EQ(find_par(rules, already_stopped()), std::nullopt);
}

TEST(ReleasedTeaching, TheLibraryHoldsTheFlatWeights) {
    EXPECT_TRUE(wants_flat_weights(Rules::classic()));
    EXPECT_FALSE(wants_flat_weights(Rules::standard()));
    EXPECT_EQ(load_flat_weights(), FlatWeights::Ready);
    // Calling it would change the weights of every later test.
    static_assert(
        std::is_same_v<decltype(supply_flat_weights(std::span<const std::byte>())), FlatWeights>);
}

TEST(ReleasedTeaching, BenchRunsCountNodes) {
    const std::array<BenchRun, 6> runs = bench_runs();
    const auto& [name, rules, level, moves] = runs[1];
    EXPECT_STREQ(name, "hard fast");
    EXPECT_GT((BenchRun{.name = name, .rules = rules, .level = level, .moves = 5}).nodes(), 0U);
    EXPECT_STRNE(search_instructions(), "");
}

TEST(ReleasedTeaching, EachIndexIsVisitedOnce) {
    std::atomic<std::size_t> sum = 0;
    for_each_index(100, 2, [&](std::size_t index) { sum += index; });
    EXPECT_EQ(sum, 4950U);
}

}  // namespace
