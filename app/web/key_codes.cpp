#include "app/web/key_codes.hpp"

#include <algorithm>
#include <array>
#include <span>

namespace cube2048::web {
namespace {

// Each list follows the order of `Key`.
constexpr auto editing_codes = std::to_array<std::string_view>(
    {"Escape", "Enter", "Tab", "Backspace", "Insert", "Delete", "ArrowRight", "ArrowLeft",
     "ArrowDown", "ArrowUp", "PageUp", "PageDown", "Home", "End"});
constexpr auto function_codes = std::to_array<std::string_view>(
    {"F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12"});
constexpr auto keypad_codes = std::to_array<std::string_view>(
    {"Numpad0", "Numpad1", "Numpad2", "Numpad3", "Numpad4", "Numpad5", "Numpad6", "Numpad7",
     "Numpad8", "Numpad9", "NumpadDecimal", "NumpadDivide", "NumpadMultiply", "NumpadSubtract",
     "NumpadAdd", "NumpadEnter"});
constexpr auto modifier_codes =
    std::to_array<std::string_view>({"ShiftLeft", "ControlLeft", "AltLeft", "MetaLeft",
                                     "ShiftRight", "ControlRight", "AltRight", "MetaRight"});

constexpr std::string_view signs = " ',-./;=[\\]`";
constexpr auto sign_codes = std::to_array<std::string_view>(
    {"Space", "Quote", "Comma", "Minus", "Period", "Slash", "Semicolon", "Equal", "BracketLeft",
     "Backslash", "BracketRight", "Backquote"});

struct KeyRun {
    Key first;
    std::span<const std::string_view> codes;
};

constexpr std::array key_runs{KeyRun{Key::Escape, editing_codes}, KeyRun{Key::F1, function_codes},
                              KeyRun{Key::Keypad0, keypad_codes},
                              KeyRun{Key::FirstModifier, modifier_codes}};

}  // namespace

std::optional<Key> key_of_code(std::string_view code) {
    if ((code.size() == 4 && code.starts_with("Key")) ||
        (code.size() == 6 && code.starts_with("Digit"))) {
        return letter_key(code.back());
    }
    if (const auto sign = std::ranges::find(sign_codes, code); sign != sign_codes.end()) {
        return letter_key(signs[sign - sign_codes.begin()]);
    }
    for (const auto& [first, codes] : key_runs) {
        if (const auto found = std::ranges::find(codes, code); found != codes.end()) {
            return first + (found - codes.begin());
        }
    }
    return std::nullopt;
}

}  // namespace cube2048::web
