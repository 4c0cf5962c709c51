#pragma once

#include <cstdint>
#include <filesystem>
#include <stop_token>

#include "app/session/host.hpp"

struct GLFWwindow;

/// The desktop's own file chooser. The build picks the file that defines these.
namespace cube2048::chooser {

/// The window that a chooser stays in front of, as its system numbers it. Zero for none.
enum class Parent : std::uintptr_t {};

/// A quick guess. Only asking shows whether there is one.
bool may_exist();
/// Call it on the main thread.
Parent parent_of(GLFWwindow* window);

/// Waits for the player, so it belongs on a thread of its own. A stop request closes the chooser.
/// A new file is first offered in `folder`.
FileAnswer ask(const FileQuestion& question, const std::filesystem::path& folder, Parent parent,
               const std::stop_token& stop);

}  // namespace cube2048::chooser
