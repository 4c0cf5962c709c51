#include "cube2048/scramble.hpp"

#include <algorithm>
#include <array>

#include "engine/rules/eligible_cells.hpp"

namespace cube2048 {
namespace {

/// The piece that a draw hits, each breakable one covering as many numbers as its value.
int piece_hit(const std::vector<Tile>& pieces, std::uint64_t drawn) {
    const auto cover = [](Tile piece) {
        return piece.rank > smallest_piece ? tile_value(piece.rank) : 0;
    };
    std::uint64_t total = 0;
    for (const Tile piece : pieces) {
        total += cover(piece);
    }
    int hit = 0;
    for (drawn %= total; drawn >= cover(pieces[hit]); ++hit) {
        drawn -= cover(pieces[hit]);
    }
    return hit;
}

}  // namespace

Shatter shatter(const Rules& rules) {
    if (!is_scramble(rules)) {
        return {};
    }
    Shatter broken{.halvings = {}, .pieces = {{Cell(), rules.goal}}};
    std::uint64_t number = 0;
    while (std::ssize(broken.pieces) < rules.scramble) {
        const int hit = piece_hit(broken.pieces, draw(rules.seed, 2 * number++));
        const Rank half = --broken.pieces[hit].rank;
        broken.pieces.push_back({Cell(), half});
        broken.halvings.push_back({hit, half});
    }
    Board board;
    for (Tile& piece : broken.pieces) {
        const EligibleCells empty(rules.shape, board, Spawn::Anywhere, Face::Front);
        piece.cell = empty.cells[draw(rules.seed, 2 * number++) % empty.count];
        board[piece.cell] = piece.rank;
    }
    return broken;
}

Pieces pieces_of(const Rules& rules, const Board& board) {
    if (!is_scramble(rules)) {
        return {};
    }
    std::array<int, rank_limit> counts{};
    for (int i = 0; i < rules.shape.cell_count(); ++i) {
        ++counts[board[Cell(i)]];
    }
    Pieces pieces;
    std::uint64_t sum = 0;
    for (Rank rank = rank_limit - 1; rank > no_tile; --rank) {
        for (int i = 0; i < counts[rank] && sum < tile_value(rules.goal); ++i) {
            sum += tile_value(rank);
            pieces = {pieces.left + 1, std::min(rank, rules.goal)};
        }
    }
    return pieces;
}

std::vector<Cell> piece_cells(const Rules& rules, const Board& board) {
    const Pieces pieces = pieces_of(rules, board);
    std::vector<Cell> cells;
    for (int i = 0; i < rules.shape.cell_count(); ++i) {
        if (pieces.includes(board[Cell(i)])) {
            cells.emplace_back(i);
        }
    }
    return cells;
}

}  // namespace cube2048
