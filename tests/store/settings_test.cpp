#include "tests/store/store_fixture.hpp"

namespace cube2048::test {
namespace {

using SettingsFile = StoreTest;

store::Settings every_setting_changed() {
    return {.theme = store::Theme::Contrast,
            .ui_scale = 1.5F,
            .animation_speed = 2,
            .reduced_motion = true,
            .show_net = false,
            .effects_volume = 0.25F,
            .music_volume = 0.1F,
            .music = true,
            .muted = true,
            .language = store::Language::Spanish,
            .fullscreen = true,
            .tutorial_offered = true,
            .bindings = {{"undo", {"Ctrl+Z", "Backspace"}}}};
}

TEST_F(SettingsFile, EverySettingPersists) {
    window->store.set_settings(every_setting_changed());
    restart();
    EXPECT_EQ(window->store.settings(), every_setting_changed());
    EXPECT_EQ(window->told(), "");
}

TEST_F(SettingsFile, VersionOneIsReadEvenAsAnEditorLeftIt) {
    restart([&] {
        folder.write("settings.json", "\xef\xbb\xbf// mine\r\n" + fixture("settings-v1.json"));
    });
    EXPECT_EQ(window->store.settings(), every_setting_changed());
}

TEST_F(SettingsFile, ABadValueFallsBackAloneAndIsNamedOnce) {
    for (const std::string entry :
         {R"("ui_scale": 2.6)", R"("animation_speed": "2")", R"("theme": "pink")",
          R"("music_volume": -1e300)", R"("show_net": 0)", R"("language": null)",
          R"("bindings": {"undo": [1]})"}) {
        restart([&] { folder.write("settings.json", R"({"muted": true, )" + entry + "}"); });
        EXPECT_EQ(window->store.settings(), store::Settings{.muted = true}) << entry;
        EXPECT_TRUE(entry.starts_with('"' + window->store.take_notices().at(0).detail + '"'));
        restart();
        EXPECT_EQ(window->told(), "");
    }
}

TEST_F(SettingsFile, KeysOfANewerVersionSurvive) {
    restart([&] { folder.write("settings.json", R"({"version": 7, "future": {"hue": "teal"}})"); });
    window->store.set_settings({.muted = true});
    EXPECT_EQ(window->told(), "");
    for (const char* kept : {R"("version": 7)", R"("hue": "teal")", R"("muted": true)"}) {
        EXPECT_TRUE(mentions(folder.read("settings.json"), kept)) << kept;
    }
}

TEST_F(SettingsFile, ADamagedFileIsSetAside) {
    const std::string deep = "{\"a\":" + std::string(50000, '[') + std::string(50000, ']') + "}";
    for (const std::string& text : {std::string("{\"muted\": tr"), std::string("[]"), deep}) {
        restart([&] {
            std::filesystem::remove_all(folder / "damaged");
            folder.write("settings.json", text);
        });
        EXPECT_EQ(window->store.settings(), store::Settings{});
        EXPECT_TRUE(mentions(window->told(), "settings could not be read"));
        EXPECT_EQ(folder.read("damaged/settings.json"), text);
    }
}

}  // namespace
}  // namespace cube2048::test
