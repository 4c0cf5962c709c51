#pragma once

#include <cstdint>

#include "app/ui/kit/ui.hpp"

namespace cube2048 {

enum class Picture : std::uint8_t {
    Scramble,
    Calendar,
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

}  // namespace cube2048
