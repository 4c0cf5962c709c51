#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "cube2048/game.hpp"
#include "cube2048/options.hpp"
#include "cube2048/record.hpp"

namespace cube2048 {

/// What ends the prose above a record.
enum class FirstLine : std::uint8_t {
    Version,
    /// A `start:` line or a bare grid.
    Position,
};

/// Gathers the lines of a record above `moves:`. Its methods throw RecordError.
class HeaderReader {
public:
    HeaderReader(Reading reading, FirstLine first_line)
        : reading_(reading), first_line_(first_line) {}

    bool has_begun() const { return begun_; }
    /// While it does, a line without a colon means nothing.
    bool awaits_version() const { return !begun_ && first_line_ == FirstLine::Version; }

    /// Takes one decoded line, less its `#` comment. Returns whether the line said anything.
    bool read_line(std::uint64_t number, std::string_view line);
    /// The game before its first move.
    Game make_game();

    /// The lower-case key of a `key: value` line, or nothing.
    static std::string key_of(std::string_view line);
    static bool is_key(std::string_view key);
    /// Whether a line is meant as a key and a value, known or not, unlike `Thanks :)`.
    static bool looks_keyed(std::string_view line);

private:
    struct Source {
        std::uint64_t number = 0;
        std::string text;
    };

    void read_keyed(const std::string& key, std::string_view value, Source source);
    void add_start_row(std::uint64_t number, std::string_view row);
    /// Reads `goal` and `start`, once it is known which tiles they name.
    void read_tile_values();
    void read_start_rows();
    std::string start_cells() const;
    void read_above_version(const std::string& key, std::string_view value, Source source);
    void read_value(const std::string& key, std::string_view value);

    Reading reading_;
    FirstLine first_line_;
    bool begun_ = false;
    std::optional<std::string> goal_;
    std::vector<Source> start_rows_;
    /// Whether the cells of `start` may go on in the next line.
    bool start_goes_on_ = false;
    std::size_t start_bytes_ = 0;
    RulesBuilder rules_;
    /// The last line of prose, in case it was a bare grid's first row with a slip in it.
    Source last_prose_;
    Tags tags_;
    Assists assists_;
    std::set<std::string> given_;
    std::set<std::string> given_above_;
    /// By key, to point at an option that turns out not to go with the others.
    std::map<std::string, Source> sources_;
};

/// All of a record down to its `moves:` line.
std::string write_header(const Game& game);

}  // namespace cube2048
