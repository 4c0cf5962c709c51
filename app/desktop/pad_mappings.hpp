#pragma once

#include <string>
#include <string_view>

namespace cube2048 {

/// The lines of a text in SDL's `gamecontrollerdb.txt` format that are for one pad, as GLFW takes
/// them. `guid` is as GLFW gives it.
std::string mappings_for(std::string_view guid, std::string_view text);

}  // namespace cube2048
