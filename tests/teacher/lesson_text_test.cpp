#include "app/wording/lesson_text.hpp"

#include <gtest/gtest.h>

#include <set>

#include "tests/teacher/setting.hpp"

namespace cube2048::coach_testing {
namespace {

/// The sentences for the first move of a game.
class Lesson {
public:
    Lesson(const Rules& rules, Move move)
        : game_(rules), verdict_(Teacher(rules).judge(game_.position(), move).value()) {}
    Lesson(const std::string& record, Direction direction)
        : Lesson(game_from(record).rules(), Move::slide(direction)) {}

    std::string plan(Hold hold = {}) const {
        return plan_text(english_, game_.rules(), game_.position(), verdict_.tried.plan, hold);
    }
    std::string look() const { return look_text(english_, game_.rules(), verdict_.tried.plan, {}); }
    std::string verdict() const { return verdict_text(english_, game_.rules(), verdict_, {}); }

private:
    Game game_;
    Verdict verdict_;
    Translator english_;
};

TEST(LessonText, NamesTilesFacesAndTheSlideAsThePlayerHoldsTheCube) {
    const Rules rules = set_up(Rules::standard(), {{{Face::Up, 0, 2}, 6},
                                                   {{Face::Front, 0, 0}, 6},
                                                   {{Face::Front, 1, 0}, 3},
                                                   {{Face::Front, 1, 1}, 3}});
    const Lesson lesson(rules, Move::twist(Axis::X, 0, Spin::Anticlockwise));
    const std::string text = lesson.plan();
    const bool is_left = text.find("Left") != std::string::npos;
    EXPECT_EQ(text, std::string("Lines up the 64 on top with the 64 in front. ") +
                        (is_left ? "Left" : "Right") +
                        " then merges them, unless a new tile blocks it.");
    EXPECT_EQ(lesson.plan(Hold().after(Move::turn(Axis::Z, Spin::Clockwise))),
              std::string("Lines up the 64 on the right with the 64 in front. ") +
                  (is_left ? "Up" : "Down") + " then merges them, unless a new tile blocks it.");
    EXPECT_EQ(lesson.plan(Hold().after(Move::turn(Axis::Y, Spin::Clockwise))),
              "Lines up the 64 on top with the 64 on the left. One slide then merges them, unless "
              "a new tile blocks it.");
    EXPECT_EQ(lesson.look(), "Look at the top face and the front face.");
}

TEST(LessonText, AFlatBoardHasCornersAndNoFaces) {
    const Lesson lesson("board: flat 3\nstart: 512 8 8 . . . . . .", Direction::Left);
    EXPECT_EQ(lesson.plan(), "Merges the two 8s into 16. The 512 stays in its corner.");
    EXPECT_EQ(lesson.look(), "Look at the 8 in row 1, column 3.");
}

TEST(LessonText, APuzzleSaysHowFarTheGoalIs) {
    const std::string puzzle =
        "board: flat 3\nspawn: none\ngoal: 8\nmove-limit: 2\nstart: 2 2 . 4 . . . . .";
    const Lesson right(puzzle, Direction::Left);
    EXPECT_EQ(right.plan(), "Merges the two 2s into 4. The goal is 2 moves away.");
    EXPECT_EQ((std::set{right.verdict(), Lesson(puzzle, Direction::Right).verdict()}),
              (std::set<std::string>{"That is the coach's move.",
                                     "That is about as good as the coach's move."}));
    EXPECT_EQ(Lesson(puzzle, Direction::Down).verdict(), "That puts the goal out of reach.");
}

TEST(LessonText, AScrambleCountsTheCostInMoves) {
    const Verdict verdict{.tried = {.advice = {.move = Move::slide(Direction::Up)}},
                          .flaw = {Flaw::Kind::PartsPair, {{Cell(0), 8}, {Cell(1), 8}}},
                          .moves_lost = 2};
    EXPECT_EQ(verdict_text(Translator(), Rules::scrambled(8, 8, 0), verdict, {}),
              "That parts the two 256s, which were ready to merge. It costs about 2 moves.");
}

TEST(LessonText, AHabitGivesItsCountsAndTiles) {
    const Game game = game_from("moves: y R");
    Habit habit{.count = 14, .tiles = {{Cell(0), 8}, {Cell(1), 8}}, .span = 1200};
    EXPECT_EQ(habit_text(Translator(), game.rules(), habit, game.plies()[habit.ply].hold),
              "You passed over a large pair 14 times: the two 256s sat unmerged for 1,200 moves.");
    habit.kind = Habit::Kind::FaceIgnored;
    EXPECT_TRUE(habit_text(Translator(), game.rules(), habit, game.plies()[habit.ply].hold)
                    .starts_with("You left the left face alone"));
    for (const HabitName& name : all_habits) {
        habit.kind = name.kind;
        const std::string text =
            habit_text(Translator(), game.rules(), habit, game.plies()[habit.ply].hold);
        EXPECT_EQ(&name_of(name.kind), &name);
        EXPECT_NE(text.find("14"), std::string::npos) << text;
        EXPECT_NE(text.find("256"), std::string::npos) << text;
    }
}

}  // namespace
}  // namespace cube2048::coach_testing
