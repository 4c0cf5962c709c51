#pragma once

#include <glm/common.hpp>

#include "render/rect.hpp"

/// Layout by cutting pieces off rectangles.
namespace cube2048 {

inline Rect inset(Rect rect, glm::vec2 by) { return {rect.min + by, rect.max - by}; }
inline Rect inset(Rect rect, float by) { return inset(rect, glm::vec2(by)); }

inline Rect cut_left(Rect& rect, float width, float gap = 0) {
    const Rect piece{rect.min, {rect.min.x + width, rect.max.y}};
    rect.min.x += width + gap;
    return piece;
}

inline Rect cut_right(Rect& rect, float width, float gap = 0) {
    const Rect piece{{rect.max.x - width, rect.min.y}, rect.max};
    rect.max.x -= width + gap;
    return piece;
}

inline Rect cut_top(Rect& rect, float height, float gap = 0) {
    const Rect piece{rect.min, {rect.max.x, rect.min.y + height}};
    rect.min.y += height + gap;
    return piece;
}

/// One of `count` equal columns.
inline Rect column_of(Rect rect, int index, int count, float gap) {
    const float pitch = (rect.size().x + gap) / static_cast<float>(count);
    rect.min.x += pitch * static_cast<float>(index);
    return cut_left(rect, pitch - gap);
}

inline bool overlap(Rect a, Rect b) {
    return !Rect{glm::max(a.min, b.min), glm::min(a.max, b.max)}.is_empty();
}

/// At most `width` wide, about the same centre.
inline Rect narrowed(Rect rect, float width) {
    return width < rect.size().x ? Rect::around(rect.centre(), {width, rect.size().y}) : rect;
}

}  // namespace cube2048
