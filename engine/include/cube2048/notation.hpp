#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "cube2048/board.hpp"
#include "cube2048/move.hpp"

namespace cube2048 {

/// `four-chance=N`: new odds from here on.
struct SetOdds {
    std::uint8_t four_chance = 0;
    friend bool operator==(SetOdds, SetOdds) = default;
};

/// `undo`, `redo`, and `hint`, which records that the coach helped.
enum class Command : std::uint8_t { Undo, Redo, Hint };

/// Anything that can happen to a game.
using Token = std::variant<Move, SetOdds, Command>;

/// One word of a record: a token, and how often it stands (`R2` is `R` twice).
struct Word {
    Token token;
    int times = 1;
};

/// Why a word is not a token, in lower-case English.
struct BadWord {
    const char* cause = nullptr;
};

/// The words of one typed line, read as leniently as the moves of a record, for `parse_word`.
/// Brackets, counts and moves with no spaces are expanded, to a million words at most. A line that
/// cannot be expanded without its board comes back as typed; `read_moves` has no such gaps.
std::vector<std::string> split_words(std::string_view line);

std::variant<Word, BadWord> parse_word(std::string_view text, Shape shape);

std::string to_text(const Token& token, Shape shape);

}  // namespace cube2048
