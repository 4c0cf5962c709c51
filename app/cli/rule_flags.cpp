#include "app/cli/rule_flags.hpp"

#include <array>

#include "cube2048/options.hpp"

namespace cube2048::cli {
namespace {

struct RuleFlag {
    const char* key;
    const char* placeholder;
    const char* help;
};

constexpr std::array<RuleFlag, 10> rule_flags{{
    {"board", "BOARD", "cube2 to cube5, or flat3 to flat8"},
    {"seed", "N", "Decides every new tile"},
    {"four-chance", "PERCENT", "How many new tiles are 4s"},
    {"spawn", "WHERE", "Where new tiles land: anywhere, front or none"},
    {"twist-tiles", "N", "New tiles after a twist, 0 to 3"},
    {"merge", "RULE", "pairs or chain"},
    {"merge-order", "ORDER", "leading or trailing"},
    {"goal", "TILE", "The tile that wins"},
    {"move-limit", "N", "End the game after this many moves"},
    {"start", "CELLS", "A set position: every cell in order, . for an empty one"},
}};

Rules preset_named(const std::string& name) {
    if (name == "standard") {
        return Rules::standard();
    }
    if (name == "hard") {
        return Rules::hard();
    }
    if (name == "classic") {
        return Rules::classic();
    }
    throw UsageError("--preset must be standard, hard or classic");
}

}  // namespace

void RuleFlags::declare(Arguments& arguments) {
    arguments.text(
        "--preset", "NAME", [this](const std::string& name) { preset_ = preset_named(name); },
        "standard (the default), hard or classic");
    for (const RuleFlag& flag : rule_flags) {
        arguments.text(
            std::string("--") + flag.key, flag.placeholder,
            [this, &flag](const std::string& value) { given_[flag.key] = value; }, flag.help);
    }
}

Rules RuleFlags::rules(std::uint64_t default_seed) const {
    Rules base = preset_;
    base.seed = default_seed;
    RulesBuilder builder(base);
    try {
        for (const auto& [key, value] : given_) {
            builder.set(key, value);
        }
        return builder.build();
    } catch (const OptionError& error) {
        throw UsageError(error.what());
    }
}

}  // namespace cube2048::cli
