#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include "cube2048/record.hpp"

namespace cube2048::store {

inline constexpr std::string_view record_extension = ".cube2048";

/// Reads a record and leaves the file as it is. Throws RecordError, with line 0 if the file
/// itself is at fault.
Game read_record_file(const std::filesystem::path& path);

/// What could be read of a save.
struct Salvage {
    /// The game as far as the file is sound.
    std::optional<Game> game;
    std::optional<RecordError> damage;
    /// Whether the file is in the game's own form, so that more tokens can be appended.
    bool appendable = false;

    /// Gives the game this id. If it had another, its file must be written afresh.
    void rename(const std::string& id);
};

/// Reads one of the game's own saves. They end with a line break, so a last word without one was
/// cut off, and does not count: `R` may be half of `R'`.
Salvage salvage_record_file(const std::filesystem::path& path);

}  // namespace cube2048::store
