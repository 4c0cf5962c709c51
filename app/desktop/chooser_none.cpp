// With no chooser, the player types a path.

#include "app/desktop/chooser.hpp"

namespace cube2048::chooser {

bool may_exist() { return false; }

Parent parent_of(GLFWwindow* /*window*/) { return {}; }

FileAnswer ask(const FileQuestion& /*question*/, const std::filesystem::path& /*folder*/,
               Parent /*parent*/, const std::stop_token& /*stop*/) {
    return {FileAnswer::Outcome::NoChooser};
}

}  // namespace cube2048::chooser
