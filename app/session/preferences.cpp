#include "app/session/preferences.hpp"

#include <algorithm>

#include "app/platform/platform.hpp"
#include "app/store/bundle.hpp"
#include "cube2048/msgid.hpp"

namespace cube2048 {
namespace {

std::vector<std::string> languages_for(store::Language language) {
    switch (language) {
        case store::Language::English: return {"en"};
        case store::Language::Spanish: return {"es"};
        case store::Language::System: break;
    }
    return platform::preferred_languages();
}

}  // namespace

Preferences::Preferences(store::Store& store, Host& host)
    : store_(store), host_(host), bindings_(settings().bindings) {
    load_language();
    tell_host();
}

void Preferences::set(const store::Settings& settings) {
    const store::Settings before = store_.settings();
    if (settings == before) {
        return;
    }
    store_.set_settings(settings);
    if (settings.language != before.language) {
        load_language();
    }
    if (settings.bindings != before.bindings) {
        bindings_ = Bindings(settings.bindings);
    }
    tell_host();
}

void Preferences::load_language() {
    translator_ = Translator();
    for (const std::string& language : languages_for(settings().language)) {
        if (language == "en") {
            return;
        }
        if (const std::string catalogue = store::translation_catalogue(language);
            !catalogue.empty()) {
            translator_ = Translator(catalogue);
            return;
        }
    }
}

void Preferences::tell_host() {
    const store::Settings& now = settings();
    host_.set_fullscreen(now.fullscreen);
    host_.set_mix({.effects_volume = now.effects_volume,
                   .music_volume = now.music_volume,
                   .music = now.music,
                   .muted = now.muted});
}

const Theme& Preferences::theme() const {
    switch (theme_override.value_or(settings().theme)) {
        case store::Theme::Light: return theme_or_default("light");
        case store::Theme::Contrast: return theme_or_default("contrast");
        case store::Theme::Dark: break;
    }
    return default_theme();
}

std::string Preferences::chord_label(Chord chord) const {
    // Ctrl chords go by the letter already, and AZERTY prints digits on the digit row too.
    const bool is_digit = chord.key >= letter_key('0') && chord.key <= letter_key('9');
    const bool by_place = is_printable(chord.key) && !chord.modifiers.control && !is_digit;
    const auto legend = by_place ? host_.key_legend(chord.key) : std::nullopt;
    return modifier_prefix({.control = chord.modifiers.control, .alt = chord.modifiers.alt}) +
           (chord.modifiers.shift ? translator_(msgid("Shift+")) : "") +
           legend.value_or(translator_(key_name(chord.key)));
}

std::string Preferences::key_label(Action action) const {
    const std::vector<Chord>& chords = bindings_.chords(action);
    const auto own =
        std::ranges::find(chords, using_gamepad, [](Chord chord) { return is_gamepad(chord.key); });
    return chords.empty() ? "?" : chord_label(own == chords.end() ? chords.front() : *own);
}

}  // namespace cube2048
