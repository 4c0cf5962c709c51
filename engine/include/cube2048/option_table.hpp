#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cube2048/rules.hpp"

namespace cube2048 {

/// Text for a player: a key of the translation catalogues, and what fills its `{}` if it has one.
struct Phrase {
    const char* text = "{}";
    std::string argument{};
};

struct OptionChoice {
    /// As a record writes it.
    std::string value;
    Phrase label;
};

/// How a screen lets a player set an option.
enum class OptionInput : std::uint8_t { Stepper, Slider, Text, None };

/// Everything about one rule option. Records, flags, JSON and screens all walk these rows.
struct RuleOption {
    std::string_view key;
    /// For `--help`.
    const char* placeholder;
    const char* help;
    /// A key of the translation catalogues.
    const char* label;
    OptionInput input = OptionInput::Stepper;
    /// Options that the first release lacks are left out at their defaults, so that it can still
    /// read every game that it could play.
    bool written_when_default = true;

    /// Throws OptionError if the value is out of the option's own range.
    void (*read)(Rules&, std::string_view value);
    /// Empty if the option is not set.
    std::string (*write)(const Rules&);
    /// The values that go with the other options of these rules, in order. None if the option
    /// has no effect under them, or is not chosen from a list.
    std::vector<OptionChoice> (*choices)(const Rules&) = [](const Rules&) {
        return std::vector<OptionChoice>();
    };
    /// A few words for naming custom rules, if this option sets them apart.
    std::optional<Phrase> (*trait)(const Rules&) = [](const Rules&) {
        return std::optional<Phrase>();
    };
};

/// In the order of a record.
std::span<const RuleOption> rule_options();

/// Null if there is none.
const RuleOption* find_option(std::string_view key);

/// The rules with one option changed, and the others brought along: usual odds follow the board,
/// and what no longer fits gives way. Throws OptionError if the key or the value is invalid.
Rules with_option(Rules rules, std::string_view key, std::string_view value);

}  // namespace cube2048
