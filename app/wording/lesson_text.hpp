#pragma once

#include <string>

#include "app/wording/translator.hpp"
#include "cube2048/habits.hpp"

/// The teacher's facts as whole sentences. Faces are named as they lie for a player in `hold`.
namespace cube2048 {

/// What the move is for, without the move itself. `position` is the one that the plan was made for.
std::string plan_text(const Translator& tr, const Rules& rules, const Position& position,
                      const Plan& plan, Hold hold);
/// The gentler hint: only where to look.
std::string look_text(const Translator& tr, const Rules& rules, const Plan& plan, Hold hold);
/// Why the move is worse than the coach's and, in a Scramble, by how many moves; or that it is
/// about as good.
std::string verdict_text(const Translator& tr, const Rules& rules, const Verdict& verdict,
                         Hold hold);

/// Faces are named as the cube was held at the habit's ply.
std::string habit_text(const Translator& tr, const Game& game, const Habit& habit);
std::string merit_text(const Translator& tr, const Rules& rules, const Merit& merit);

}  // namespace cube2048
