#include "cube2048/habits.hpp"

#include <gtest/gtest.h>

#include <functional>
#include <set>

#include "cube2048/selfplay.hpp"
#include "tests/teacher/setting.hpp"

namespace cube2048::coach_testing {
namespace {

/// A move that a simulated player thinks about.
struct Option {
    const Position& before;
    Ply ply;
    Position after;
    Events events;

    Face face() const { return ply.hold.to_body(Face::Front); }
    int merges() const { return static_cast<int>(events.merges.size()); }
};

/// How much a player likes a move in place of the coach's, which counts as 0.
using Quirk = std::function<int(const Option& coachs, const Option& other)>;

/// Follows the coach, except where the quirk says otherwise.
Game game_with(const Rules& rules, std::uint32_t length, const Quirk& quirk) {
    Random random(rules.seed);
    const Coach coach(rules);
    Game game(rules);
    const auto option = [&](Ply ply) {
        Option made{game.position(), ply, game.position()};
        made.after.hold = ply.hold;
        play_without_dealing(rules, made.after, ply.move, &made.events);
        return made;
    };
    while (game.position().moves < length && !game.is_over()) {
        const Advice advice = *coach.advise(game.position(), Level::Strong);
        const Option coachs = option({advice.move, advice.hold});
        Ply chosen = coachs.ply;
        std::pair<int, std::uint64_t> most{0, UINT64_MAX};
        for (const Ply ply : every_ply(rules, game.position())) {
            const std::pair liking(quirk(coachs, option(ply)), random());
            if (liking > most) {
                most = liking;
                chosen = ply;
            }
        }
        play_in_hold(game, chosen);
    }
    return game;
}

int faces_with_large_tiles(const Board& board) {
    std::set<int> faces;
    for (int index = 0; index < 54; ++index) {
        if (board.ranks[index] >= 7) {
            faces.insert(index / 9);
        }
    }
    return static_cast<int>(faces.size());
}

bool makes_512(const Option& option) {
    return std::ranges::any_of(option.events.merges, [](Tile made) { return made.rank == 9; });
}

/// The costliest habit, which must be the planted one on each of a few seeds.
Habit planted(Habit::Kind kind, const std::function<Rules(std::uint64_t)>& rules,
              const Quirk& quirk) {
    Habit found;
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        const Game game = game_with(rules(seed), 150, quirk);
        const Debrief result = *debrief(game, {}, {}, 1);
        found = result.habits.at(0);
        EXPECT_EQ(name_of(found.kind).key, name_of(kind).key) << "seed " << seed;
        EXPECT_NE(result.review.moves.at(found.ply).grade, Grade::Best);
        EXPECT_FALSE(found.tiles.empty());
        for (const Tile tile : found.tiles) {
            EXPECT_EQ(game.position_after(found.ply).board[tile.cell], tile.rank);
        }
    }
    return found;
}

TEST(Habits, APlayerWhoLeavesTwo256sWaiting) {
    const auto rules = [](std::uint64_t seed) {
        return set_up(Rules::standard(seed), {{{Face::Up, 0, 0}, 8}, {{Face::Up, 0, 1}, 8}});
    };
    const Habit habit =
        planted(Habit::Kind::PairLeftWaiting, rules, [](const Option& coachs, const Option& other) {
            const int liking = other.ply.move.is_slide() ? 2 + other.merges() : 1;
            return makes_512(coachs) && !makes_512(other) ? liking : 0;
        });
    EXPECT_EQ(habit.tiles.at(0).rank, 8);
    EXPECT_EQ(habit.tiles.at(1).rank, 8);
    EXPECT_EQ(habit.span, habit.ply);
    EXPECT_GT(habit.span, 50);
}

TEST(Habits, APlayerWhoNeverSlidesTheBack) {
    const auto slides_back = [](const Option& option) {
        return option.ply.move.is_slide() && option.face() == Face::Back;
    };
    const Habit habit = planted(
        Habit::Kind::FaceIgnored, Rules::standard, [&](const Option& coachs, const Option& other) {
            return slides_back(coachs) && !slides_back(other) ? 1 + other.merges() : 0;
        });
    EXPECT_EQ(habit.face, Face::Back);
    EXPECT_EQ(habit.span, habit.ply);
}

TEST(Habits, APlayerWhoTakesSingleMerges) {
    const Habit habit = planted(Habit::Kind::SingleMerges, Rules::hard,
                                [](const Option& coachs, const Option& other) {
                                    return coachs.merges() > 1 && other.merges() == 1 ? 1 : 0;
                                });
    EXPECT_GE(habit.tiles.size(), 4);
}

TEST(Habits, APlayerWhoTwistsAtRandom) {
    const Habit habit = planted(
        Habit::Kind::IdleTwists, Rules::flow, [](const Option& coachs, const Option& other) {
            return coachs.before.moves % 4 == 0 && other.ply.move.is_twist() ? 1 : 0;
        });
    EXPECT_GE(habit.span, 150 / 4);
    EXPECT_LE(habit.count, 150 / 4 + 1);
}

TEST(Habits, APlayerWhoScattersLargeTiles) {
    const Habit habit = planted(Habit::Kind::ScatteredTiles, with_large_tiles,
                                [](const Option& coachs, const Option& other) {
                                    return coachs.before.moves % 4 == 0
                                               ? faces_with_large_tiles(other.after.board) -
                                                     faces_with_large_tiles(other.before.board)
                                               : 0;
                                });
    EXPECT_EQ(habit.tiles.at(0).rank, 11);
    EXPECT_GE(habit.span, 2);
}

TEST(Habits, TheCoachHasNoneAndEveryMerit) {
    Game game(Rules::flow(1));
    play_on(game, Coach(game.rules()), Level::Strong, 120);
    const Debrief result = *debrief(game);
    EXPECT_TRUE(result.habits.empty());
    EXPECT_TRUE(result.mistakes.empty());
    ASSERT_EQ(result.merits.size(), 4);
    EXPECT_EQ(result.merits.front(), (Merit{Merit::Kind::GoodRun, 120}));
    EXPECT_EQ(result.merits.back().rank, game.position().top);
    EXPECT_EQ(result.merits.back().ply + 1, game.milestones().back().moves);
}

TEST(Debrief, HoldsTheReviewAndTheCostliestMistakesInOrderOfPlay) {
    Random random(1);
    Game game(Rules::hard(1));
    while (!game.is_over()) {
        play_in_hold(game, random_ply(game, random));
    }
    const Debrief result = *debrief(game, {}, {}, 3);
    EXPECT_EQ(result.review, review(game, {}, {}, 1));
    ASSERT_EQ(result.mistakes.size(), most_mistakes);
    EXPECT_TRUE(std::ranges::is_sorted(result.mistakes, {}, &Mistake::ply));
    EXPECT_NE(std::ranges::find(result.mistakes, result.review.costliest.at(0).ply, &Mistake::ply),
              result.mistakes.end());
    EXPECT_TRUE(std::ranges::is_sorted(result.habits, std::greater(), &Habit::cost));

    std::stop_source stop;
    stop.request_stop();
    EXPECT_FALSE(debrief(game, {}, stop.get_token()));
}

TEST(Debrief, DoesNotJudgeAForcedMoveOrOneInALostPosition) {
    const std::string forced = "board: flat 3\nstart: 2 4 8 4 8 2 . . .\nmoves: down";
    const std::string lost = "board: flat 3\nstart: 8 16 32 64 . 128 256 512 1024\nmoves: ";
    const std::string puzzle =
        "board: flat 3\nspawn: none\ngoal: 16\nmove-limit: 3\nstart: 2 . 2 . . . 4 . .\nmoves: "
        "down";
    for (const std::string& record : {forced, lost + "left", lost + "up", puzzle}) {
        const Debrief result = *debrief(game_from(record));
        EXPECT_EQ(result.judged, 0) << record;
        EXPECT_EQ(result.review.moves.at(0).loss, 0) << record;
    }
}

TEST(Debrief, DoesNotJudgeMovesAfterAScrambleIsWon) {
    Random random(1);
    Game game(Rules::scrambled(4, 4, 1));
    const Coach coach(game.rules());
    while (!game.is_won()) {
        follow(game, *coach.advise(game.position(), Level::Strong));
    }
    const std::uint32_t won_in = game.position().moves;
    for (int move = 0; move < 30; ++move) {
        play_in_hold(game, random_ply(game, random));
    }
    const Debrief result = *debrief(game);
    EXPECT_EQ(result.judged, won_in);
    EXPECT_EQ(result.review.accuracy, 100);
}

}  // namespace
}  // namespace cube2048::coach_testing
