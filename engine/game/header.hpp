#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <string_view>

#include "cube2048/game.hpp"
#include "cube2048/options.hpp"

namespace cube2048 {

/// Gathers the lines of a record above `moves:`. Its methods throw RecordError.
class HeaderReader {
public:
    /// Whether the `cube2048:` line has come.
    bool has_begun() const { return begun_; }

    /// Takes one decoded line, less its comment.
    void read_line(std::uint64_t number, std::string_view line);
    /// The game before its first move.
    Game make_game() const;

    /// The lower-case key of a `key: value` line, or nothing.
    static std::string key_of(std::string_view line);

private:
    struct Source {
        std::uint64_t number = 0;
        std::string text;
    };

    void read_above_version(const std::string& key, std::string_view value, Source source);
    void read_value(const std::string& key, std::string_view value);

    bool begun_ = false;
    RulesBuilder rules_;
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
