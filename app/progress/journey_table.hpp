#pragma once
#include <array>

#include "app/progress/journey.hpp"
namespace cube2048::progress {
inline constexpr std::size_t levels_in_a_chapter = 12;
inline constexpr std::array<JourneyChapter, 1> journey_chapter_texts{};
inline constexpr std::array<JourneyRow, 1> journey_rows{};
}  // namespace cube2048::progress
