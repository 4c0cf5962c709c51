#pragma once

#include <cstdint>
#include <iosfwd>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "cube2048/game.hpp"

namespace cube2048 {

inline constexpr int record_version = 1;
inline constexpr std::string_view record_extension = ".cube2048";
inline constexpr std::uint64_t max_record_bytes = std::uint64_t{256} << 20;

/// What is wrong with a record, and where. `what()` says all of it on one line.
class RecordError : public std::runtime_error {
public:
    RecordError(std::uint64_t line, std::string_view text, std::string cause,
                std::optional<int> cell = std::nullopt);

    /// For a caller that knows the size before it reads.
    static RecordError too_large();

    /// From 1; 0 if the fault is the record's as a whole.
    std::uint64_t line() const { return line_; }
    /// The offending text, shortened and safe to print.
    const std::string& text() const { return text_; }
    /// In lower-case English, and a key of the translation catalogues.
    const std::string& cause() const { return cause_; }
    /// The number of the cell of `start` that is at fault, if one is.
    std::optional<int> cell() const { return cell_; }

private:
    std::uint64_t line_;
    std::string text_;
    std::string cause_;
    std::optional<int> cell_;
};

enum class Reading : std::uint8_t {
    /// All that people type and paste. docs/record-format.md lists it.
    Lenient,
    /// For the game's own saves, where damage must never pass for a greeting or a group: plain
    /// tokens only, and no fence, quoting or headerless position.
    Exact,
};

/// Reads a record piece by piece, keeping the game and little of the text.
class RecordReader {
public:
    RecordReader();
    /// Repeats and brackets may come to `repeat_limit` tokens in all.
    explicit RecordReader(Reading reading, std::uint32_t repeat_limit = max_moves);
    ~RecordReader();
    RecordReader(const RecordReader&) = delete;
    RecordReader& operator=(const RecordReader&) = delete;

    /// Pieces may be cut anywhere. Throws RecordError.
    void feed(std::string_view bytes);
    /// The game as far as whole words have taken it. Null until `moves:` has come.
    const Game* game() const;
    /// Ends the input and gives up the game. Throws RecordError.
    Game finish();
    /// Gives up the game as far as whole, valid words took it; nothing if `moves:` never came.
    /// This is the way to recover a damaged record, or one that was cut off.
    std::optional<Game> salvage();

private:
    class Parser;
    std::unique_ptr<Parser> parser_;
};

/// Both throw RecordError.
Game read_record(std::string_view bytes);
Game read_record(std::istream& input);

/// The game in clean form. It ends with a line break, so tokens can be appended.
std::string write_record(const Game& game);

}  // namespace cube2048
