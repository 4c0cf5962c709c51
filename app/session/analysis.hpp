#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "app/session/coach_service.hpp"

namespace cube2048 {

/// A position that the player may edit, and what the coach makes of it.
/// It is kept in the starting hold, so its body cells are the ones that the player sees.
class Analysis {
public:
    /// Whether the coach's view of a board would give away the answer to one of the player's games.
    using IsSpoiler = std::function<bool(Shape, const Board&)>;

    /// `from_spoiler` says that the position was reached by moves from such a board.
    Analysis(const Rules& rules, const Position& position, CoachService& coach,
             IsSpoiler is_spoiler, bool from_spoiler);

    const Rules& rules() const { return rules_; }
    /// As they would be with no fitting on the board.
    const Rules& chosen_rules() const { return chosen_rules_; }
    const Position& position() const { return position_; }
    /// The coach says nothing of this board, as that would be a hint that nobody has paid for.
    bool is_withheld() const { return withheld_; }
    /// Nothing until they are found.
    const std::optional<std::vector<RankedMove>>& best_moves() const { return best_moves_; }
    /// The largest tile that these tiles could be merged into. No tile if none merge.
    Rank richest_goal() const;
    /// The tile that `solution` makes.
    Rank goal() const { return goal_; }
    const std::optional<Solution>& solution() const { return solution_; }
    bool is_solving() const { return solving_.is_pending(); }
    bool is_thinking() const { return ranking_.is_pending() || is_solving(); }

    /// A stone has no tile, and ice or a bolt needs one.
    void set_cell(Cell cell, Rank rank, Fitting fitting = Fitting::None);
    /// An empty board.
    void clear(Shape shape);
    /// Looks for a shortest way to this tile, with no new tiles.
    void solve(Rank goal);

    /// True if an answer has come. Throws what a search threw.
    bool advance();

private:
    void think_again(bool from_spoiler = false);

    CoachService& coach_;
    IsSpoiler is_spoiler_;
    bool withheld_ = false;
    /// They come back when the last fitting goes, as fittings allow no new tiles.
    Rules chosen_rules_;
    Rules rules_;
    Position position_;
    Task<std::vector<RankedMove>> ranking_;
    std::optional<std::vector<RankedMove>> best_moves_;
    Rank goal_ = no_tile;
    Task<Solution> solving_;
    std::optional<Solution> solution_;
};

}  // namespace cube2048
