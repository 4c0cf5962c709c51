// Tracing a drawn hint makes its move, and nothing else moves.

#include <gtest/gtest.h>

#include "app/play/input/fingers.hpp"
#include "app/play/paint/scene_painter.hpp"
#include "tests/play/drags.hpp"
#include "tests/play/hand.hpp"

namespace cube2048::test {
namespace {

struct Stroke {
    bool by_finger = true;
    int steps = 1;
    double seconds = 0;
};

constexpr std::array strokes{Stroke{true, 30, 3}, Stroke{true, 1, 0.03}, Stroke{false, 30, 3},
                             Stroke{false, 1, 0.03}};

Intent make(Table& table, const Drag& drag, Stroke stroke) {
    Hand hand(table);
    Fingers fingers(hand.gestures, table.stage);
    stroke.by_finger ? fingers.take({7, TouchEvent::Phase::Down, drag.from, 0})
                     : hand.press(drag.from);
    for (int step = 1; step <= stroke.steps; ++step) {
        const float share = static_cast<float>(step) / static_cast<float>(stroke.steps);
        const glm::vec2 at = glm::mix(drag.from, drag.to, share);
        if (stroke.by_finger) {
            fingers.take({7, TouchEvent::Phase::Move, at, share * stroke.seconds});
        } else {
            hand.move_by(at - hand.pointer, stroke.seconds / stroke.steps);
        }
    }
    return stroke.by_finger ? fingers.take({7, TouchEvent::Phase::Up, drag.to, stroke.seconds})
                            : hand.release(0);
}

const std::array tracing_screens{
    Viewport{{320, 568}, 1, {}, true}, Viewport{{568, 320}, 1, {}, true},
    Viewport{{390, 844}, 1, {}, true}, Viewport{{844, 390}, 1, {}, true}, Viewport{}};

/// Traces every move's hint, starting and ending this far off its arrow.
void trace_every_move(Table& table, Stroke stroke, glm::vec2 error) {
    const Game start = table.game;
    const Hold hold = start.position().hold;
    for (const Suggestion& suggestion : every_suggestion(table.stage.shape(), hold)) {
        table.game = start;
        table.stage.show(start.rules(), start.position());
        const Drag drag = tracing(table.stage, table.layout, suggestion);
        obey(table, make(table, {drag.from + error, drag.to - error}, stroke));
        ASSERT_EQ(table.game.position(), after(start, suggestion).position())
            << to_text(*suggestion.move, table.stage.shape()) << " at " << table.layout.size.x;
        ASSERT_EQ(table.game.position().moves, 1U);
        ASSERT_FALSE(table.stage.orientation().is_moving());
    }
}

TEST(Tracing, MakesEachOfThe42MovesSlowlyOrAsAFlick) {
    ASSERT_EQ(every_suggestion({}, {}).size(), 42U);
    for (const Viewport& viewport : tracing_screens) {
        for (const Stroke stroke : strokes) {
            for (const int hold : {0, 17}) {
                Table table(every_move_differs(), viewport);
                table.hold(Hold(hold));
                ASSERT_NO_FATAL_FAILURE(trace_every_move(table, stroke, {}));
            }
        }
    }
}

TEST(Tracing, ForgivesAFingerThatIsAFewPixelsOff) {
    for (const Viewport& viewport : tracing_screens) {
        for (const glm::vec2& error : {glm::vec2(4, 4), {4, -4}, {-4, 4}, {-4, -4}}) {
            Table table(every_move_differs(), viewport);
            ASSERT_NO_FATAL_FAILURE(trace_every_move(table, strokes[0], error));
        }
    }
}

TEST(Tracing, WorksOnEveryBoard) {
    for (const Shape shape : {Shape::cube(2), Shape::cube(4), Shape::cube(5), Shape::flat(4)}) {
        Table table(every_move_differs(shape), tracing_screens[0]);
        ASSERT_NO_FATAL_FAILURE(trace_every_move(table, strokes[1], {})) << shape.size;
    }
}

TEST(Tracing, ATurnsArrowTurnsTheCube) {
    for (const Viewport& viewport : tracing_screens) {
        for (const char* word : {"x", "x'", "y", "y'"}) {
            Table table(Game(), viewport);
            const Move turn = std::get<Move>(token(word));
            EXPECT_EQ(make(table, tracing(table.stage, table.layout, {{turn}, {}}), strokes[0]),
                      Intent(Hold().after(turn)))
                << word << " at " << viewport.size.x;
        }
    }
}

TEST(Tracing, ASlideIsDrawnOnlyOnItsFaceOfTheNetAndATwistOnlyOnTheCube) {
    Table table(set_position({}, {}));
    table.stage.attention.offers_moves = false;
    const auto relief = [&] {
        return paint_scene(table.stage, table.layout, default_theme()).tiers.back().relief;
    };
    const std::size_t bare = relief().size();
    for (const Suggestion& suggestion : every_suggestion({}, {})) {
        table.stage.attention.suggestion = suggestion;
        const std::vector<Plate> plates = relief();
        ASSERT_GT(plates.size(), bare);
        const std::optional<FaceSlide> slide = suggestion.slide_from({});
        const Drag drag = tracing(table.stage, table.layout, suggestion);
        for (const Plate& plate : std::span(plates).subspan(bare)) {
            const glm::vec2 at = plate.patch.pixel();
            EXPECT_EQ(pick_net_face(table.layout, at),
                      slide ? std::optional(slide->face()) : std::nullopt);
            EXPECT_LT(glm::distance(drag.from, at) + glm::distance(at, drag.to),
                      1.5F * glm::distance(drag.from, drag.to));
        }
    }
}

}  // namespace
}  // namespace cube2048::test
