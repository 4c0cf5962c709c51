#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cube2048 {

/// A link must begin this near the start of the text, so that a long record is not searched.
inline constexpr std::size_t link_search_bytes = std::size_t{64} << 10;

/// A link as chats and mail have left it.
struct FoundLink {
    /// As `link_spelling` has it.
    std::string_view mark;
    /// The text after the mark, which goes on past the link's end.
    std::string rest;
    /// How often the whole address has been escaped, as inside a redirector's.
    int escapes = 0;
};

/// Nothing if the text has no link, or is a record.
std::optional<FoundLink> find_link(std::string_view pasted);

/// What may have stood after the mark when the link was written, the likeliest first. There is
/// always one. Throws RecordError if the link is too long.
std::vector<std::string> bodies_of(const FoundLink& link);

}  // namespace cube2048
