#include "engine/game/game_state.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "cube2048/msgid.hpp"
#include "cube2048/options.hpp"
#include "cube2048/record.hpp"
#include "engine/game/text.hpp"

namespace cube2048 {
namespace {

/// Walks the one JSON value that the engine has to know, so that it needs no library.
class JsonCursor {
public:
    JsonCursor(std::string_view text, std::size_t at) : text_(text), at_(at) {}

    /// Takes this sign if it comes next.
    bool take(char sign) {
        skip_blanks();
        const bool found = at_ < text_.size() && text_[at_] == sign;
        at_ += found ? 1 : 0;
        return found;
    }

    void expect(char sign) {
        if (!take(sign)) {
            fail();
        }
    }

    /// A number, a literal or a simple string.
    std::string_view word() {
        skip_blanks();
        const std::size_t end = std::min(text_.find_first_of(",:[]{} \n\"\\", at_), text_.size());
        if (end == at_) {
            fail();
        }
        const std::string_view found = text_.substr(at_, end - at_);
        at_ = end;
        return found;
    }

    /// Both follow an opening bracket, and call `read` for each item, up to the closing one.
    void items(char closing, const auto& read) {
        if (!take(closing)) {
            for (read(); take(',');) {
                read();
            }
            expect(closing);
        }
    }
    void members(const auto& read) {
        items('}', [&] {
            const std::string_view key = word();
            expect(':');
            read(key);
        });
    }

    void skip_value() {
        int depth = 0;
        for (bool more = true; more; more = depth > 0) {
            if (take('{') || take('[')) {
                ++depth;
            } else if (depth > 0 && (take('}') || take(']'))) {
                --depth;
            } else if (depth == 0 || !(take(',') || take(':'))) {
                word();
            }
        }
    }

    [[noreturn]] void fail(
        const char* cause = msgid("this saved 2048 game is cut short or damaged")) const {
        const std::string_view rest = text_.substr(at_);
        throw RecordError(line(), rest.substr(0, rest.find('\n')), cause);
    }

    std::uint64_t line() const { return 1 + std::ranges::count(text_.substr(0, at_), '\n'); }

private:
    /// Quotes count as blanks: a browser's console shows the JSON with them escaped, or with none.
    void skip_blanks() { at_ = std::min(text_.find_first_not_of(" \n\"\\", at_), text_.size()); }

    std::string_view text_;
    std::size_t at_;
};

std::string_view read_saved_cell(JsonCursor& json) {
    if (!json.take('{')) {
        const std::string_view word = json.word();
        return word == "null" ? "." : word;
    }
    std::string_view value;
    json.members([&](std::string_view key) {
        if (key == "value") {
            value = json.word();
        } else {
            json.skip_value();
        }
    });
    if (value.empty()) {
        json.fail();
    }
    return value;
}

Rules read_saved_grid(JsonCursor& json) {
    const std::uint64_t line = json.line();
    std::vector<std::vector<std::string_view>> columns;
    std::optional<std::string_view> stated_size;
    json.members([&](std::string_view key) {
        if (key == "size") {
            stated_size = json.word();
        } else if (key == "cells") {
            json.expect('[');
            json.items(']', [&] {
                json.expect('[');
                columns.emplace_back();
                json.items(']', [&] { columns.back().push_back(read_saved_cell(json)); });
            });
        } else {
            json.skip_value();
        }
    });
    const std::string size = std::to_string(columns.size());
    if (stated_size.value_or(size) != size || std::ranges::any_of(columns, [&](const auto& each) {
            return each.size() != columns.size();
        })) {
        throw RecordError(line, "grid",
                          msgid("the cells of this saved 2048 game do not fit its size"));
    }
    std::string cells;
    for (std::size_t row = 0; row < columns.size(); ++row) {
        for (const auto& column : columns) {
            cells.append(column[row]).append(" ");
        }
    }
    try {
        RulesBuilder builder;
        builder.set("board", "flat " + size);
        builder.set("start", cells);
        return builder.build();
    } catch (const OptionError& error) {
        throw RecordError(line, text::trimmed(cells), error.what());
    }
}

}  // namespace

std::optional<Rules> read_game_state(std::string_view text) {
    constexpr std::string_view key = "grid";
    for (std::size_t at = text.find(key); at != std::string_view::npos;
         at = text.find(key, at + 1)) {
        if (JsonCursor json(text, at + key.size()); json.take(':') && json.take('{')) {
            return read_saved_grid(json);
        }
    }
    return std::nullopt;
}

}  // namespace cube2048
