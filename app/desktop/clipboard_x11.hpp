#pragma once

#include <string>

#include "app/desktop/clipboard.hpp"

namespace cube2048::x11 {

/// Whether the build found Xlib. Without it, these functions are not defined.
inline constexpr bool is_built = CUBE2048_HAS_X11 != 0;

/// Xlib ends the program on any error, such as a reply to a program that asked for the text and
/// has since gone. After this call it does not.
void survive_protocol_errors();

/// Reads on a connection of its own, so any thread may call it. Throws ClipboardError.
std::string read_clipboard(const ClipboardLimits& limits, const TaskControl& task);

}  // namespace cube2048::x11
