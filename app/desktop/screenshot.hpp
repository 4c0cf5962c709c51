#pragma once

#include <optional>
#include <string>

#include "cube2048/game.hpp"
#include "render/image.hpp"

namespace cube2048 {

/// The game's position as the window would show it at rest, with the default settings.
Image take_screenshot(Game game, glm::ivec2 size, std::optional<std::string> theme);

}  // namespace cube2048
