#include "app/ui/kit/focus.hpp"

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <limits>
#include <utility>

#include "app/play/stage/space.hpp"

namespace cube2048 {

void Focus::begin_pass(std::optional<NavKey> key) {
    controls_.clear();
    key_ = key;
    ring_shows_ = ring_shows_ || key;
}

Focus::Visit Focus::visit(Control control) {
    Visit visit{.focused = is_next_focused()};
    if (visit.focused && key_ == NavKey::Activate) {
        visit.activated = true;
        key_.reset();
    } else if (visit.focused && control.adjustable &&
               (key_ == NavKey::Left || key_ == NavKey::Right)) {
        visit.step = key_ == NavKey::Left ? -1 : 1;
        key_.reset();
    }
    controls_.push_back(std::move(control));
    return visit;
}

void Focus::take_by_pointer() {
    index_ = controls_.size() - 1;
    ring_shows_ = false;
}

int Focus::end_pass() {
    jumped_ = taken_.has_value();
    if (taken_) {
        index_ = std::exchange(taken_, std::nullopt);
        ring_shows_ = true;
    }
    const std::size_t count = controls_.size();
    if (count == 0) {
        return 0;
    }
    if (!index_) {
        index_ =
            (std::ranges::find(controls_, true, &Control::preferred) - controls_.begin()) % count;
    }
    index_ = std::min(*index_, count - 1);
    if (!key_ || key_ == NavKey::Activate) {
        return 0;
    }
    if (key_ == NavKey::Next || key_ == NavKey::Previous) {
        index_ = (*index_ + (key_ == NavKey::Next ? 1 : count - 1)) % count;
        jumped_ = true;
        return 0;
    }
    const glm::vec2 heading = heading_of(static_cast<Direction>(*key_));
    // A slider takes Left and Right, so the next column of them carries on from the end of this
    // one.
    const std::size_t in_order = *index_ + static_cast<std::ptrdiff_t>(heading.y);
    const bool changes_column =
        controls_[*index_].adjustable && in_order < count &&
        (controls_[in_order].rect.centre() - controls_[*index_].rect.centre()).y * heading.y <
            -controls_[*index_].rect.size().y;
    const auto next = changes_column ? in_order : neighbour(heading);
    index_ = next.value_or(*index_);
    jumped_ = next.has_value();
    return next ? 0 : static_cast<int>(heading.y);
}

std::optional<std::size_t> Focus::neighbour(glm::vec2 heading) const {
    const Rect from = controls_[*index_].rect;
    const glm::vec2 along = glm::abs(heading);
    std::optional<std::size_t> nearest;
    float least_cost = std::numeric_limits<float>::max();
    for (std::size_t i = 0; i < controls_.size(); ++i) {
        const Rect to = controls_[i].rect;
        const glm::vec2 offset = to.centre() - from.centre();
        const glm::vec2 gap = glm::abs(offset) - (to.size() + from.size()) / 2.F;
        const float ahead = glm::dot(gap, along);
        const bool same_row = gap.y < 0;
        if (glm::dot(offset, heading) <= 0 || ahead < -1 || (heading.x != 0 && !same_row)) {
            continue;
        }
        // The next row always wins; within it, the control most nearly in line.
        const float cost = ahead * 1000 + glm::dot(glm::abs(offset), 1.F - along);
        if (cost < least_cost - 1) {
            least_cost = cost;
            nearest = i;
        }
    }
    return nearest;
}

}  // namespace cube2048
