#pragma once

#include <algorithm>
#include <array>

#include "cube2048/game.hpp"

namespace cube2048::tools {

/// What a player does, added up over the moves of some games.
struct Habits {
    double moves = 0;
    double twists = 0;
    /// Slides by their merges: none, one, and more.
    std::array<double, 3> slides{};
    double empty = 0;
    /// Tiles of 64 or more: all, those beside another, and those on the face with the most.
    double large = 0;
    double large_touching = 0;
    double large_on_fullest_face = 0;

    void add(const Game& game) {
        Position position = opening(game.rules());
        for (const Ply ply : game.plies()) {
            Events events;
            replay(game.rules(), position, ply, &events);
            ++moves;
            ++(ply.move.is_twist() ? twists
                                   : slides[std::min<std::size_t>(events.merges.size(), 2)]);
            empty += empty_cells(game.rules().shape, position.board);
            add_large_tiles(game.rules().shape, position.board);
        }
    }

private:
    void add_large_tiles(Shape shape, const Board& board) {
        const auto is_large = [&](Face face, int row, int column) {
            return std::min(row, column) >= 0 && std::max(row, column) < shape.size &&
                   tile_value(board[shape.cell({face, row, column})]) >= 64;
        };
        std::array<int, all_faces.size()> on_face{};
        for (int i = 0; i < shape.cell_count(); ++i) {
            if (const auto [face, row, column] = shape.place(Cell(i));
                is_large(face, row, column)) {
                ++large;
                ++on_face[static_cast<int>(face)];
                const bool touches =
                    is_large(face, row - 1, column) || is_large(face, row + 1, column) ||
                    is_large(face, row, column - 1) || is_large(face, row, column + 1);
                large_touching += touches ? 1 : 0;
            }
        }
        large_on_fullest_face += std::ranges::max(on_face);
    }
};

}  // namespace cube2048::tools
