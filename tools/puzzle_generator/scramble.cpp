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

/// Puts a smaller tile between two equal ones, in a cell that the twist carries away from them.
bool block_a_pair(const Mover& mover, const Step& twist, Board& board, Dice& dice) {
    const auto is_carried = [&](Cell cell) {
        return std::ranges::count(twist.carries, cell, &Carry::from) > 0;
    };
    const int size = mover.shape().size;
    for (const Step& step : mover.slides()) {
        for (int slot = 0; slot < size * size; ++slot) {
            if (slot % size + 2 >= size) {
                continue;
            }
            const auto line = std::span(step.lines).subspan(slot, 3);
            const Rank pair = board[line[0]];
            if (pair > 1 && board[line[1]] == no_tile && board[line[2]] == pair &&
                is_carried(line[1]) && !is_carried(line[0])) {
                board[line[1]] = static_cast<Rank>(1 + dice.below(pair - 1));
                return true;
            }
        }
    }
    return false;
}

/// A board that one twist turns into `after`, but for a tile in the way if it can `block` a pair.
std::optional<Board> untwist(const Mover& mover, const Board& after, bool block, Dice& dice) {
    for (int attempt = block ? 0 : attempts; attempt < 2 * attempts; ++attempt) {
        const Step& twist = mover.twists()[dice.below(mover.twists().size())];
        Board before = after;
        mover.make(twist, before);
        if (attempt < attempts ? block_a_pair(mover, twist, before, dice) : before != after) {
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
                      : untwist(mover, *board, recipe.blocked, dice);
    }
    return board;
}

}  // namespace cube2048::puzzles
