#include "app/play/stage/stage.hpp"

#include <algorithm>

#include "app/play/stage/space.hpp"

namespace cube2048 {
namespace {

constexpr float nudge_seconds = 0.24F;
constexpr float celebration_seconds = 0.9F;
constexpr float gain_seconds = 0.7F;
constexpr std::size_t max_gains = 4;
constexpr float wait_for_turn_seconds = 0.14F;

template <typename Subject>
void run_effect(std::optional<Effect<Subject>>& effect, float progress) {
    if (effect) {
        effect->time += progress;
        if (effect->time >= 1) {
            effect.reset();
        }
    }
}

}  // namespace

void Stage::show(Shape shape, const Position& position) {
    if (shape != shape_) {
        attention.hovered.reset();
    }
    shape_ = shape;
    position_ = position;
    orientation_.snap_to(position.hold);
    tiles_.snap_to(shape, position.board);
    newest_tiles_.clear();
    celebration_.reset();
    gains_.clear();
}

void Stage::introduce(Shape shape, const Position& position) {
    show(shape, position);
    std::vector<Tile> tiles;
    tiles.reserve(shape.cell_count());
    for (int i = 0; i < shape.cell_count(); ++i) {
        tiles.push_back({Cell(i), position.board[Cell(i)]});
    }
    tiles_.deal(tiles);
}

float Stage::turn_to(Hold hold) {
    orientation_.turn_to(hold);
    return hold == position_.hold ? 0 : wait_for_turn_seconds;
}

void Stage::follow(const Position& after, const Events& events) {
    const float wait = turn_to(after.hold);
    if (after.moves != position_.moves) {
        tiles_.play(events, after.board, wait);
        newest_tiles_ = events.new_tiles;
        attention.hovered.reset();
    }
    if (events.points > 0) {
        gains_.insert(gains_.begin(), {events.points});
        gains_.resize(std::min(gains_.size(), max_gains));
    }
    const auto top = std::ranges::find(events.merges, after.top, &Tile::rank);
    if (after.top > position_.top && top != events.merges.end()) {
        celebration_ = {*top};
    }
    position_ = after;
}

void Stage::follow_back(const Position& before, const Events& events) {
    tiles_.take_back(events, before.board, turn_to(before.hold));
    newest_tiles_.clear();
    celebration_.reset();
    position_ = before;
}

void Stage::nudge(Move refused) {
    const bool vertical = !refused.is_slide() && refused.axis() == Axis::X;
    nudge_ = {heading_of(refused.is_slide() ? refused.direction()
                         : vertical         ? Direction::Up
                                            : Direction::Left)};
}

void Stage::zoom_by(float steps) { zoom_ = std::clamp(zoom_ * std::pow(1.06F, steps), 0.6F, 1.2F); }

void Stage::advance(float seconds) {
    constexpr float long_enough_for_anything = 60;
    seconds = motion.reduced ? long_enough_for_anything : seconds * motion.speed;
    orientation_.advance(seconds);
    tiles_.advance(seconds);
    run_effect(nudge_, seconds / nudge_seconds);
    run_effect(celebration_, seconds / celebration_seconds);
    for (auto& gain : gains_) {
        gain.time += seconds / gain_seconds;
    }
    std::erase_if(gains_, [](const auto& gain) { return gain.time >= 1; });
}

bool Stage::is_moving() const {
    return orientation_.is_moving() || tiles_.is_moving() || nudge_ || celebration_ ||
           !gains_.empty();
}

Camera Stage::resting_camera(const Layout& layout) const {
    glm::vec2 centre = layout.board_centre;
    if (nudge_) {
        const float swing = std::sin(nudge_->time * 6 * quarter_turn) * (1 - nudge_->time);
        centre += nudge_->subject * swing * layout.board_unit * 0.045F;
    }

    return {centre, layout.board_unit * zoom_,
            shape_.is_cube() ? resting_tilt() : glm::quat(1, 0, 0, 0)};
}

Camera Stage::camera(const Layout& layout) const {
    return resting_camera(layout).turned(orientation_.rotation());
}

}  // namespace cube2048
