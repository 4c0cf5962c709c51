#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace cube2048::store {

enum class Theme : std::uint8_t { Light, Dark, Contrast };
enum class Language : std::uint8_t { System, English, Spanish };

struct Range {
    float least = 0;
    float most = 1;
};

inline constexpr Range ui_scale_range{0.75F, 2.5F};
inline constexpr Range animation_speed_range{0.5F, 3.0F};
inline constexpr Range volume_range{0.0F, 1.0F};

/// An action's name, and the inputs that the player has bound to it.
using Bindings = std::map<std::string, std::vector<std::string>>;

struct Settings {
    Theme theme = Theme::Dark;
    float ui_scale = 1;
    float animation_speed = 1;
    bool reduced_motion = false;
    bool show_net = true;
    float effects_volume = 0.7F;
    float music_volume = 0.5F;
    bool music = false;
    bool muted = false;
    Language language = Language::System;
    bool fullscreen = false;
    bool tutorial_offered = false;
    Bindings bindings;

    friend bool operator==(const Settings&, const Settings&) = default;
};

struct ParsedSettings {
    Settings settings;
    /// Keys whose values were bad, and are now the defaults.
    std::vector<std::string> bad_keys;
    /// The text was no JSON object at all.
    bool damaged = false;
};

ParsedSettings parse_settings(std::string_view json);

/// `json` with the changes from `before` to `after` made in it, and bad values mended. The rest
/// stays, whether another window or a newer version put it there.
std::string patch_settings(std::string_view json, const Settings& before, const Settings& after);

}  // namespace cube2048::store
