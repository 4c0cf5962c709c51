#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "cube2048/msgid.hpp"

namespace cube2048::progress {

/// Something that every shortest solution of a puzzle needs. docs/puzzles.md defines each.
enum class Idea : std::uint8_t {
    BringRound,
    DoubleMerge,
    ClearTheWay,
    UseASlice,
    OrderMatters,
    Ladder
};

struct IdeaRow {
    Idea idea;
    /// As the puzzle table and `stats` name it.
    std::string_view key;
    /// Both are keys of the translation catalogues.
    const char* name;
    const char* line;
};

/// In the order of the enumeration.
inline constexpr std::array all_ideas{
    IdeaRow{Idea::BringRound, "round", msgid("Bring a tile round"),
            msgid("Twist a tile onto the face where its partner waits.")},
    IdeaRow{Idea::DoubleMerge, "double", msgid("Double merge"),
            msgid("Line up two pairs, and merge both with one slide.")},
    IdeaRow{Idea::ClearTheWay, "clear", msgid("Clear the way"),
            msgid("Move the tile that stands between a pair.")},
    IdeaRow{Idea::UseASlice, "slice", msgid("Use a middle layer"),
            msgid("Twist an inner layer: the outer ones take longer.")},
    IdeaRow{Idea::OrderMatters, "order", msgid("Order matters"),
            msgid("A merge is ready, but another move must come first.")},
    IdeaRow{Idea::Ladder, "ladder", msgid("Climb the ladder"),
            msgid("Each merge makes the partner of the next tile up.")},
};

constexpr const IdeaRow& idea_row(Idea idea) { return all_ideas[static_cast<std::size_t>(idea)]; }

/// A set of ideas.
class Ideas {
public:
    constexpr bool has(Idea idea) const { return (bits_ & bit(idea)) != 0; }
    constexpr bool empty() const { return bits_ == 0; }
    constexpr void add(Idea idea) { bits_ |= bit(idea); }

    friend constexpr bool operator==(Ideas, Ideas) = default;

private:
    static constexpr unsigned bit(Idea idea) { return 1U << static_cast<unsigned>(idea); }

    unsigned bits_ = 0;
};

}  // namespace cube2048::progress
