#pragma once

#include <random>
#include <stdexcept>
#include <string>
#include <vector>

#include "cube2048/game.hpp"
#include "cube2048/geometry.hpp"

namespace cube2048::test {

/// Seeded choices that are the same with every standard library.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : engine_(seed) {}

    int below(std::size_t count) { return static_cast<int>(engine_() % count); }

    Move turn() { return Move::turn(all_axes[below(3)], all_spins[below(2)]); }

    /// A slide, twist or turn that the shape has. The position may still refuse it.
    Move move(Shape shape) {
        const auto moves = Geometry::of(shape).moves();
        const int kind = shape.is_cube() ? below(5) : 0;
        return kind == 4 ? turn() : moves[below(kind < 2 ? 4 : moves.size())];
    }

    /// Mostly moves, with some of every other token.
    Token token(Shape shape) {
        switch (below(24)) {
            case 0:
            case 1:
            case 2: return Command::Undo;
            case 3:
            case 4: return Command::Redo;
            case 5: return SetOdds{static_cast<std::uint8_t>(below(101))};
            case 6: return Command::Hint;
            default: return move(shape);
        }
    }

    /// Any options, on the given board.
    Rules rules(Shape shape) {
        return {.shape = shape,
                .seed = engine_(),
                .four_chance = below(101),
                .spawn = static_cast<Spawn>(below(3)),
                .twist_tiles = below(4),
                .merge = static_cast<MergeRule>(below(2)),
                .merge_order = static_cast<MergeOrder>(below(2))};
    }

    Rules threes_rules(Shape shape) {
        return {.shape = shape,
                .seed = engine_(),
                .spawn = static_cast<Spawn>(below(3)),
                .twist_tiles = below(4),
                .opening = 1 + below(shape.cell_count()),
                .tiles = Tiles::Threes};
    }

private:
    std::mt19937_64 engine_;
};

/// The token for a word that must be valid.
inline Token token_of(std::string_view word, Shape shape = {}) {
    return std::get<Word>(parse_word(word, shape)).token;
}

/// Plays words that must be legal.
inline void play_words(Game& game, std::string_view words) {
    for (const std::string& word : split_words(words)) {
        if (game.play(token_of(word, game.rules().shape))) {
            throw std::logic_error("the test's move " + word + " was refused");
        }
    }
}

/// A game of any length on the standard cube, with real merges. Its twists deal no tile, and a
/// crowded cube slides only to merge, so it never fills.
inline Game long_game(std::uint32_t moves) {
    Game game(Rules{.seed = 1, .twist_tiles = 0});
    Dice dice(1);
    while (game.position().moves < moves) {
        const Move move = dice.move(Shape{});
        Position trial = game.position();
        play(game.rules(), trial, move);
        if (empty_cells(Shape{}, trial.board) >= 4) {
            game.play(move);
        }
    }
    return game;
}

}  // namespace cube2048::test
