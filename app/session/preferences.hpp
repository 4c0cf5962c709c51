#pragma once

#include <string>
#include <type_traits>
#include <utility>

#include "app/play/input/bindings.hpp"
#include "app/session/host.hpp"
#include "app/session/language_loader.hpp"
#include "app/store/store.hpp"
#include "render/theme.hpp"

namespace cube2048 {

/// What the player last used, so that text can name its keys or gestures.
enum class Device : std::uint8_t { Pointer, Keyboard, Gamepad, Touch };

/// The stored settings, and all that follows from them: theme, language, keys and sound.
class Preferences {
public:
    /// `theme_override` is a theme's key for this run alone, until the player picks one.
    Preferences(store::Store& store, Host& host, std::optional<std::string> theme_override);

    const store::Settings& settings() const { return store_.settings(); }
    /// Saves them, and puts them into effect.
    void set(const store::Settings& settings);
    template <typename Value>
    void set(Value store::Settings::* member, std::type_identity_t<Value> value) {
        store::Settings changed = settings();
        changed.*member = std::move(value);
        set(changed);
    }
    /// Takes in a change of the system's preferences, or of the settings by an import.
    void refresh();

    bool reduces_motion() const {
        return settings().reduced_motion.value_or(system_.reduced_motion);
    }
    /// In the colours of the landscape, which also chooses the music.
    const Theme& theme() const;
    Landscape landscape() const { return landscape_; }
    void set_landscape(Landscape landscape);
    const Translator& translator() const { return language_.translator(); }
    const lang::LanguageFiles& language_files() const { return language_.files(); }
    /// Takes in a language that was being fetched. True if it has come. Throws if it cannot.
    bool follow_language() { return language_.advance(); }
    const Bindings& bindings() const { return bindings_; }

    /// In the player's language and keyboard layout.
    std::string chord_label(Chord chord) const;
    /// The first chord for an action on the device in use.
    std::string key_label(Action action) const;

    /// What chooses a tile. On a gamepad that is no action's button.
    std::string carry_label() const {
        return device_ == Device::Gamepad ? chord_label({Key::PadA}) : key_label(Action::Carry);
    }
    bool uses_keys() const { return device_ == Device::Keyboard || device_ == Device::Gamepad; }
    Device device() const { return device_; }
    void set_device(Device device) { device_ = device; }

private:
    void apply();
    void apply_mix();

    store::Store& store_;
    Host& host_;
    SystemPreferences system_;
    std::optional<std::string> theme_override_;
    Landscape landscape_ = Landscape::Hills;
    Device device_ = Device::Pointer;
    LanguageLoader language_;
    Bindings bindings_;
};

}  // namespace cube2048
