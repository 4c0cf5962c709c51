#pragma once

#include "app/ui/kit/ui.hpp"

namespace cube2048 {

/// One row for a Scramble that has ended: its medal, moves against par, time, and a daily's streak.
/// They are those of `win` if it is given, and else of the game as it stands.
void draw_scramble_figures(Ui& ui, const progress::GameResult& result,
                           const std::optional<progress::Win>& win);

}  // namespace cube2048
