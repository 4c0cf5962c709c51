#include "app/wording/advice_text.hpp"

#include <algorithm>
#include <array>

#include "app/wording/lesson_text.hpp"
#include "app/wording/namer.hpp"
#include "app/wording/phrases.hpp"
#include "cube2048/geometry.hpp"
#include "cube2048/msgid.hpp"

namespace cube2048 {

SeenMove as_seen(Move move, Hold made_in, Shape shape, Hold hold) {
    if (move.is_twist()) {
        const Geometry& geometry = Geometry::of(shape);
        return {Face::Front, geometry.to_seen(hold, geometry.to_body(made_in, move))};
    }
    const auto towards = [](Direction direction) {
        const FaceFrame front = frame_of(Face::Front);
        const std::array headings{front.right * -1, front.right, front.down * -1, front.down};
        return headings[static_cast<int>(direction)];
    };
    const Face body = made_in.to_body(Face::Front);
    const Vector seen = hold.facing(body).to_seen(made_in.to_body(towards(move.direction())));
    return {hold.to_seen(body), Move::slide(*std::ranges::find(all_directions, seen, towards))};
}

std::string move_text(const Translator& tr, Move move, Shape shape) {
    if (move.is_slide()) {
        constexpr std::array slides{msgid("slide left"), msgid("slide right"), msgid("slide up"),
                                    msgid("slide down")};
        return tr(slides[static_cast<int>(move.direction())]);
    }
    // Layers are numbered as the digit keys number them.
    const bool clockwise = move.spin() == Spin::Clockwise;
    switch (move.axis()) {
        case Axis::X:
            return tr(clockwise ? msgid("twist column {} up") : msgid("twist column {} down"),
                      shape.size - move.layer());
        case Axis::Y:
            return tr(clockwise ? msgid("twist row {} left") : msgid("twist row {} right"),
                      move.layer() + 1);
        case Axis::Z: break;
    }
    if (move.layer() == 0) {
        return clockwise ? tr("twist the front layer clockwise")
                         : tr("twist the front layer anticlockwise");
    }
    if (move.layer() == shape.size - 1) {
        return clockwise ? tr("twist the back layer clockwise")
                         : tr("twist the back layer anticlockwise");
    }
    return tr(clockwise ? msgid("twist layer {} from the front clockwise")
                        : msgid("twist layer {} from the front anticlockwise"),
              move.layer() + 1);
}

std::string action_text(const Translator& tr, const Advice& advice, Shape shape, Hold hold) {
    const auto [face, move] = as_seen(advice.move, advice.hold, shape, hold);
    if (face == Face::Front) {
        return as_sentence(move_text(tr, move, shape));
    }
    // True of a swipe on the net, and of a turn and then an arrow key.
    constexpr std::array slides{msgid("Slide {} left."), msgid("Slide {} right."),
                                msgid("Slide {} up."), msgid("Slide {} down.")};
    return tr(slides[static_cast<int>(move.direction())], face_text(tr, face));
}

std::string advice_text(const Translator& tr, const Rules& rules, const Position& position,
                        const Advice& advice, const Plan& plan, Hold hold) {
    if (advises_undo(advice)) {
        return tr("Take a move back: the {} is out of reach from here.", goal_text(rules));
    }
    if (is_futile(advice)) {
        return tr("The {} is as far as it goes: no tiles can merge any more.",
                  tile_text(rules.tiles, position.top));
    }
    return action_text(tr, advice, rules.shape, hold) + " " +
           plan_text(tr, rules, position, plan, hold);
}

}  // namespace cube2048
