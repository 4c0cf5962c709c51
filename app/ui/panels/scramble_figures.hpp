#pragma once

#include "app/ui/kit/ui.hpp"

namespace cube2048 {

/// One row for a Scramble that has ended: its medal, moves against par, time, and a daily's streak.
void draw_scramble_figures(Ui& ui, const progress::GameResult& result);

}  // namespace cube2048
