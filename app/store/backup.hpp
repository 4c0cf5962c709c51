#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "app/store/saved_game.hpp"

/// One file that holds a player's games, results and settings.
namespace cube2048::store {

inline constexpr std::string_view backup_extension = ".cube2048-backup";
inline constexpr std::uint64_t max_backup_bytes = std::uint64_t{256} << 20;

/// Whether a file that starts with these bytes is meant as a backup, and not as a record.
bool is_backup(std::string_view start);

/// Why a backup is refused. `what()` says all of it on one line.
class BackupError : public std::runtime_error {
public:
    BackupError(std::uint64_t line, const char* cause);

    /// From 1; 0 if the fault is the file's as a whole.
    std::uint64_t line() const { return line_; }
    /// In lower-case English, and a key of the translation catalogues.
    const char* cause() const { return cause_; }

private:
    std::uint64_t line_;
    const char* cause_;
};

/// What an import came to.
struct Imported {
    /// Games that were not here, or had gone further there.
    int games = 0;
    /// Those that were here already, as far or further.
    int known_games = 0;
    int settings = 0;
    /// Why the storage took no more, if it did not take all. The same import adds the rest.
    std::optional<std::string> stopped_by;
    /// The window's game in progress, if it went further elsewhere. `Store::catch_up` takes it.
    std::optional<SavedGame> further_current;
    /// Of the unfinished games that were added, the one played last.
    std::optional<std::string> latest_id;
};

}  // namespace cube2048::store
