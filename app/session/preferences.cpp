#include "app/session/preferences.hpp"

#include <algorithm>

#include "app/language/utf8.hpp"
#include "cube2048/msgid.hpp"

namespace cube2048 {
namespace {

bool is_latin(std::string_view legend) {
    constexpr char32_t last_latin_letter = 0x17f;
    return !legend.empty() && lang::take_character(legend) <= last_latin_letter;
}

/// A keyboard for another script has the American letters on its keys too, and players know the
/// keys by those. Its punctuation is no better: Hebrew has a slash on Q.
std::optional<std::string> latin_legend(Host& host, Key key) {
    for (const Key letter : {letter_key('A'), letter_key('S'), letter_key('D'), key}) {
        if (!is_latin(host.key_legend(letter).value_or("?"))) {
            return std::nullopt;
        }
    }
    return host.key_legend(key);
}

}  // namespace

Preferences::Preferences(store::Store& store, Host& host, std::optional<std::string> theme_override)
    : store_(store), host_(host), theme_override_(std::move(theme_override)), language_(host) {
    refresh();
}

void Preferences::set(const store::Settings& wanted) {
    if (wanted.theme != settings().theme) {
        theme_override_.reset();
    }
    if (wanted != settings()) {
        store_.set_settings(wanted);
        apply();
    }
}

void Preferences::refresh() {
    language_.forget_failure();
    apply();
}

void Preferences::apply() {
    const store::Settings& now = settings();
    system_ = host_.system_preferences();
    language_.choose(lang::best_language(
        now.language == store::as_system ? system_.languages : std::vector{now.language}));
    bindings_ = Bindings(now.bindings);
    host_.set_fullscreen(now.fullscreen);
    apply_mix();
}

void Preferences::set_landscape(Landscape landscape) {
    landscape_ = landscape;
    apply_mix();
}

void Preferences::apply_mix() {
    const store::Settings& now = settings();
    host_.set_mix({.effects_volume = now.effects_volume,
                   .music_volume = now.music_volume,
                   .music = now.music,
                   .muted = now.muted,
                   .landscape = landscape_});
}

const Theme& Preferences::theme() const {
    const std::string& key = theme_override_ ? *theme_override_ : settings().theme;
    const std::string_view of_system = system_.dark ? default_theme().key : "light";
    return theme_in(theme_or_default(key == store::as_system ? of_system : key), landscape_);
}

std::string Preferences::chord_label(Chord chord) const {
    // Ctrl chords go by the letter already, and AZERTY prints digits on the digit row too.
    const bool is_digit = chord.key >= letter_key('0') && chord.key <= letter_key('9');
    const bool by_place = is_printable(chord.key) && !chord.modifiers.control && !is_digit;
    const auto legend = by_place ? latin_legend(host_, chord.key) : std::nullopt;
    // The screen has the plain word, and other languages name the two differently.
    const std::string name =
        chord.key == Key::Home ? msgid("Home key") : std::string(key_name(chord.key));
    return modifier_prefix({.control = chord.modifiers.control, .alt = chord.modifiers.alt}) +
           (chord.modifiers.shift ? translator()(msgid("Shift+")) : "") +
           legend.value_or(translator()(name));
}

std::string Preferences::key_label(Action action) const {
    const std::vector<Chord>& chords = bindings_.chords(action);
    const auto own = std::ranges::find(chords, device_ == Device::Gamepad,
                                       [](Chord chord) { return is_gamepad(chord.key); });
    return chords.empty() ? "?" : chord_label(own == chords.end() ? chords.front() : *own);
}

}  // namespace cube2048
