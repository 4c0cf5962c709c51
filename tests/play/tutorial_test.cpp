#include "app/play/tutorial.hpp"

#include <gtest/gtest.h>

#include <random>

#include "cube2048/geometry.hpp"

namespace cube2048::test {
namespace {

void follow_gesture(Tutorial& tutorial, double now) {
    const Suggestion gesture = tutorial.gesture().value();
    for (const Move turn : gesture.turns) {
        tutorial.play(turn, tutorial.game().position().hold, now);
    }
    if (gesture.move) {
        tutorial.play(*gesture.move, tutorial.game().position().hold, now);
    }
}

TEST(Tutorial, EachLessonWaitsAndItsGesturePassesIt) {
    Stage stage;
    Tutorial tutorial(stage);
    double now = 0;
    for (int lesson = 0; lesson < lesson_count; ++lesson) {
        tutorial.advance(now += 100);
        tutorial.advance(now += 100);
        ASSERT_EQ(tutorial.lesson(), static_cast<Lesson>(lesson));
        follow_gesture(tutorial, now);
        ASSERT_TRUE(tutorial.is_passed()) << lesson;
    }
    tutorial.advance(now + 1);
    EXPECT_TRUE(tutorial.is_finished());
}

TEST(Tutorial, AnyFirstSlideDealsATileThatMergesInTheNextLesson) {
    for (const Direction direction : {Direction::Right, Direction::Up, Direction::Down}) {
        Stage stage;
        Tutorial tutorial(stage);
        EXPECT_EQ(tutorial.play(Move::slide(direction), tutorial.game().position().hold, 0)
                      ->events.new_tiles.size(),
                  1U);
        tutorial.advance(5);
        ASSERT_EQ(tutorial.lesson(), Lesson::Merge);
        const std::vector<Tile> dealt = stage.newest_tiles();
        EXPECT_EQ(dealt.size(), 1U);
        tutorial.play(Move::twist(Axis::Z, 2, Spin::Clockwise), tutorial.game().position().hold, 5);
        tutorial.advance(6);
        EXPECT_EQ(stage.newest_tiles(), dealt) << "the lesson speaks of its dot, even after a slip";
        follow_gesture(tutorial, 5);
        EXPECT_TRUE(tutorial.is_passed());
    }
}

void skip_to(Tutorial& tutorial, Lesson lesson) {
    while (tutorial.lesson() != lesson) {
        follow_gesture(tutorial, 0);
        tutorial.advance(5);
    }
}

TEST(Tutorial, OneMergeDoesNotPassForTwo) {
    Stage stage;
    Tutorial tutorial(stage);
    skip_to(tutorial, Lesson::DoubleMerge);
    EXPECT_EQ(tutorial.play(Move::slide(Direction::Left), tutorial.game().position().hold, 0)
                  ->events.merges.size(),
              1U);
    EXPECT_TRUE(tutorial.has_slipped());
    EXPECT_EQ(tutorial.play(Move::slide(Direction::Up), tutorial.game().position().hold, 0)
                  ->events.merges.size(),
              2U);
    EXPECT_TRUE(tutorial.is_passed());
}

TEST(Tutorial, TheNetsLessonIsASlideOfAHiddenFace) {
    Stage stage;
    Tutorial tutorial(stage);
    skip_to(tutorial, Lesson::Net);
    EXPECT_EQ(tutorial.gesture()->slide_from(stage.hold())->face(), Face::Back);
    tutorial.play(tutorial.gesture()->turns.front(), tutorial.game().position().hold, 0);
    EXPECT_FALSE(tutorial.has_slipped());
}

TEST(Tutorial, AWrongMoveIsTakenBack) {
    Stage stage;
    Tutorial tutorial(stage);
    const Position before = tutorial.game().position();
    tutorial.play(Move::twist(Axis::Y, 1, Spin::Clockwise), tutorial.game().position().hold, 0);
    EXPECT_TRUE(tutorial.has_slipped());
    tutorial.advance(1);
    EXPECT_EQ(tutorial.game().position(), before);
    EXPECT_EQ(stage.position(), before);
}

TEST(Tutorial, NoFumblingLeavesItUnwinnable) {
    for (unsigned seed = 0; seed < 60; ++seed) {
        std::mt19937 random(seed);
        Stage stage;
        Tutorial tutorial(stage);
        double now = 0;
        for (int attempt = 0; attempt < lesson_count && !tutorial.is_finished(); ++attempt) {
            const Lesson lesson = tutorial.lesson();
            for (int fumble = 0; fumble < 5; ++fumble) {
                const auto moves = Geometry::of({}).moves();
                tutorial.play(random() % 3 == 0
                                  ? Move::turn(all_axes[random() % 3], Spin::Clockwise)
                                  : moves[random() % moves.size()],
                              tutorial.game().position().hold, now);
            }
            tutorial.advance(now += 2);
            if (tutorial.lesson() == lesson && !tutorial.is_finished()) {
                follow_gesture(tutorial, now);
                tutorial.advance(now += 2);
            }
        }
        EXPECT_TRUE(tutorial.is_finished()) << seed;
    }
}

}  // namespace
}  // namespace cube2048::test
