#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "engine/coach/teaching/reviewed_game.hpp"

namespace cube2048::coach {

/// What the game so far adds to a position.
struct MoveAges {
    /// The ply since which each cell's tile has had its value.
    std::array<std::uint32_t, max_cells> born{};
    /// The ply since which each face has not been slid.
    std::array<std::uint32_t, all_faces.size()> unslid_since{};
    std::uint32_t twists = 0;

    void note(std::uint32_t ply, const Step& step, const Events& events);
};

/// The habit, without its totals, that the next move of the game is a case of.
std::optional<Habit> habit_behind(const ReviewedGame& reviewed, const Position& position,
                                  const MoveAges& ages, const Step& played);

}  // namespace cube2048::coach
