#include "app/play/stage/slides.hpp"

#include <algorithm>

#include "app/play/stage/space.hpp"

namespace cube2048 {

glm::vec2 FaceSlide::heading() const {
    const glm::ivec2 seen = heading_of(direction);
    return within(face(), hold.to_body(Vector{seen.x, -seen.y, 0}));
}

Hold hold_showing(Hold hold, Face seen) {
    constexpr Move to_right_face = Move::turn(Axis::Y, Spin::Clockwise);
    constexpr Move to_bottom_face = Move::turn(Axis::X, Spin::Clockwise);
    switch (seen) {
        case Face::Up: return hold.after(to_bottom_face.inverse());
        case Face::Down: return hold.after(to_bottom_face);
        case Face::Left: return hold.after(to_right_face.inverse());
        case Face::Right: return hold.after(to_right_face);
        case Face::Back: return hold.after(to_right_face).after(to_right_face);
        case Face::Front: break;
    }
    return hold;
}

Events try_slide(const Rules& rules, const Position& position, FaceSlide slide) {
    Position trial{.board = position.board, .hold = slide.hold, .fittings = position.fittings};
    Events events;
    const bool refused =
        play_without_dealing(rules, trial, Move::slide(slide.direction), &events).has_value();
    return refused ? Events{} : events;
}

FaceSlide best_slide(const Rules& rules, const Position& position, Hold hold) {
    std::array<std::size_t, all_directions.size()> merges{};
    std::ranges::transform(all_directions, merges.begin(), [&](Direction direction) {
        return try_slide(rules, position, {hold, direction}).merges.size();
    });
    return {hold, all_directions[std::ranges::max_element(merges) - merges.begin()]};
}

}  // namespace cube2048
