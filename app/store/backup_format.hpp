#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "app/store/backup.hpp"

/// A backup is text: a line with its version, parts that each follow a line such as `=== game`,
/// and a last line `=== end`, without which it was cut short.
namespace cube2048::store {

struct BackupPart {
    enum class Kind : std::uint8_t { Settings, Game, Result, Drill };

    Kind kind = Kind::Game;
    std::string_view text;
    /// Of its `===` line, from 1.
    std::uint64_t line = 0;
};

class BackupWriter {
public:
    BackupWriter();

    /// `text` ends with a line break. Throws StorageError if a reader would refuse that much.
    void add(BackupPart::Kind kind, std::string_view text);
    std::string finish();

private:
    std::string text_;
    std::size_t parts_ = 0;
};

/// The parts point into `backup`. Throws BackupError.
std::vector<BackupPart> split_backup(std::string_view backup);

}  // namespace cube2048::store
