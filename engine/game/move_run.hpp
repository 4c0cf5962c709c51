#pragma once

#include <string_view>
#include <variant>
#include <vector>

#include "cube2048/msgid.hpp"
#include "cube2048/notation.hpp"

namespace cube2048 {

inline constexpr BadWord unknown_word{msgid("this is not a slide, twist or turn")};
inline constexpr BadWord no_inverse{msgid("only twists and turns can be inverted")};
inline constexpr BadWord two_layer_move{
    msgid("face letters are capitals: in lower case they mean two-layer moves, "
          "which this game lacks")};

/// What follows a move or a bracket: a prime and a count, in either order.
struct Suffix {
    bool prime = false;
    /// Any count above the record's limit is just above it.
    int times = 1;
};

/// Takes the suffix, which may be empty, off the front of the text.
Suffix take_suffix(std::string_view& text);

using MoveRun = std::variant<std::vector<Word>, BadWord>;

/// Reads moves that have no space or bracket between them: `left3`, `2R'`, `RU2R'U'`.
MoveRun parse_run(std::string_view text, Shape shape);
/// Whether the text was not even a near miss.
bool is_unknown(const MoveRun& run);

}  // namespace cube2048
