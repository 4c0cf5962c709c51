#include <gtest/gtest.h>

#include "app/progress/trends.hpp"
#include "app/wording/phrases.hpp"
#include "tests/app/games.hpp"
#include "tests/app/rig.hpp"

namespace cube2048::test {
namespace {

/// Plays a game of random moves as the player's own, and reviews it.
const Debrief& review_careless_game(Rig& rig) {
    const Game careless = scrambled({}, 45);
    rig.session().games().start(Game(careless.rules()));
    for (const Ply ply : careless.plies()) {
        rig.session().activity().take(ply.move);
    }
    rig.keys({"Ctrl+R"});
    return rig.session().lessons().reviewing()->result().value();
}

void follow(Rig& rig, const Advice& advice) {
    turn_to(rig.session(), advice.hold);
    rig.session().activity().take(advice.move);
    rig.settle();
}

TEST(Review, LeadsToAHabitToTheBetterMoveAndToTryingAgain) {
    Rig rig;
    const Debrief debrief = review_careless_game(rig);
    const Game game = rig.game();
    rig.click("Show");
    EXPECT_EQ(rig.session().stage().position().moves, debrief.habits.at(0).ply);
    rig.keys({"Esc"});

    const std::uint32_t ply = debrief.mistakes.at(0).ply;
    const std::string number = std::to_string(ply + 1);
    rig.tab_to("Show on the board");
    EXPECT_TRUE(rig.session().stage().attention.suggestion);
    EXPECT_TRUE(rig.status().starts_with("Before move " + number + ". You played: "))
        << rig.status();
    rig.keys({"Esc"});
    rig.tab_to("Try again from here");
    EXPECT_EQ(rig.screen(), std::nullopt);
    EXPECT_EQ(rig.game().position().board, game.position_after(ply).board);
}

TEST(Review, TheReplaysCaptionGradesTheMoveThatWasJustShown) {
    Rig rig;
    const Debrief debrief = review_careless_game(rig);
    for (std::uint32_t moves = 1; moves <= 45; ++moves) {
        rig.session().lessons().watch_reviewed(moves);
        if (mistake_at(debrief, moves) == nullptr) {
            EXPECT_TRUE(rig.status().starts_with(
                "Move " + std::to_string(moves) + ": " +
                grade_text(Translator(), debrief.review.moves[moves - 1].grade)))
                << rig.status();
        }
    }
}

TEST(Drill, AWrongMoveIsExplainedAndTakenBackAndComesAgainOnALaterDay) {
    Rig rig;
    const Debrief debrief = review_careless_game(rig);
    const Position own = rig.game().position();
    rig.tab_to("Learn from your mistakes");
    const Drilling& drill = *rig.drill();
    const Board first = drill.game().position().board;
    EXPECT_EQ(first, rig.game().position_after(debrief.mistakes.at(0).ply).board);

    follow(rig, debrief.mistakes[0].verdict.tried.advice);
    EXPECT_FALSE(drill.verdict().value().is_accepted());
    rig.frame(3);
    EXPECT_EQ(drill.game().position().board, first);
    for (const int number : {0, 1}) {
        EXPECT_EQ(drill.number(), number);
        follow(rig, debrief.mistakes.at(number).verdict.best.advice);
        rig.frame(3);
    }
    EXPECT_EQ(rig.session().store().drills().size(), 1U);
    rig.keys({"Esc"});
    EXPECT_EQ(rig.session().stage().position(), own);

    rig.session().navigation().open(Screen::ProgressPage);
    rig.settle();
    EXPECT_FALSE(rig.has_control("Try 1 missed position again"));
    rig.epoch += std::chrono::days(1);
    rig.restart();
    rig.session().navigation().open(Screen::ProgressPage);
    rig.settle();
    rig.click("Try 1 missed position again");
    EXPECT_EQ(rig.drill()->game().position().board, first);
    EXPECT_EQ(progress::tally_trends(rig.session().store().results()).accuracy.size(), 1U);
}

TEST(Drill, LateInASprintOrInTrioEveryMistakeIsStillOne) {
    Rules sprint = Rules::standard(5);
    sprint.move_limit = 30;
    for (const Rules& rules : {sprint, Rules::threes(5)}) {
        Rig rig{Game(rules)};
        for (int i = 0; i < 30 && !rig.game().is_over(); ++i) {
            const std::vector<Move> legal = legal_moves(rules, rig.game().position());
            rig.session().activity().take(legal[draw(2, i) % legal.size()]);
        }
        rig.keys({"Ctrl+R"});
        const Debrief debrief = rig.session().lessons().reviewing()->result().value();
        ASSERT_FALSE(debrief.mistakes.empty());
        rig.session().lessons().drill_mistakes();
        for (const Mistake& mistake : debrief.mistakes) {
            EXPECT_EQ(rig.drill()->set_position().deck,
                      rig.game().position_after(mistake.ply).deck);
            follow(rig, mistake.verdict.tried.advice);
            EXPECT_FALSE(rig.drill()->verdict().value().is_accepted()) << mistake.ply;
            rig.click("Skip");
        }
    }
}

TEST(Drill, ASkippedPositionComesBack) {
    Rig rig;
    review_careless_game(rig);
    rig.tab_to("Learn from your mistakes");
    const Board skipped = rig.drill()->set_position().board;
    rig.click("Skip");
    const store::Store& store = rig.session().store();
    const auto due = progress::due_drills(store.drills(), store.today() + std::chrono::days(1));
    EXPECT_EQ(due.at(0).game().position().board, skipped);
}

TEST(Editor, TilesSetOnTheNetGetTheirBestMovesAndAShortestSolution) {
    Rig rig;
    rig.keys({"N"});
    rig.click("More");
    rig.click("Analyse a position");
    rig.click("Clear");
    rig.tab_to("Tile", "Right");
    rig.click("Front, row 1, column 1");
    rig.click("Right face, row 1, column 3");
    const Analysis& analysis = *rig.session().lessons().analysis();
    EXPECT_EQ(analysis.position().board[Shape().cell({Face::Right, 0, 2})], 2);
    EXPECT_EQ(analysis.best_moves().value().size(), 3U);
    rig.click("Solve");
    EXPECT_EQ(analysis.goal(), 3);
    EXPECT_EQ(analysis.solution().value().status, Solution::Status::Solved);

    rig.click("Preview");
    rig.keys({"Esc"});
    EXPECT_EQ(rig.screen(), Screen::Editor);
    EXPECT_EQ(rig.game().position(), Game(Rules::standard(1)).position());
}

TEST(Editor, ThePlayersOwnPositionCostsAHint) {
    Rig rig(progress::level_game(3));
    rig.keys({"N"});
    rig.click("More");
    rig.click("Analyse a position");
    EXPECT_EQ(rig.session().lessons().analysis()->position().board, Board());
    EXPECT_FALSE(rig.game().assists().hint);
    rig.click("My game, as a hint");
    EXPECT_EQ(rig.session().lessons().analysis()->position().board, rig.game().position().board);
    EXPECT_TRUE(rig.game().assists().hint);
}

TEST(Editor, APastedPositionReplacesItsBoardAndPastedMovesActOnIt) {
    Rig rig;
    rig.session().lessons().analyse(rig.game().rules(), rig.game().position());
    const auto paste = [&](const char* text) {
        rig.host.clipboard = text;
        rig.keys({"Ctrl+V"});
        return rig.session().lessons().analysis()->position().board;
    };
    EXPECT_EQ(paste("[[2,2,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,128K]]")[Cell(15)], 17);
    EXPECT_EQ(paste("left")[Cell(0)], 2);
    EXPECT_EQ(paste("lefft")[Cell(0)], 2);
    EXPECT_NE(rig.notice().find("lefft"), std::string::npos) << rig.notice();
    EXPECT_EQ(rig.game().rules().shape, Shape());
}

}  // namespace
}  // namespace cube2048::test
