#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "app/progress/date.hpp"
#include "cube2048/game.hpp"

/// Positions that the player got wrong, which come back until they are learnt.
namespace cube2048::progress {

struct Drill {
    /// Sixteen hexadecimal digits that follow from the tiles, however the cube is held.
    std::string id;
    /// A record that ends at the position. Empty once it is learnt.
    std::string record;
    Date due;
    /// Right answers in a row, each given on or after its day.
    int streak = 0;
    /// Of two copies of a drill, the one answered later stands.
    Time answered;

    bool is_learnt() const { return record.empty(); }
    /// The position, to be played on. It must not be learnt.
    Game game() const;

    friend bool operator==(const Drill&, const Drill&) = default;
};

/// By id.
using Drills = std::map<std::string, Drill>;

/// A short game that stands just before a ply, with all that decides its best move: the moves
/// that are left, and the deck. Nothing if a tile is larger than a set position may hold.
std::optional<Game> exercise_at(const Game& game, std::uint32_t ply);

/// What an answer makes of the drill for the position that `game` stands at. A miss comes back
/// tomorrow, then three days after a right answer, then seven; the third right answer ends it.
/// Nothing if a right answer changes nothing, because no such drill is due.
std::optional<Drill> answer_drill(const Drills& drills, const Game& game, bool right,
                                  LocalTime now);

/// The longest overdue comes first.
std::vector<Drill> due_drills(const Drills& drills, Date today);
int count_learnt(const Drills& drills);

}  // namespace cube2048::progress
