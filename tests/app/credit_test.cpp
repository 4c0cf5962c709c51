// Every card, score, plot and shared text says whose a result is.

#include <gtest/gtest.h>

#include <numeric>

#include "app/progress/feats.hpp"
#include "app/progress/puzzle_rating.hpp"
#include "app/progress/trends.hpp"
#include "tests/app/games.hpp"
#include "tests/app/rig.hpp"

namespace cube2048::test {
namespace {

testing::AssertionResult says(const std::string& text, const std::string& part) {
    return testing::AssertionResult(text.find(part) != std::string::npos) << text;
}

void autoplay_until_a_card(Rig& rig) {
    rig.session().activity().pace = {Pace::count - 1};
    rig.keys({"P"});
    rig.run_until([&] { return rig.screen().has_value(); });
}

void play_first_legal_moves(Rig& rig, std::uint32_t until = max_moves) {
    while (!rig.game().is_over() && rig.game().position().moves < until) {
        rig.session().activity().take(
            legal_moves(rig.game().rules(), rig.game().position()).front());
    }
    rig.settle();
}

Game small_flat_game(std::uint64_t seed) {
    Rules rules = progress::small_flat_rules();
    rules.seed = seed;
    return Game(rules);
}

const Game& rated_puzzle() { return *progress::find_puzzle("20"); }

void solve_rated_puzzle(Rig& rig) {
    for (const Ply ply : rated_puzzle().plies()) {
        turn_to(rig.session(), ply.hold);
        rig.session().activity().take(ply.move);
    }
    rig.settle();
}

int rating_of(Rig& rig) { return progress::puzzle_rating(rig.session().store().results()); }

TEST(Credit, AutoplaySetsNoBestWinsNothingAndIsNotPraised) {
    Rules rules = small_flat_game(3).rules();
    rules.goal = 5;
    Rig rig{Game(rules)};
    autoplay_until_a_card(rig);
    ASSERT_TRUE(rig.game().is_won());
    EXPECT_TRUE(says(rig.words(), "not all yours"));
    rig.restart();
    const progress::RuleSetScores scores =
        progress::tally_scores(rig.session().store().results()).at(0);
    EXPECT_EQ(scores.assisted.wins + scores.unassisted.wins, 0);
    EXPECT_EQ(scores.assisted.best.score + scores.unassisted.best.score, 0U);

    rig.keys({"Ctrl+R"});
    EXPECT_TRUE(rig.session().lessons().reviewing()->result().value().merits.empty());
    EXPECT_TRUE(says(rig.words(), "moves were the coach's"));
    rig.session().lessons().watch_reviewed(5);
    EXPECT_EQ(rig.status(), "Move 5 was the coach's.");
}

TEST(Credit, MovesThatHintsPlayedOrShowedDoNotCountForAccuracy) {
    Rig rig;
    for (int move = 0; move < 5; ++move) {
        rig.keys({"H", "H", "H"});
        rig.keys({"H", "H"});
        const Advice shown = rig.session().playing().coaching().hint().value().advice;
        turn_to(rig.session(), shown.hold);
        rig.session().activity().take(shown.move);
    }
    ASSERT_EQ(rig.game().position().moves, 10U);
    rig.keys({"Ctrl+R"});
    EXPECT_TRUE(progress::tally_trends(rig.session().store().results()).accuracy.empty());

    rig.keys({"Esc"});
    play_first_legal_moves(rig, 30);
    rig.restart();
    rig.keys({"Ctrl+R"});
    const auto grades = rig.session().lessons().reviewing()->result().value().review.grade_counts;
    EXPECT_EQ(std::reduce(grades.begin(), grades.end()), 20U);
}

TEST(Credit, AnUndoNeverHidesTheRecord) {
    Rig rig(small_flat_game(1));
    rig.play_well();
    const std::uint64_t record = rig.game().position().score;
    rig.session().games().start(small_flat_game(2));
    play_first_legal_moves(rig, 2);
    rig.keys({"Ctrl+Z"});
    const std::string figure = Translator().number(record);
    EXPECT_TRUE(says(rig.words(), figure));
    play_first_legal_moves(rig);
    ASSERT_LT(rig.game().position().score, record);
    EXPECT_TRUE(says(rig.words(), "Your best under these rules is " + figure));
    EXPECT_FALSE(says(rig.words(), "That is your"));
}

TEST(Credit, AChallengeNamesHelpOnBothSidesAndAutoplaySendsNone) {
    Rig rig(Game(Rules::scrambled(4, 4, 77)));
    autoplay_until_a_card(rig);
    EXPECT_FALSE(rig.has_control("Challenge a friend"));

    rig.click("Try again");
    rig.keys({"H"});
    rig.play_well();
    rig.click("Challenge a friend");
    EXPECT_TRUE(rig.host.clipboard.starts_with("With help, I put")) << rig.host.clipboard;

    rig.keys({"Ctrl+V"});
    EXPECT_TRUE(rig.status().starts_with("With help, your friend made")) << rig.status();
    rig.play_well();
    EXPECT_TRUE(says(rig.words(), "You matched your friend. Your friend had help."));
    rig.click("Try again");
    rig.keys({"H"});
    rig.play_well();
    EXPECT_TRUE(says(rig.words(), "You both had help."));
}

TEST(Credit, APuzzleInTheEditorIsAHintHoweverItGotThere) {
    Game turned = progress::retry(rated_puzzle());
    turned.play(token("y"));
    Game played_on = rated_puzzle().branch(1);
    for (const Game& pasted : {progress::retry(rated_puzzle()), turned, played_on}) {
        Rig rig(progress::retry(rated_puzzle()));
        open_editor(rig.session());
        rig.host.clipboard = write_record(pasted);
        rig.keys({"Ctrl+V"});
        EXPECT_FALSE(rig.session().lessons().analysis()->best_moves());
        EXPECT_FALSE(rig.has_control("Play from here") || rig.has_control("Solve"));
        reveal_analysis(rig.session());
        rig.settle();
        EXPECT_TRUE(rig.session().lessons().analysis()->best_moves());
        rig.keys({"Esc"});
        solve_rated_puzzle(rig);
        EXPECT_LT(rating_of(rig), progress::first_puzzle_rating);
    }
}

TEST(Credit, APuzzleSetByHandFromAnotherGameIsAHintToo) {
    Rig rig;
    const Rules& rules = rated_puzzle().rules();
    open_editor(rig.session());
    Analysis& analysis = *rig.session().lessons().analysis();
    analysis.clear(rules.shape);
    for (int cell = 0; cell < rules.shape.cell_count(); ++cell) {
        analysis.set_cell(Cell(cell), rules.start[cell]);
    }
    rig.settle();
    EXPECT_FALSE(analysis.best_moves());
    rig.click("Take the hint");
    EXPECT_LT(rating_of(rig), progress::first_puzzle_rating);
}

TEST(Credit, AHintInACopyOfAPuzzleIsAHintInTheFirstAttempt) {
    Rig rig(progress::retry(rated_puzzle()));
    turn_to(rig.session(), rated_puzzle().plies()[0].hold);
    rig.session().activity().take(rated_puzzle().plies()[0].move);
    const std::string first = rig.game().tags().id;
    rig.keys({"Ctrl+C"});
    rig.keys({"Ctrl+V", "H"});
    rig.session().games().resume(first);
    rig.settle();
    EXPECT_EQ(rig.session().result().credit(), progress::Credit::Aided);
}

TEST(Credit, WhatAnUndoCostsInAPuzzleIsSaidBeforeAndAfter) {
    Rig rig(progress::retry(rated_puzzle()));
    play_first_legal_moves(rig, 1);
    const std::string warning = rig.status();
    rig.click("Undo");
    solve_rated_puzzle(rig);
    const std::string cost = std::to_string(progress::first_puzzle_rating - rating_of(rig));
    EXPECT_TRUE(says(warning, "Undo, Hint or Restart costs " + cost + " of your rating."));
    EXPECT_TRUE(says(rig.words(), "An undo or a hint counts as a miss."));
    EXPECT_TRUE(says(rig.words(), "(-" + cost + ")"));
}

TEST(Credit, ADailyIsSharedAsItWasWonAndASecondWinShowsItsOwnMoves) {
    Rig rig;
    play_dated(rig.session(), progress::Mode::DailyScramble, rig.session().store().today());
    rig.play_well();
    const std::uint32_t first = rig.game().position().moves;
    rig.keys({"Ctrl+Z", "Ctrl+Z"});
    for (const char* wasted : {"B", "B'"}) {
        rig.session().activity().take(token(wasted));
    }
    rig.play_well();
    ASSERT_NE(rig.game().position().moves, first);
    EXPECT_TRUE(says(rig.words(), "Moves, " + std::to_string(rig.game().position().moves)));
    EXPECT_TRUE(says(rig.words(), "Your first win, in " + std::to_string(first) + " moves"));
    rig.click("Share result");
    EXPECT_TRUE(says(rig.host.clipboard, "Gold · " + std::to_string(first) + " moves"));
    EXPECT_FALSE(says(rig.host.clipboard, "assisted"));
}

TEST(Credit, ARandomScrambleCountsOnceHoweverOftenItIsTried) {
    Rig rig;
    for (const std::uint64_t seed : {77, 77, 77, 78}) {
        rig.session().games().start(Game(Rules::scrambled(4, 4, seed)));
        rig.play_well();
    }
    rig.restart();
    const progress::Results& results = rig.session().store().results();
    EXPECT_EQ(progress::Feats::of(results, {}).golds, 2U);
    EXPECT_EQ(progress::tally_trends(results).medals(progress::Medal::Gold), 2);
}

TEST(Credit, AGameCountsOnTheCardThatItWasStartedFrom) {
    for (const Game& game : {small_flat_game(1), Game(Rules::threes_cube(1))}) {
        Rig rig(game);
        play_first_legal_moves(rig, 60);
        rig.keys({"N"});
        const std::string home = rig.words();
        rig.click("More");
        EXPECT_TRUE(says(game.rules().shape.is_cube() ? home : rig.words(),
                         "Best " + Translator().number(rig.game().position().score)));
        EXPECT_TRUE(says(rig.words(), "under your own rules.\n")) << "Custom counts no game";
    }
}

}  // namespace
}  // namespace cube2048::test
