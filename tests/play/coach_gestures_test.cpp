#include <gtest/gtest.h>

#include "app/play/input/fingers.hpp"
#include "cube2048/coach.hpp"
#include "cube2048/geometry.hpp"
#include "tests/play/hand.hpp"

namespace cube2048::test {
namespace {

/// One press, drag and release, in pixels.
struct Drag {
    glm::vec2 from;
    glm::vec2 to;
};

/// Along the advised face of the net, the way that its tiles should go.
Drag swipe_for(const Table& table, FaceSlide slide) {
    const Patch face = net_face_patch(table.stage, table.layout, slide.face());
    return {face.moved(slide.heading() * -0.4F).pixel(),
            face.moved(slide.heading() * 0.4F).pixel()};
}

/// From a tile of the layer that is in sight, the way that it should go.
Drag drag_for(const Table& table, Move seen_twist) {
    const Shape shape = table.stage.shape();
    const Camera camera = table.stage.resting_camera(table.layout);
    for (const Face face : {Face::Right, Face::Up}) {
        const Vector normal = frame_of(face).normal;
        for (const Carry carry : Geometry::of(shape).carries(seen_twist)) {
            const Patch cell = cell_patch(face_patch(camera, face), shape, carry.from);
            if (shape.place(carry.from).face == face && normal.along(seen_twist.axis()) == 0 &&
                !pick_slide_button(table.stage, table.layout, cell.pixel())) {
                const glm::vec2 heading =
                    within(face, rotated(normal, seen_twist.axis(), seen_twist.spin()));
                const glm::vec2 along =
                    glm::normalize(cell.moved(heading * 0.1F).pixel() - cell.pixel());
                return {cell.pixel(), cell.pixel() + along * camera.unit() * 1.2F};
            }
        }
    }
    ADD_FAILURE() << "no tile of the layer is in sight";
    return {};
}

Intent with_mouse(Table& table, Drag drag) {
    Hand hand(table);
    obey(table, hand.press(drag.from));
    for (int step = 0; step < 8; ++step) {
        hand.move_by((drag.to - drag.from) / 8.F, 0.03);
    }
    return hand.release(0.2);
}

Intent with_finger(Table& table, Drag drag) {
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
    const Geometry& geometry = Geometry::of(shape);
    int gestures = 0;
    int twists = 0;
    while (table.game.position().moves < 200 && gestures < 400) {
        const Advice advice = coach.advise(table.game.position(), Level::Fast).value();
        const Game before = table.game;
        Position wanted = before.position();
        wanted.hold = advice.hold;
        play(rules, wanted, advice.move);

        const Drag drag =
            advice.move.is_slide()
                ? swipe_for(table, {advice.hold, advice.move.direction()})
                : drag_for(table, geometry.to_seen(table.stage.hold(),
                                                   geometry.to_body(advice.hold, advice.move)));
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
