#pragma once

#include "engine/coach/moves/mover.hpp"

namespace cube2048::coach {

/// One of `count` guesses at the new tiles that follow a step.
struct Guess {
    int number = 0;
    int count = 1;
};

/// With threes: where the new tile of a slide with this effect may land.
struct Entries {
    Entries(int size, const Step& slide, const Effect& effect) {
        for (int line = 0; line < size; ++line) {
            cells[count] = slide.lines[line * size + size - 1];
            count += effect.moved_lines >> line & 1;
        }
    }

    std::array<Cell, Shape::max_flat> cells;
    int count = 0;
};

/// Deals guessed tiles onto `board`, which is the position's board after the step. Together the
/// guesses spread evenly over the cells and the odds. They come from the move number, not the
/// seed, and are the same for each step, so that luck favours none.
void deal_guess(const Mover& mover, const Position& position, const Step& step, Guess guess,
                Board& board);

}  // namespace cube2048::coach
