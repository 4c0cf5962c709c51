#pragma once

#include <span>

#include "app/progress/medal.hpp"
#include "cube2048/rules.hpp"

// The Scrambles on fixed seeds that are played in order.

namespace cube2048::progress {

struct LadderLevel {
    /// From 1.
    int number = 0;
    /// An index into `chapters()`.
    int chapter = 0;
    Rules rules;
    MedalLimits limits;
};

/// A run of levels that brings one idea. Its texts are keys of the translation catalogues.
struct Chapter {
    const char* name = nullptr;
    const char* idea = nullptr;
    std::span<const LadderLevel> levels;
};

/// Every level, in order.
std::span<const LadderLevel> ladder();
std::span<const Chapter> chapters();

/// Both give null if there is no such level. The rules must match in full, seed included.
const LadderLevel* find_level(int number);
const LadderLevel* level_of(const Rules& rules);

}  // namespace cube2048::progress
