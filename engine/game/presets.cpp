#include "cube2048/presets.hpp"

#include <array>

#include "cube2048/msgid.hpp"

namespace cube2048 {
namespace {

constexpr std::array preset_table{
    Preset{"standard", msgid("Standard"), Rules::standard},
    Preset{"hard", msgid("Hard"), Rules::hard},
    Preset{"classic", msgid("Classic"), Rules::classic},
    Preset{"flow", msgid("Flow"), Rules::flow},
    Preset{"scramble", msgid("Scramble"),
           [](std::uint64_t seed) { return Rules::scrambled(8, 8, seed); }},
    Preset{"threes", msgid("Trio"), Rules::threes},
    Preset{"threes-cube", msgid("Trio cube"), Rules::threes_cube},
};

}  // namespace

std::span<const Preset> presets() { return preset_table; }

const Preset* find_preset(std::string_view key) {
    for (const Preset& preset : preset_table) {
        if (preset.key == key) {
            return &preset;
        }
    }
    return nullptr;
}

const Preset* preset_of(const Rules& rules) {
    for (const Preset& preset : preset_table) {
        if (preset.rules(rules.seed) == rules) {
            return &preset;
        }
    }
    return nullptr;
}

}  // namespace cube2048
