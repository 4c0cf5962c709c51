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
    Tutorial tutorial(stage, endless_course);
    double now = 0;
    for (int lesson = 0; lesson < endless_course.length(); ++lesson) {
        tutorial.advance(now += 100);
        tutorial.advance(now += 100);
        ASSERT_EQ(tutorial.lesson(), static_cast<Lesson>(lesson));
        follow_gesture(tutorial, now);
        ASSERT_TRUE(tutorial.is_passed()) << lesson;
    }
    tutorial.advance(now + 2);
    EXPECT_TRUE(tutorial.is_finished());
}

TEST(Tutorial, ItsFirstMoveDealsATileInSight) {
    Stage stage;
    Tutorial tutorial(stage, endless_course);
    follow_gesture(tutorial, 0);
    ASSERT_EQ(stage.newest_tiles().size(), 1U);
    EXPECT_EQ(stage.shape().place(stage.newest_tiles()[0].cell).face, Face::Front);
}

void skip_to(Tutorial& tutorial, Lesson lesson) {
    while (tutorial.lesson() != lesson) {
        follow_gesture(tutorial, 0);
        tutorial.advance(5);
    }
}

TEST(Tutorial, OneMergeDoesNotPassForTwo) {
    Stage stage;
    Tutorial tutorial(stage, endless_course);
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

TEST(Tutorial, AWrongMoveIsTakenBack) {
    Stage stage;
    Tutorial tutorial(stage, endless_course);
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
        Tutorial tutorial(stage, endless_course);
        double now = 0;
        for (int attempt = 0; attempt < endless_course.length() && !tutorial.is_finished();
             ++attempt) {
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
