#pragma once

#include "app/play/stage/stage.hpp"
#include "render/scene.hpp"
#include "render/theme.hpp"

namespace cube2048 {

/// The stage at this instant.
Scene paint_scene(const Stage& stage, const Layout& layout, const Theme& theme);

}  // namespace cube2048
