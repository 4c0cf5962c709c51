#pragma once

#include <filesystem>
#include <glm/vec2.hpp>
#include <optional>
#include <span>

#include "render/rect.hpp"

/// How large the window is, and on which monitor. Sizes are in the window system's own units.
namespace cube2048 {

struct Placement {
    /// When it is neither maximised nor full screen.
    glm::ivec2 size{};
    bool maximised = false;

    friend bool operator==(const Placement&, const Placement&) = default;
};

/// Nothing if the file is missing or makes no sense.
std::optional<Placement> read_placement(const std::filesystem::path& file);
/// A failure is not worth the player's notice, so it passes in silence.
void write_placement(const std::filesystem::path& file, const Placement& placement);

/// As remembered, or else to suit the screen, and made to fit `room` if that is known.
Placement first_placement(const std::optional<Placement>& remembered, glm::ivec2 room);

/// Which monitor shows the most of a window, or else is nearest to it. There must be one.
std::size_t monitor_showing(const Rect& window, std::span<const Rect> monitors);

}  // namespace cube2048
