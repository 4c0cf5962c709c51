#include "tools/puzzle_generator/scramble.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace cube2048::puzzles {
namespace {

using coach::Mover;
using coach::Step;

constexpr int attempts = 60;

/// Splits some tiles of one line in two, and scatters them all along it in order.
void spread_line(std::span<const Cell> line, Rank largest_split, Board& board, Dice& dice) {
    std::vector<Rank> tiles;
    for (const Cell cell : line) {
        const Rank rank = std::exchange(board[cell], no_tile);
        if (rank > 1 && rank <= largest_split && dice.below(3) > 0) {
            tiles.insert(tiles.end(), 2, static_cast<Rank>(rank - 1));
        } else if (rank != no_tile) {
            tiles.push_back(rank);
        }
    }
    while (tiles.size() < line.size()) {
        tiles.insert(tiles.begin() + dice.below(tiles.size() + 1), no_tile);
    }
    for (std::size_t slot = 0; slot < line.size(); ++slot) {
        board[line[slot]] = tiles[slot];
    }
}

/// A board that one slide of `merges` merges turns into `after`.
std::optional<Board> unslide(const Mover& mover, const Board& after, int merges, Rank largest_split,
                             Dice& dice) {
    const auto size = static_cast<std::size_t>(mover.shape().size);
    for (int attempt = 0; attempt < attempts * std::ssize(mover.slides()); ++attempt) {
        const Step& step = mover.slides()[dice.below(mover.slides().size())];
        Board before = after;
        for (std::size_t line = 0; line < size; ++line) {
            spread_line(std::span(step.lines).subspan(line * size, size), largest_split, before,
                        dice);
        }
        Board slid = before;
        const coach::Effect effect = mover.make(step, slid);
        if (effect.changed && effect.merges == merges && slid == after) {
            return before;
        }
    }
    return std::nullopt;
}

std::optional<Board> untwist(const Mover& mover, const Board& after, Dice& dice) {
    for (int attempt = 0; attempt < attempts; ++attempt) {
        Board before = after;
        mover.make(mover.twists()[dice.below(mover.twists().size())], before);
        if (before != after) {
            return before;
        }
    }
    return std::nullopt;
}

/// The goal on the front face, with any decoys around the board.
Board finished_board(Shape shape, const Recipe& recipe, Dice& dice) {
    Board board;
    for (int decoy = 0; decoy < recipe.decoys; ++decoy) {
        // Each is a different small tile, so that they are no shortcut by themselves.
        board[Cell(dice.below(shape.cell_count()))] = static_cast<Rank>(1 + decoy);
    }
    board[shape.cell({Face::Front, dice.below(shape.size), dice.below(shape.size)})] = recipe.goal;
    return board;
}

}  // namespace

std::optional<Board> scramble(const Mover& mover, const Recipe& recipe, Dice& dice) {
    // The last move makes the goal. The other merges are shared at random among the other slides.
    std::vector<int> merges(recipe.slides);
    merges[0] = 1;
    for (int merge = 2; merge < recipe.tiles; ++merge) {
        ++merges[1 + (merge <= recipe.slides ? merge - 2 : dice.below(recipe.slides - 1))];
    }

    std::optional board = finished_board(mover.shape(), recipe, dice);
    int slides = 0;
    for (int left = recipe.slides + recipe.twists; left > 0 && board; --left) {
        const bool slide = slides == 0 || dice.below(left) < recipe.slides - slides;
        const auto largest_split = static_cast<Rank>(recipe.goal - (recipe.ladder ? slides : 0));
        board = slide ? unslide(mover, *board, merges[slides++], largest_split, dice)
                      : untwist(mover, *board, dice);
    }
    return board;
}

}  // namespace cube2048::puzzles
