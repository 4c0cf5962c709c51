#pragma once

#include "app/shell/application.hpp"

/// The fixed game and moves that the frame benchmark plays.
namespace cube2048 {

/// Every cell but one is filled, as a full cube could not twist.
Game bench_game();

/// Presses the keys for one move of a cycle: twists of a row, a column and a ring, then a turn.
void press_bench_move(Application& application, int number);

}  // namespace cube2048
