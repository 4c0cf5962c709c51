#pragma once

#include <imgui.h>

#include "app/play/input/event.hpp"
#include "app/session/host.hpp"

/// All that differs between Dear ImGui 1.86 and 1.92, but for the fonts in kit/font_atlas.cpp.
namespace cube2048::imgui_compat {

/// Lets text fields copy. The overlay pastes for them, because ImGui would wait for the text.
void connect(Host& host);

// ImGui 1.86 has no input queue, so each change needs a pass of its own to be seen.
void set_pointer(glm::vec2 position);
void set_pointer_down(bool down);
void scroll(float steps);
/// False if text fields have no use for the key.
bool set_editing_key(Chord chord, bool down);

}  // namespace cube2048::imgui_compat
