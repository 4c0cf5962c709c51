#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "cube2048/notation.hpp"
#include "cube2048/position.hpp"
#include "cube2048/rules.hpp"

namespace cube2048 {

/// Labels that travel with a record and decide nothing. Each is one line, or empty.
struct Tags {
    std::string title;
    /// Tells one game from another across saves and copies.
    std::string id;
    /// The UTC date of a daily cube, as YYYY-MM-DD.
    std::string daily;
    /// The name of the puzzle that this game attempts.
    std::string puzzle;

    friend bool operator==(const Tags&, const Tags&) = default;
};

/// The help that a game has had. Undoing never clears a mark.
struct Assists {
    bool undo = false;
    bool hint = false;
    bool odds = false;

    friend bool operator==(Assists, Assists) = default;
};

/// A slide or twist, with the hold and odds that it was made under.
struct Ply {
    Move move;
    Hold hold;
    std::uint8_t four_chance = 0;

    friend bool operator==(Ply, Ply) = default;
};

/// Takes up the ply's hold and odds, and plays its move.
void replay(const Rules& rules, Position& position, Ply ply, Events* events = nullptr);

/// A new top tile, and how many moves it took.
struct Milestone {
    Rank rank = no_tile;
    std::uint32_t moves = 0;
};

/// A game with its whole history. No operation slows down as the history grows.
class Game {
public:
    /// Throws std::invalid_argument if the rules are out of range.
    explicit Game(Rules rules = {}, Tags tags = {}, Assists assists = {});

    const Rules& rules() const { return rules_; }
    const Position& position() const { return position_; }
    const Tags& tags() const { return tags_; }
    void set_tags(Tags tags) { tags_ = std::move(tags); }

    Assists assists() const { return assists_; }
    /// Whether the game ranks apart: it had help, or began from a set position.
    bool is_assisted() const { return assists_ != Assists{} || !rules_.start.empty(); }
    bool is_won() const { return cube2048::is_won(rules_, position_); }
    bool is_over() const { return cube2048::is_over(rules_, position_); }

    /// The one way to change a game. A refused token changes nothing.
    /// For an undo, `events` describes the move that was taken back.
    std::optional<Refusal> play(const Token& token, Events* events = nullptr);

    bool can_undo() const { return position_.moves > 0; }
    bool can_redo() const { return position_.moves < plies_.size(); }

    /// Every move made. Those from `position().moves` on are undone, and wait for a redo.
    const std::deque<Ply>& plies() const { return plies_; }
    /// The position after `moves` plies, held as the last of them was made.
    Position position_after(std::uint32_t moves) const;
    const std::vector<Milestone>& milestones() const { return milestones_; }

    /// This game as it stood before ply number `moves`, with the later ones forgotten.
    /// Leaving moves out counts as undoing them.
    Game branch(std::uint32_t moves) const;

private:
    std::optional<Refusal> play_move(Move move, Events* events);
    std::optional<Refusal> undo(Events* events);
    std::optional<Refusal> redo(Events* events);
    void step_back_to(const Position& earlier);
    void remember(const Position& before);
    void forget_undone();

    Rules rules_;
    Tags tags_;
    Assists assists_;
    Position position_;
    std::deque<Ply> plies_;
    std::vector<Milestone> milestones_;
    /// The position at every so many moves, so that any other is a short replay away.
    std::deque<Position> checkpoints_;
    /// The positions just before this one, so that a run of undos replays each move once.
    std::deque<Position> recent_;
};

}  // namespace cube2048
