#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "cube2048/rules.hpp"

namespace cube2048 {

/// An option that is unknown or out of range. `what()` is a lower-case English cause.
class OptionError : public std::invalid_argument {
public:
    using std::invalid_argument::invalid_argument;
    OptionError(const char* cause, std::string_view key, std::optional<int> cell = std::nullopt)
        : std::invalid_argument(cause), key_(key), cell_(cell) {}

    /// From `RulesBuilder::build`: the option that does not go with the others.
    std::string_view key() const { return key_; }
    /// The number of the cell of `start` that is at fault, if one is.
    std::optional<int> cell() const { return cell_; }

private:
    std::string_view key_;
    std::optional<int> cell_;
};

/// Builds rules from options written as in a record, in any order.
class RulesBuilder {
public:
    explicit RulesBuilder(Rules base = {})
        : rules_(std::move(base)), board_given_(rules_.shape != Shape()) {}

    static bool knows(std::string_view key);

    /// `key` is in lower case. Throws OptionError, and then changes nothing. Until `tiles` is set,
    /// a `goal` or `start` of either family passes, and `build` has the last word.
    void set(std::string_view key, std::string_view value);
    /// Throws OptionError if the options do not go together, as when `start` does not fit the
    /// board.
    Rules build() const;

private:
    void set_tile_values(std::string_view key, std::string_view value);

    Rules rules_;
    /// As they were written, since `tiles` decides what they mean.
    std::optional<std::string> goal_;
    std::optional<std::string> start_;
    bool tiles_given_ = false;
    bool odds_given_ = false;
    /// Until it is, the number of cells in `start` decides the board.
    bool board_given_;
};

/// A cell as `start` has it: `.`, `64`, `64*`, `64!`, `X` or `X!`.
std::string cell_text(Tiles tiles, Rank rank, Fitting fitting);

struct Option {
    std::string_view key;
    std::string value;
};

/// The rules as a record writes them.
std::vector<Option> to_options(const Rules& rules);

}  // namespace cube2048
