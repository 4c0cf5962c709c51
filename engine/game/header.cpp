#include "engine/game/header.hpp"

#include <array>
#include <utility>

#include "cube2048/msgid.hpp"
#include "cube2048/record.hpp"
#include "cube2048/text_decoder.hpp"
#include "engine/game/grid.hpp"
#include "engine/game/text.hpp"
#include "engine/rules/conflict.hpp"

namespace cube2048 {
namespace {

constexpr std::string_view version_key = "cube2048";
constexpr std::string_view tiles_key = "tiles";
constexpr std::string_view goal_key = "goal";
constexpr std::string_view start_key = "start";
constexpr std::size_t max_tag_bytes = 1000;
constexpr std::size_t max_start_bytes = 16384;

constexpr std::array<std::pair<std::string_view, std::string Tags::*>, 4> tag_keys{{
    {"title", &Tags::title},
    {"id", &Tags::id},
    {"daily", &Tags::daily},
    {"puzzle", &Tags::puzzle},
}};

constexpr std::array<std::pair<std::string_view, bool Assists::*>, 3> assist_names{{
    {"undo", &Assists::undo},
    {"hint", &Assists::hint},
    {"odds", &Assists::odds},
}};

void check_version(std::string_view value) {
    const auto version = text::to_number(value);
    if (!version || *version == 0) {
        throw OptionError(msgid("the format version must be a number, such as 1"));
    }
    if (*version > record_version) {
        throw OptionError(msgid("this record needs a newer version of Cube 2048"));
    }
}

Assists to_assists(std::string_view value) {
    Assists assists;
    for (const std::string_view word : text::split(value, " ,;")) {
        const auto named = std::ranges::find_if(
            assist_names, [&](const auto& entry) { return text::spells(word, entry.first); });
        if (named == assist_names.end()) {
            throw OptionError(msgid("assists may list undo, hint and odds"));
        }
        assists.*named->second = true;
    }
    return assists;
}

std::string_view value_of(std::string_view line) {
    return text::trimmed(line.substr(line.find(':') + 1));
}

/// In a tag `//` is text, and before more cells of `start` it only parts them.
std::string_view without_slash_comment(std::string_view line) {
    const std::size_t slashes = line.find("//");
    if (slashes == std::string_view::npos) {
        return line;
    }
    const std::string key = HeaderReader::key_of(line);
    const bool is_tag =
        std::ranges::any_of(tag_keys, [&](auto entry) { return entry.first == key; });
    return is_tag || (key == start_key && grid::is_row(line.substr(slashes)))
               ? line
               : line.substr(0, slashes);
}

std::string start_fault(RulesBuilder rules, std::string_view cells) {
    try {
        rules.set(start_key, cells);
    } catch (const OptionError& error) {
        return error.what();
    }
    return "";
}

/// Whatever a caller put in a tag, it must stay on its one line.
std::string one_line(std::string_view tag) {
    std::string line(TextDecoder().decode(" " + std::string(tag)));
    std::ranges::replace_if(line, [](char c) { return c == '\n' || c == '\0'; }, ' ');
    return std::string(text::trimmed(text::head(text::trimmed(line), max_tag_bytes)));
}

}  // namespace

std::string HeaderReader::key_of(std::string_view line) {
    const std::size_t colon = line.find(':');
    return colon == std::string_view::npos ? ""
                                           : text::lowered(text::trimmed(line.substr(0, colon)));
}

bool HeaderReader::is_key(std::string_view key) {
    return key == version_key || key == "assists" || key == "moves" || RulesBuilder::knows(key) ||
           std::ranges::any_of(tag_keys, [&](auto entry) { return entry.first == key; });
}

bool HeaderReader::looks_keyed(std::string_view line) {
    const std::string key = key_of(line);
    const std::string_view value = value_of(line);
    const char first = value.empty() ? 'a' : text::lower(value.front());
    return !key.empty() && key.find(' ') == std::string::npos &&
           (text::is_digit(first) || (first >= 'a' && first <= 'z'));
}

bool HeaderReader::read_line(std::uint64_t number, std::string_view line) {
    line = text::trimmed(reading_ == Reading::Lenient ? without_slash_comment(line) : line);
    if (line.empty()) {
        return false;
    }
    // Below a bare grid, "x" or "2048!" is more likely prose than a fitting.
    if (start_goes_on_ && (first_line_ == FirstLine::Version ? grid::is_row_with_fittings(line)
                                                             : grid::is_row(line))) {
        add_start_row(number, line);
        return true;
    }
    start_goes_on_ = false;
    const std::string key = key_of(line);
    const std::string_view value = value_of(line);
    Source source{number, std::string(line)};
    if (begun_ && key.empty()) {
        throw RecordError(number, line,
                          msgid("correct or remove this line, or put it below a \"moves:\" line if "
                                "it holds moves"));
    }
    const bool may_be_position = !begun_ && first_line_ == FirstLine::Position;
    if (begun_ || (may_be_position && key == start_key) ||
        (key == version_key && !value.empty() && text::is_digit(value[0]))) {
        read_keyed(key, value, std::move(source));
    } else if (const std::string_view row = may_be_position ? grid::first_row(line) : "";
               !row.empty()) {
        read_keyed(std::string(start_key), row, std::move(source));
    } else {
        last_prose_ = may_be_position ? source : Source();
        read_above_version(key, value, std::move(source));
    }
    return true;
}

void HeaderReader::read_keyed(const std::string& key, std::string_view value, Source source) {
    begun_ = true;
    if (!given_.insert(key).second) {
        throw RecordError(source.number, source.text, msgid("this key is repeated"));
    }
    try {
        if (key == start_key) {
            add_start_row(source.number, value);
            start_goes_on_ = reading_ == Reading::Lenient;
        } else if (key == goal_key) {
            goal_ = value;
        } else {
            read_value(key, value);
        }
    } catch (const OptionError& error) {
        throw RecordError(source.number, source.text, error.what());
    }
    sources_[key] = std::move(source);
}

void HeaderReader::add_start_row(std::uint64_t number, std::string_view row) {
    start_bytes_ += row.size();
    if (start_bytes_ > max_start_bytes) {
        throw RecordError(number, row, start_misfit);
    }
    start_rows_.push_back({number, std::string(row)});
}

void HeaderReader::read_tile_values() {
    if (!sources_.contains(std::string(tiles_key))) {
        rules_.set(tiles_key, "twos");
        RulesBuilder threes = rules_;
        threes.set(tiles_key, "threes");
        // With no header to say so, the values tell.
        if (first_line_ == FirstLine::Position && !start_fault(rules_, start_cells()).empty() &&
            start_fault(threes, start_cells()).empty()) {
            rules_ = threes;
        }
    }
    try {
        if (goal_) {
            rules_.set(goal_key, *goal_);
        }
    } catch (const OptionError& error) {
        const Source& source = sources_.at(std::string(goal_key));
        throw RecordError(source.number, source.text, error.what());
    }
    read_start_rows();
}

std::string HeaderReader::start_cells() const {
    std::string cells;
    for (const Source& row : start_rows_) {
        cells += row.text + '\n';
    }
    return cells;
}

void HeaderReader::read_start_rows() {
    const std::vector<Source>& rows = start_rows_;
    try {
        if (!rows.empty()) {
            rules_.set(start_key, start_cells());
        }
    } catch (const OptionError& error) {
        // Of several rows, name the one that has the same fault by itself.
        const auto row = std::ranges::find_if(
            rows.begin() + 1, rows.end(),
            [&](const Source& each) { return start_fault(rules_, each.text) == error.what(); });
        const Source& source = row == rows.end() ? sources_.at(std::string(start_key)) : *row;
        throw RecordError(source.number, source.text, error.what(), error.cell());
    }
}

void HeaderReader::read_above_version(const std::string& key, std::string_view value,
                                      Source source) {
    // Keys come in any order, so a valid option counts here too. Anything else is prose, and
    // each key is tried once, which keeps endless prose cheap.
    if (!RulesBuilder::knows(key) || !given_above_.insert(key).second) {
        return;
    }
    try {
        rules_.set(key, value);
    } catch (const OptionError&) {
        return;
    }
    sources_[key] = std::move(source);
}

void HeaderReader::read_value(const std::string& key, std::string_view value) {
    const auto tag = std::ranges::find(tag_keys, key, [](auto entry) { return entry.first; });
    if (key == version_key) {
        check_version(value);
    } else if (key == "assists") {
        assists_ = to_assists(value);
    } else if (tag == tag_keys.end()) {
        rules_.set(key, value);
    } else if (value.size() > max_tag_bytes) {
        throw OptionError(msgid("this text is longer than 1000 bytes"));
    } else {
        tags_.*tag->second = value;
    }
}

Game HeaderReader::make_game() {
    read_tile_values();
    if (!begun_) {
        throw RecordError(0, "",
                          msgid("this is not a Cube 2048 record, a link or a board: copy the whole "
                                "of one, such as four rows of four numbers"));
    }
    try {
        return Game(rules_.build(), tags_, assists_);
    } catch (const OptionError& error) {
        const Source& source = sources_.at(std::string(error.key()));
        if (error.key() == start_key && last_prose_.number + 1 == source.number &&
            grid::is_row(source.text) && grid::is_as_wide(last_prose_.text, source.text)) {
            const std::string fault = start_fault(rules_, last_prose_.text);
            throw RecordError(last_prose_.number, last_prose_.text,
                              fault.empty() ? error.what() : fault);
        }
        throw RecordError(source.number, source.text, error.what(), error.cell());
    }
}

std::string write_header(const Game& game) {
    std::string header;
    const auto write = [&](std::string_view key, std::string_view value) {
        if (!value.empty()) {
            header.append(key).append(": ").append(value).append("\n");
        }
    };
    write(version_key, std::to_string(record_version));
    for (const auto& [key, tag] : tag_keys) {
        write(key, one_line(game.tags().*tag));
    }
    for (const Option& option : to_options(game.rules())) {
        write(option.key, option.value);
    }
    std::string assists;
    for (const auto& [name, used] : assist_names) {
        if (game.assists().*used) {
            assists.append(name).append(" ");
        }
    }
    write("assists", text::trimmed(assists));
    return header + "moves:\n";
}

}  // namespace cube2048
