#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "cube2048/rules.hpp"

namespace cube2048 {

/// A set of options with a name.
struct Preset {
    /// As `--preset` takes it.
    std::string_view key;
    /// A key of the translation catalogues.
    const char* name;
    Rules (*rules)(std::uint64_t seed);
};

/// Standard comes first.
std::span<const Preset> presets();

/// Both give null if there is none.
const Preset* find_preset(std::string_view key);
const Preset* preset_of(const Rules& rules);

}  // namespace cube2048
