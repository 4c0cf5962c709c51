#pragma once

#include <cstdint>

#include "app/ui/kit/ui.hpp"

namespace cube2048 {

enum class Mode : std::uint8_t { Standard, Hard, Classic, Daily, Puzzles, Custom };

/// A small picture of a mode, in a square.
void draw_mode_picture(const Ui& ui, Rect square, Mode mode);

}  // namespace cube2048
