#include "engine/game/header.hpp"

#include <array>
#include <utility>

#include "cube2048/msgid.hpp"
#include "cube2048/record.hpp"
#include "engine/game/text.hpp"
#include "engine/game/text_decoder.hpp"

namespace cube2048 {
namespace {

constexpr std::string_view version_key = "cube2048";
constexpr std::size_t max_tag_bytes = 1000;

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

void HeaderReader::read_line(std::uint64_t number, std::string_view line) {
    line = text::trimmed(line);
    const std::string key = key_of(line);
    if (key.empty()) {
        if (begun_ && !line.empty()) {
            throw RecordError(number, line,
                              msgid("expected \"key: value\"; moves go below a \"moves:\" line"));
        }
        return;
    }
    const std::string_view value = text::trimmed(line.substr(line.find(':') + 1));
    Source source{number, std::string(line)};
    if (!begun_ && (key != version_key || value.empty() || !text::is_digit(value[0]))) {
        read_above_version(key, value, std::move(source));
        return;
    }
    begun_ = true;
    if (!given_.insert(key).second) {
        throw RecordError(number, line, msgid("this key is repeated"));
    }
    try {
        read_value(key, value);
    } catch (const OptionError& error) {
        throw RecordError(number, line, error.what());
    }
    sources_[key] = std::move(source);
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

Game HeaderReader::make_game() const {
    if (!begun_) {
        throw RecordError(0, "",
                          msgid("this is not a Cube 2048 record: it has no \"cube2048: 1\" line"));
    }
    try {
        return Game(rules_.build(), tags_, assists_);
    } catch (const OptionError& error) {
        const Source& source = sources_.at(std::string(error.key()));
        throw RecordError(source.number, source.text, error.what());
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
