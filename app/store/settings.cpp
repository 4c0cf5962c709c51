#include "app/store/settings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>
#include <optional>

namespace cube2048::store {
namespace {

using Json = nlohmann::json;
using Names = std::array<std::string_view, 3>;

constexpr int settings_version = 1;
constexpr Names theme_names{"light", "dark", "contrast"};
constexpr Names language_names{"system", "en", "es"};

/// Calls `visit(key, member, limits...)` for each setting.
template <typename Visit>
void for_each_setting(const Visit& visit) {
    visit("theme", &Settings::theme, theme_names);
    visit("ui_scale", &Settings::ui_scale, ui_scale_range);
    visit("animation_speed", &Settings::animation_speed, animation_speed_range);
    visit("reduced_motion", &Settings::reduced_motion);
    visit("show_net", &Settings::show_net);
    visit("effects_volume", &Settings::effects_volume, volume_range);
    visit("music_volume", &Settings::music_volume, volume_range);
    visit("music", &Settings::music);
    visit("muted", &Settings::muted);
    visit("language", &Settings::language, language_names);
    visit("fullscreen", &Settings::fullscreen);
    visit("tutorial_offered", &Settings::tutorial_offered);
    visit("bindings", &Settings::bindings);
}

// Each `decode` returns false, and leaves the setting alone, if the value is bad.

bool decode(const Json& value, bool& setting) {
    const bool fits = value.is_boolean();
    setting = fits ? value.get<bool>() : setting;
    return fits;
}

bool decode(const Json& value, float& setting, Range range) {
    const bool fits = value.is_number() && value.get<double>() >= range.least &&
                      value.get<double>() <= range.most;
    setting = fits ? value.get<float>() : setting;
    return fits;
}

template <typename Enum>
bool decode(const Json& value, Enum& setting, const Names& names) {
    const auto index =
        std::ranges::find(names, value.is_string() ? value.get<std::string>() : "") - names.begin();
    const bool fits = index < std::ssize(names);
    setting = fits ? static_cast<Enum>(index) : setting;
    return fits;
}

bool decode(const Json& value, Bindings& setting) {
    const auto is_text_list = [](const Json& list) {
        return list.is_array() && std::all_of(list.begin(), list.end(),
                                              [](const Json& input) { return input.is_string(); });
    };
    const bool fits = value.is_object() && std::all_of(value.begin(), value.end(), is_text_list);
    if (fits) {
        setting = value.get<Bindings>();
    }
    return fits;
}

template <typename Plain>
Json encode(const Plain& setting) {
    return setting;
}

/// By way of its shortest digits, so that the file says 0.7 and not 0.699999988079071.
Json encode(float setting, Range range) {
    const float kept = setting >= range.least ? std::min(setting, range.most) : range.least;
    return Json::parse(fmt::format("{}", kept));
}

template <typename Enum>
Json encode(Enum setting, const Names& names) {
    return names[static_cast<std::size_t>(setting)];
}

std::optional<Json> parse_object(std::string_view text) {
    // Writing JSON recurses, so very deep nesting is refused here.
    constexpr int max_depth = 32;
    bool too_deep = false;
    const auto watch_depth = [&](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
        too_deep = too_deep || depth > max_depth;
        return !too_deep;
    };
    Json object =
        Json::parse(text, watch_depth, /*allow_exceptions=*/false, /*ignore_comments=*/true);
    return object.is_object() && !too_deep ? std::optional<Json>(std::in_place, std::move(object))
                                           : std::nullopt;
}

}  // namespace

ParsedSettings parse_settings(std::string_view json) {
    const std::optional<Json> object = parse_object(json);
    ParsedSettings parsed{.damaged = !object};
    for_each_setting([&](const char* key, auto member, const auto&... limits) {
        if (object && object->contains(key) &&
            !decode(object->at(key), parsed.settings.*member, limits...)) {
            parsed.bad_keys.emplace_back(key);
        }
    });
    return parsed;
}

std::string patch_settings(std::string_view json, const Settings& before, const Settings& after) {
    Json object = parse_object(json).value_or(Json::object());
    object.emplace("version", settings_version);
    Settings stored;
    for_each_setting([&](const char* key, auto member, const auto&... limits) {
        if (before.*member != after.*member || !decode(object[key], stored.*member, limits...)) {
            object[key] = encode(after.*member, limits...);
        }
    });
    return object.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace cube2048::store
