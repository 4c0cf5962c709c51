#pragma once

#include <cstdint>

namespace cube2048 {

/// In the order of the Journey's chapters. Each has its own colours, skyline and music.
enum class Landscape : std::uint8_t {
    Hills,
    Dunes,
    Islands,
    Canyon,
    Glacier,
    Foundry,
    Forest,
    Summit
};

inline constexpr int landscape_count = static_cast<int>(Landscape::Summit) + 1;

}  // namespace cube2048
