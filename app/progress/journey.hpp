#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "cube2048/game.hpp"

namespace cube2048::progress {

// The Journey: set positions with no new tiles, each with one idea. Once released, a level's
// number, position and best never change.

/// What a level shows a newcomer to do, at no cost in stars.
enum class Teaches : std::uint8_t { Nothing, TwistAndSlide, Net, Tap, Turn };

struct JourneyRow {
    /// A key of the translation catalogues.
    const char* name = nullptr;
    /// What every shortest solution does. docs/journey.md lists the keys.
    std::string_view idea;
    int side = 3;
    /// `cell:contents`, with the contents as `start` writes them.
    std::string_view cells;
    /// The tokens of a shortest solution.
    std::string_view solution;
    Teaches teaches = Teaches::Nothing;
};

struct JourneyLevel {
    /// From 1.
    int number = 0;
    JourneyRow row;
    Rules rules;
    std::vector<Move> solution;
    /// The slides and twists in it.
    std::uint32_t best = 0;
};

struct JourneyChapter {
    /// Both are keys of the translation catalogues. The line says what is new.
    const char* name = nullptr;
    const char* line = nullptr;
    std::span<const JourneyLevel> levels;
};

std::span<const JourneyLevel> journey();
std::span<const JourneyChapter> journey_chapters();
const JourneyChapter& chapter_of(const JourneyLevel& level);

/// Both give null if there is no such level.
const JourneyLevel* find_journey_level(int number);
const JourneyLevel* journey_level_of(const Rules& rules);

/// Of a row's side and cells. Throws `OptionError` if a cell's contents are bad.
Rules journey_rules(int side, std::string_view cells);

}  // namespace cube2048::progress
