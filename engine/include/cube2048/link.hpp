#pragma once

#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>

#include "cube2048/record.hpp"

/// Games in the fragment of a web address. docs/links.md defines the format.
namespace cube2048 {

inline constexpr int link_version = 1;
inline constexpr std::size_t max_link_bytes = std::size_t{512} << 10;
inline constexpr std::uint32_t max_link_moves = 100'000;

/// What somebody sent.
struct Link {
    Game game;
    /// The game is the sender's, and won. The receiver plays its rules from the start.
    bool challenge = false;
};

/// Both give a fragment, from its `#`, to put after the game's address. Undone moves and the
/// game's id are left out. They throw RecordError for a game that no reader would take.
std::string write_link(const Game& game);
std::string write_challenge(const Game& won);

/// Whether the text holds a link and no record. The link may stand among other words.
bool holds_link(std::string_view text);

/// Why an address's fragment that holds no link is still no mere tracking: it has the remains of
/// one.
std::optional<RecordError> damage_in_fragment(std::string_view fragment);

/// Reads the first link in the text, or else the text as a record. Both throw RecordError.
Link read_pasted(std::string_view text);
Link read_pasted(std::istream& input);

}  // namespace cube2048
