#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string_view>

#include "cube2048/record.hpp"

/// Moves with no header, read as leniently as those of a record. Each function throws RecordError.
namespace cube2048 {

/// The game after these moves.
Game with_moves(Game game, std::string_view text);
/// The position after these slides, twists and turns. No new tile is dealt.
Position with_moves(const Rules& rules, Position position, std::string_view text);

/// Takes the tokens of one word or one outermost bracket, with its text. It returns null, or a
/// lower-case English cause for refusing them.
using MoveSink = std::function<const char*(std::string_view text, std::span<const Token> tokens)>;

/// Hands the moves over as it reads them, so those before a mistake have been taken.
void read_moves(std::string_view text, Shape shape, MoveSink sink,
                std::uint32_t repeat_limit = max_moves);

}  // namespace cube2048
