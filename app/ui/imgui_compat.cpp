#include "app/ui/imgui_compat.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace cube2048::imgui_compat {
namespace {

using KeyPair = std::pair<Key, ImGuiKey>;

constexpr std::array<KeyPair, 9> editing_keys{{
    {Key::Left, ImGuiKey_LeftArrow},
    {Key::Right, ImGuiKey_RightArrow},
    {Key::Home, ImGuiKey_Home},
    {Key::End, ImGuiKey_End},
    {Key::Backspace, ImGuiKey_Backspace},
    {Key::Delete, ImGuiKey_Delete},
    {letter_key('A'), ImGuiKey_A},
    {letter_key('C'), ImGuiKey_C},
    {letter_key('X'), ImGuiKey_X},
}};

void fill_clipboard(void* host, const char* text) {
    static_cast<Host*>(host)->write_clipboard(text);
}

}  // namespace

void connect(Host& host) {
    ImGuiIO& io = ImGui::GetIO();
#if IMGUI_VERSION_NUM < 18700
    for (const auto& [key, imgui_key] : editing_keys) {
        io.KeyMap[imgui_key] = static_cast<int>(key);
    }
#else
    io.ConfigInputTrickleEventQueue = false;
#endif
#if IMGUI_VERSION_NUM < 19110
    io.ClipboardUserData = &host;
    io.SetClipboardTextFn = fill_clipboard;
#else
    ImGuiPlatformIO& platform = ImGui::GetPlatformIO();
    platform.Platform_ClipboardUserData = &host;
    platform.Platform_SetClipboardTextFn = [](ImGuiContext*, const char* text) {
        fill_clipboard(ImGui::GetPlatformIO().Platform_ClipboardUserData, text);
    };
#endif
}

#if IMGUI_VERSION_NUM < 18700

void set_pointer(glm::vec2 position) { ImGui::GetIO().MousePos = {position.x, position.y}; }
void set_pointer_down(bool down) { ImGui::GetIO().MouseDown[0] = down; }
void scroll(float steps) { ImGui::GetIO().MouseWheel += steps; }

#else

void set_pointer(glm::vec2 position) { ImGui::GetIO().AddMousePosEvent(position.x, position.y); }
void set_pointer_down(bool down) { ImGui::GetIO().AddMouseButtonEvent(0, down); }
void scroll(float steps) { ImGui::GetIO().AddMouseWheelEvent(0, steps); }

#endif

bool set_editing_key(Chord chord, bool down) {
    const auto pair = std::ranges::find(editing_keys, chord.key, &KeyPair::first);
    if (pair == editing_keys.end()) {
        return false;
    }
    ImGuiIO& io = ImGui::GetIO();
#if IMGUI_VERSION_NUM < 18700
    io.KeyCtrl = down && chord.modifiers.control;
    io.KeyShift = down && chord.modifiers.shift;
    io.KeysDown[static_cast<int>(chord.key)] = down;
#else
    io.AddKeyEvent(ImGuiMod_Ctrl, down && chord.modifiers.control);
    io.AddKeyEvent(ImGuiMod_Shift, down && chord.modifiers.shift);
    io.AddKeyEvent(pair->second, down);
#endif
    return true;
}

}  // namespace cube2048::imgui_compat
