#include "app/desktop/placement.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <sstream>

#include "app/platform/player_files.hpp"
#include "app/play/stage/layout.hpp"

namespace cube2048 {
namespace {

/// A window that was left smaller than this might not be found again.
constexpr int least_side = 240;
constexpr int greatest_side = 8192;
/// On a screen taller than this, the first window grows with it.
constexpr float usual_room = 1200;

}  // namespace

std::optional<Placement> read_placement(const std::filesystem::path& file) {
    try {
        std::istringstream words(platform::read_player_file(file));
        glm::ivec2 size;
        if (!(words >> size.x >> size.y)) {
            return std::nullopt;
        }
        std::string state;
        words >> state;
        return Placement{glm::clamp(size, least_side, greatest_side), state == "maximised"};
    } catch (const RecordError&) {
        return std::nullopt;
    }
}

void write_placement(const std::filesystem::path& file, const Placement& placement) {
    try {
        platform::replace_file(file,
                               fmt::format("{} {}{}\n", placement.size.x, placement.size.y,
                                           placement.maximised ? " maximised" : ""),
                               platform::Sync::Later);
    } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch): the old size will do
    }
}

Placement first_placement(const std::optional<Placement>& remembered, glm::ivec2 room) {
    const float growth = std::max(static_cast<float>(room.y) / usual_room, 1.F);
    Placement placement = remembered.value_or(Placement{Viewport{}.size * growth});
    if (room.x > 0 && room.y > 0) {
        placement.size = glm::min(placement.size, room);
    }
    return placement;
}

std::size_t monitor_showing(const Rect& window, std::span<const Rect> monitors) {
    const auto claim = [&](const Rect& monitor) {
        const Rect shared{glm::max(window.min, monitor.min), glm::min(window.max, monitor.max)};
        return shared.is_empty() ? -glm::distance(window.centre(), monitor.centre())
                                 : shared.size().x * shared.size().y;
    };
    return std::ranges::max_element(monitors, {}, claim) - monitors.begin();
}

}  // namespace cube2048
