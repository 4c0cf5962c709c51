#pragma once

#include <string>

#include "app/play/input/bindings.hpp"
#include "app/session/host.hpp"
#include "app/session/translator.hpp"
#include "app/store/store.hpp"
#include "render/theme.hpp"

namespace cube2048 {

/// The stored settings, and all that follows from them: theme, language, keys and sound.
class Preferences {
public:
    Preferences(store::Store& store, Host& host);

    const store::Settings& settings() const { return store_.settings(); }
    /// Saves them, and puts them into effect.
    void set(const store::Settings& settings);
    template <typename Value>
    void set(Value store::Settings::* field, Value value) {
        store::Settings changed = settings();
        changed.*field = std::move(value);
        set(changed);
    }

    const Theme& theme() const;
    const Translator& translator() const { return translator_; }
    const Bindings& bindings() const { return bindings_; }

    /// In the player's language and keyboard layout.
    std::string chord_label(Chord chord) const;
    /// The first chord for an action on the device in use.
    std::string key_label(Action action) const;

    /// Whether the last key came from a gamepad.
    bool using_gamepad = false;
    /// A theme for this run alone, until the player picks one.
    std::optional<store::Theme> theme_override;

private:
    void load_language();
    void tell_host();

    store::Store& store_;
    Host& host_;
    Translator translator_;
    Bindings bindings_;
};

}  // namespace cube2048
