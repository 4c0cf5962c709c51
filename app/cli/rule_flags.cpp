#include "app/cli/rule_flags.hpp"

#include "cube2048/option_table.hpp"
#include "cube2048/options.hpp"
#include "cube2048/presets.hpp"

namespace cube2048::cli {
namespace {

/// "a, b or c".
std::string preset_keys() {
    std::string keys(presets().front().key);
    for (const Preset& preset : presets().subspan(1)) {
        keys.append(&preset == &presets().back() ? " or " : ", ").append(preset.key);
    }
    return keys;
}

Rules preset_named(const std::string& key) {
    const Preset* preset = find_preset(key);
    if (preset == nullptr) {
        throw UsageError("--preset must be " + preset_keys());
    }
    return preset->rules(0);
}

}  // namespace

void RuleFlags::declare(Arguments& arguments) {
    arguments.text(
        "--preset", "NAME", [this](const std::string& key) { preset_ = preset_named(key); },
        preset_keys() + " (default standard)");
    for (const RuleOption& option : rule_options()) {
        const std::string key(option.key);
        arguments.text(
            "--" + key, option.placeholder,
            [this, key](const std::string& value) { given_[key] = value; }, option.help);
    }
}

Rules RuleFlags::rules(std::uint64_t default_seed) const {
    Rules base = preset_;
    base.seed = default_seed;
    RulesBuilder builder(base);
    try {
        // First, so that a wrong goal or start is explained in terms of the right tiles.
        const auto tiles = given_.find("tiles");
        builder.set("tiles",
                    tiles != given_.end() ? tiles->second : find_option("tiles")->write(base));
        for (const auto& [key, value] : given_) {
            builder.set(key, value);
        }
        return builder.build();
    } catch (const OptionError& error) {
        const std::optional<int> cell = error.cell();
        throw UsageError(error.what() + (cell ? " (cell " + std::to_string(*cell) + ')' : ""));
    }
}

}  // namespace cube2048::cli
