#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "app/store/backup.hpp"
#include "cube2048/text_decoder.hpp"

/// A backup is text: a line with its version, parts that each follow a line such as `=== game`,
/// and a last line `=== end`, without which it was cut short.
namespace cube2048::store {

struct BackupPart {
    enum class Kind : std::uint8_t { Settings, Game, Result, Drill };

    Kind kind = Kind::Game;
    std::string text;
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

/// Reads a backup piece by piece, as people save and mail it. Its methods throw BackupError.
class BackupReader {
public:
    void feed(std::string_view bytes);
    std::vector<BackupPart> finish();

private:
    void take_line(std::string_view line);

    TextDecoder decoder_;
    std::uint64_t bytes_ = 0;
    /// The line that is not yet whole, and its number.
    std::string pending_;
    std::uint64_t line_ = 0;
    bool has_begun_ = false;
    bool has_ended_ = false;
    std::vector<BackupPart> parts_;
};

}  // namespace cube2048::store
