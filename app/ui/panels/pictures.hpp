#pragma once

#include <cstdint>

#include "app/ui/kit/ui.hpp"

namespace cube2048 {

enum class Picture : std::uint8_t {
    Journey,
    Scramble,
    Calendar,
    Sprint,
    Flow,
    Standard,
    Hard,
    Puzzle,
    SmallFlat,
    Flat,
    LargeFlat,
    Trio,
    TrioCube,
    Custom,
};

/// A small picture of a way to play, in a square.
void draw_picture(const Ui& ui, Rect square, Picture picture);

/// What is new in a chapter of the Journey, counted from 0.
void draw_chapter_picture(const Ui& ui, Rect square, int chapter);

/// A window on a landscape, in a card of the colour `ground`.
void draw_vista(const Ui& ui, Rect rect, Landscape landscape, glm::vec2 focus, float unit,
                Colour ground);

}  // namespace cube2048
