#include "tools/puzzle_generator/candidates.hpp"

#include <algorithm>

#include "tools/puzzle_generator/scramble.hpp"

namespace cube2048::puzzles {
namespace {

Shape random_shape(Dice& dice) {
    const int drawn = dice.below(16);
    return Shape::cube(drawn == 0 ? 2 : drawn == 1 ? 4 : 3);
}

Recipe random_recipe(Dice& dice) {
    Recipe recipe;
    recipe.slides = 2 + dice.below(5);
    recipe.twists = 1 + dice.below(4);
    recipe.ladder = dice.below(6) == 0;
    recipe.tiles = recipe.slides + 1 + (recipe.ladder ? 0 : dice.below(4));
    recipe.goal = static_cast<Rank>(std::min(recipe.slides + 3 + dice.below(5), 12));
    recipe.decoys = std::max(0, dice.below(5) - 2);
    recipe.blocked = dice.below(3) == 0;
    return recipe;
}

int tiles_on(Shape shape, const Board& board, std::initializer_list<Face> faces) {
    int tiles = 0;
    for (int cell = 0; cell < shape.cell_count(); ++cell) {
        if (board[Cell(cell)] != no_tile) {
            tiles += static_cast<int>(std::ranges::count(faces, shape.place(Cell(cell)).face));
        }
    }
    return tiles;
}

int hidden_tiles(Shape shape, const Board& board) {
    return tiles_on(shape, board, {Face::Down, Face::Left, Face::Back});
}

/// The board as held to hide the fewest tiles, and then to have the most in front.
Board best_view(Shape shape, const Board& board) {
    std::vector<Board> views;
    views.reserve(Hold::count);
    for (int hold = 0; hold < Hold::count; ++hold) {
        views.push_back(Geometry::of(shape).to_seen(Hold(hold), board));
    }
    return std::ranges::min(views, {}, [&](const Board& view) {
        return std::pair(hidden_tiles(shape, view), -tiles_on(shape, view, {Face::Front}));
    });
}

}  // namespace

std::optional<MeasuredPuzzle> candidate(std::uint64_t seed) {
    Dice dice(seed);
    const Shape shape = random_shape(dice);
    const Recipe recipe = random_recipe(dice);
    const std::optional<Board> made = scramble(coach::Mover(Rules{.shape = shape}), recipe, dice);
    if (!made) {
        return std::nullopt;
    }
    const Board board = best_view(shape, *made);
    if (4 * hidden_tiles(shape, board) > shape.cell_count() - empty_cells(shape, board)) {
        return std::nullopt;
    }
    std::optional<MeasuredPuzzle> found =
        measure({.shape = shape,
                 .spawn = Spawn::None,
                 .goal = recipe.goal,
                 .move_limit = recipe.slides + recipe.twists,
                 .start = {board.ranks.begin(), board.ranks.begin() + shape.cell_count()}});
    const bool is_good =
        found && !found->ideas.empty() && std::ranges::any_of(found->solution, &Move::is_twist);
    return is_good ? found : std::nullopt;
}

}  // namespace cube2048::puzzles
