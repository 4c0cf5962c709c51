#include "app/progress/ladder.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "app/progress/ladder_table.hpp"
#include "cube2048/msgid.hpp"

namespace cube2048::progress {
namespace {

/// In the order of the course in tools/ladder_generator.
constexpr std::array chapter_texts{
    Chapter{msgid("First pieces"),
            msgid("Twist equal pieces onto one face, then slide them together."),
            {}},
    Chapter{msgid("More pieces"),
            msgid("Start with the smallest, and keep their next partner close."),
            {}},
    Chapter{msgid("Clutter"), msgid("Small tiles are in the way. Merge them as you go."), {}},
    Chapter{msgid("Costly twists"), msgid("Each twist deals two tiles, so make it count."), {}},
    Chapter{msgid("Other cubes"),
            msgid("A small cube has little room, and a large one long roads."),
            {}},
    Chapter{
        msgid("Chain reactions"), msgid("Merged tiles merge again, so line up a staircase."), {}},
    Chapter{msgid("Smithereens"), msgid("Many pieces and little room: use all that you know."), {}},
};

}  // namespace

std::span<const LadderLevel> ladder() {
    static const std::vector<LadderLevel> levels = [] {
        std::vector<LadderLevel> made;
        made.reserve(ladder_rows.size());
        for (const LadderRow& row : ladder_rows) {
            made.push_back(
                {static_cast<int>(made.size()) + 1, row.chapter, row.rules(), row.limits});
        }
        return made;
    }();
    return levels;
}

std::span<const Chapter> chapters() {
    static const auto all = [] {
        auto made = chapter_texts;
        for (int index = 0; Chapter & chapter : made) {
            const auto levels =
                std::ranges::equal_range(ladder(), index++, {}, &LadderLevel::chapter);
            chapter.levels = {levels.begin(), levels.end()};
        }
        return made;
    }();
    return all;
}

const LadderLevel* find_level(int number) {
    return number >= 1 && number <= std::ssize(ladder()) ? &ladder()[number - 1] : nullptr;
}

const LadderLevel* level_of(const Rules& rules) {
    const auto level = std::ranges::find(ladder(), rules, &LadderLevel::rules);
    return level == ladder().end() ? nullptr : &*level;
}

}  // namespace cube2048::progress
