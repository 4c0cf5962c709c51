#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "app/store/settings.hpp"

namespace cube2048::store {

inline constexpr const char* settings_name = "settings.json";
inline constexpr std::size_t max_settings_bytes = std::size_t{256} << 10;

/// The values that the theme setting may take, besides `as_system`. With none, any will do.
using ThemeKeys = std::span<const std::string>;

struct ParsedSettings {
    Settings settings;
    /// Keys whose values were bad, and are now the defaults.
    std::vector<std::string> bad_keys;
    /// The text was no JSON object at all.
    bool damaged = false;
};

ParsedSettings parse_settings(std::string_view json, ThemeKeys themes = {});

/// `json` with the changes from `before` to `after` made in it, and bad values mended. The rest
/// stays, whether another window or a newer version put it there.
std::string patch_settings(std::string_view json, const Settings& before, const Settings& after,
                           ThemeKeys themes = {});

}  // namespace cube2048::store
