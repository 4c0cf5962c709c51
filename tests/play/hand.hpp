#pragma once

#include "app/play/input/gestures.hpp"
#include "tests/play/table.hpp"

namespace cube2048::test {

/// A hand on a mouse.
struct Hand {
    explicit Hand(Table& table) : gestures(table.stage, table.layout) {}

    Intent press(glm::vec2 at, Button with = Button::Left) {
        gestures.move({pointer = at, time});
        return gestures.button({button = with, true, time});
    }
    /// Slowly, unless told otherwise.
    void move_by(glm::vec2 travel, double seconds = 1) {
        gestures.move({pointer += travel, time += seconds});
    }
    Intent release(double after_seconds = 1) {
        return gestures.button({button, false, time += after_seconds});
    }

    Gestures gestures;
    glm::vec2 pointer;
    Button button = Button::Left;
    double time = 0;
};

/// Does what a gesture asks for.
inline void obey(Table& table, const Intent& intent) {
    if (const auto* move = std::get_if<Move>(&intent)) {
        perform(table.game, table.stage, *move);
    } else if (const auto* hold = std::get_if<Hold>(&intent)) {
        table.hold(*hold);
    } else if (const auto* slide = std::get_if<FaceSlide>(&intent)) {
        perform(table.game, table.stage, Move::slide(slide->direction), slide->hold);
    }
}

}  // namespace cube2048::test
