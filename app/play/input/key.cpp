#include "app/play/input/key.hpp"

#include <array>

#include "cube2048/msgid.hpp"

namespace cube2048 {
namespace {

constexpr std::array editing_key_names{
    msgid("Esc"),     msgid("Enter"),     msgid("Tab"),  msgid("Backspace"), msgid("Insert"),
    msgid("Del"),     msgid("Right"),     msgid("Left"), msgid("Down"),      msgid("Up"),
    msgid("Page Up"), msgid("Page Down"), msgid("Home"), msgid("End")};

constexpr std::array gamepad_names{"Pad A",
                                   "Pad B",
                                   "Pad X",
                                   "Pad Y",
                                   "Pad LB",
                                   "Pad RB",
                                   "Pad Back",
                                   "Pad Start",
                                   "Pad Guide",
                                   "Pad L3",
                                   "Pad R3",
                                   msgid("Pad Up"),
                                   msgid("Pad Right"),
                                   msgid("Pad Down"),
                                   msgid("Pad Left"),
                                   "Pad LT",
                                   "Pad RT",
                                   msgid("R-stick Up"),
                                   msgid("R-stick Right"),
                                   msgid("R-stick Down"),
                                   msgid("R-stick Left")};

/// Which of the `count` keys from `first` this is, if any.
std::optional<int> index_from(Key first, std::size_t count, Key key) {
    const int index = static_cast<int>(key) - static_cast<int>(first);
    return index >= 0 && index < static_cast<int>(count) ? std::optional(index) : std::nullopt;
}

bool strip_prefix(std::string_view& text, std::string_view prefix) {
    const bool found = text.starts_with(prefix);
    text.remove_prefix(found ? prefix.size() : 0);
    return found;
}

}  // namespace

std::string key_name(Key key) {
    if (key == Key::Space) {
        return msgid("Space");
    }
    if (is_printable(key) && key <= letter_key('`')) {
        return {static_cast<char>(key)};
    }
    if (const auto index = index_from(Key::Escape, editing_key_names.size(), key)) {
        return editing_key_names[*index];
    }
    if (const auto index = index_from(Key::F1, 25, key)) {
        return "F" + std::to_string(*index + 1);
    }
    if (const auto index = index_from(Key::Keypad0, 10, key)) {
        return "Num " + std::to_string(*index);
    }
    if (const auto index = index_from(Key::PadA, gamepad_names.size(), key)) {
        return gamepad_names[*index];
    }
    return "#" + std::to_string(static_cast<int>(key));
}

std::string modifier_prefix(Modifiers modifiers) {
    return std::string(modifiers.control ? "Ctrl+" : "") + (modifiers.alt ? "Alt+" : "") +
           (modifiers.shift ? "Shift+" : "");
}

std::string chord_name(Chord chord) {
    return modifier_prefix(chord.modifiers) + key_name(chord.key);
}

std::optional<Chord> parse_chord(std::string_view name) {
    Modifiers modifiers;
    modifiers.control = strip_prefix(name, "Ctrl+");
    modifiers.alt = strip_prefix(name, "Alt+");
    modifiers.shift = strip_prefix(name, "Shift+");
    for (Key key = Key::Space; key <= Key::PadLookLeft; key = key + 1) {
        if (key_name(key) == name) {
            return Chord{key, modifiers};
        }
    }
    return std::nullopt;
}

}  // namespace cube2048
