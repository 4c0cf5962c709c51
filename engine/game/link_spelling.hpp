#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "cube2048/move.hpp"
#include "cube2048/record.hpp"

/// The spellings that the reader and the writer of links share. All are released.
namespace cube2048::link_spelling {

inline constexpr std::string_view record_mark = "#game=";
inline constexpr std::string_view play_mark = "#play=";
inline constexpr std::string_view challenge_mark = "#challenge=";
inline constexpr std::string_view moves_key = "moves";
inline constexpr std::string_view check_mark = "&check=";
inline constexpr std::size_t check_length = 4;

/// A space becomes `+`.
std::string percent_encoded(std::string_view text);
/// Nothing if a `%` lacks its two digits.
std::optional<std::string> percent_decoded(std::string_view text, bool plus_is_space);

char letter_of(Move move);
std::optional<Move> move_of(char letter);

/// Of a link's decoded text between its mark and `check_mark`.
std::string check_of(std::string_view decoded);

RecordError too_long();
RecordError not_won();

}  // namespace cube2048::link_spelling
