#pragma once

#include "render/theme.hpp"

namespace cube2048 {

/// Dresses the few things that ImGui draws itself: scroll bars, text editing and the debug panel.
void apply_style(const Theme& theme, float scale);

}  // namespace cube2048
