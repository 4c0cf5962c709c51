#include <gtest/gtest.h>

#include "app/play/input/fingers.hpp"
#include "cube2048/coach.hpp"
#include "tests/play/drags.hpp"
#include "tests/play/hand.hpp"

namespace cube2048::test {
namespace {

Intent with_mouse(Table& table, const Drag& drag) {
    Hand hand(table);
    obey(table, hand.press(drag.from));
    for (int step = 0; step < 8; ++step) {
        hand.move_by((drag.to - drag.from) / 8.F, 0.03);
    }
    return hand.release(0.2);
}

Intent with_finger(Table& table, const Drag& drag) {
    Gestures gestures(table.stage, table.layout);
    Fingers fingers(gestures, table.stage);
    fingers.take({7, TouchEvent::Phase::Down, drag.from, 0});
    for (int step = 1; step <= 8; ++step) {
        fingers.take({7, TouchEvent::Phase::Move,
                      glm::mix(drag.from, drag.to, static_cast<float>(step) / 8), step * 0.03});
    }
    return fingers.take({7, TouchEvent::Phase::Up, drag.to, 0.5});
}

/// Follows the coach for 200 moves, and returns how many gestures that took. A gesture that does
/// something else counts, is undone, and is tried again.
int gestures_for_200_moves(Shape shape, const Viewport& viewport) {
    Rules rules = Rules::standard(2024);
    rules.shape = shape;
    Table table(Game(rules), viewport);
    const Coach coach(rules);
    int gestures = 0;
    int twists = 0;
    while (table.game.position().moves < 200 && gestures < 400) {
        const Advice advice = coach.advise(table.game.position(), Level::Fast).value();
        const Game before = table.game;
        Position wanted = before.position();
        wanted.hold = advice.hold;
        play(rules, wanted, advice.move);

        const Drag drag = drag_for(table, advice);
        obey(table, viewport.touch ? with_finger(table, drag) : with_mouse(table, drag));
        ++gestures;
        twists += advice.move.is_twist() ? 1 : 0;
        if (table.game.position().board != wanted.board) {
            table.game = before;
            table.stage.show(rules, before.position());
        }
        table.settle();
    }
    EXPECT_GT(twists, 5);
    return gestures;
}

TEST(FollowingTheCoach, TakesAMouseAtMost220GesturesFor200Moves) {
    for (const int size : {3, 5}) {
        const int gestures = gestures_for_200_moves(Shape::cube(size), {});
        RecordProperty("cube_" + std::to_string(size), gestures);
        EXPECT_LE(gestures, 220) << size;
    }
}

TEST(FollowingTheCoach, TakesAFingerNoMoreOnTheSmallestPhone) {
    const int gestures = gestures_for_200_moves({}, {{640, 1136}, 2, {}, true});
    RecordProperty("cube_3", gestures);
    EXPECT_LE(gestures, 220);
}

}  // namespace
}  // namespace cube2048::test
