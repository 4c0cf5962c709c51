#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "app/progress/coach_moves.hpp"
#include "app/progress/daily_note.hpp"
#include "app/progress/date.hpp"
#include "app/progress/medal.hpp"
#include "app/progress/modes.hpp"
#include "app/progress/review_note.hpp"
#include "cube2048/game.hpp"

namespace cube2048::progress {

/// A longer pause between two tokens counts as this much playing time.
inline constexpr Duration longest_pause = std::chrono::seconds(60);

/// A best score and a best tile, which may come from different games.
struct Best {
    std::uint64_t score = 0;
    Rank top = no_tile;

    void raise(Best other);

    friend bool operator==(Best, Best) = default;
};

enum class PlayedBy : std::uint8_t {
    Player,
    /// The coach played it for a hint, or the player followed a hint that showed it.
    Hint,
    Autoplay,
};

/// How a token came to be played.
struct TokenNote {
    Time at;
    PlayedBy played_by = PlayedBy::Player;
    /// The first since the game was started or opened, so the wait before it was not play.
    bool after_break = false;
};

/// Whose work a game is. It only ever moves down this list.
enum class Credit : std::uint8_t {
    Unaided,
    /// The player's, with an undo, a hint, changed odds or a set position.
    Aided,
    /// Autoplay moved in it, or it came with moves from outside.
    NotOwn,
};

/// A game as it stood when it first reached its goal.
struct Win {
    std::uint32_t moves = 0;
    Duration time{0};
    Credit credit = Credit::Unaided;

    friend bool operator==(const Win&, const Win&) = default;
};

/// What a game has earned its player. Cards, scores, plots and shared text all read this.
struct Earnings {
    /// Whose the first win was. Until there is one, whose the game is.
    Credit credit = Credit::Unaided;
    /// The player reached the goal, with help or without.
    bool solved = false;
    /// What a list of wins counts: the goal tile, or a Sprint's last move.
    bool counts_as_win = false;
    /// Until a Scramble's limits are known, a win is bronze.
    Medal medal = Medal::None;

    /// It is what raises a rating, or sets a fewest moves or a best time.
    bool is_clean_win() const { return solved && credit == Credit::Unaided; }
};

/// All that lists, scores and progress need of a game, so that they never load one.
/// It follows from the game's start and its steps, by the functions below and in no other way.
struct GameResult {
    Tags tags;
    GameKind kind;
    /// With no seed and no set position, so that games of equal rules rank together.
    Rules rules;
    /// It tells another attempt at a Scramble from another Scramble. Older results lack it.
    std::optional<std::uint64_t> seed;
    Time started;
    Time last_played;
    Duration play_time{0};
    /// How far the player's clock was ahead of UTC. It stays once the game has extended a streak.
    std::chrono::minutes utc_offset{0};
    /// The tokens played in it here, undos and turns too.
    std::uint64_t steps = 0;

    /// As the game stands now.
    std::uint64_t score = 0;
    Rank top = no_tile;
    std::uint32_t moves = 0;
    bool over = false;
    /// Whether it ranks apart, for any reason.
    bool assisted = false;
    bool autoplayed = false;
    bool imported = false;
    CoachMoves coach_moves;

    /// What it has reached, which no undo takes away.
    bool won = false;
    bool finished = false;
    /// Up to autoplay's first move, and up to the first help of any kind.
    Best best;
    Best best_unassisted;
    /// Nothing if the goal was reached before the game came here.
    std::optional<Win> win;
    /// A daily Scramble that had been attempted before.
    bool repeat = false;
    /// A daily game that the player took to its end, on its own day.
    bool extends_streak = false;

    /// Whether a move was made in it here, or a hint taken in a daily or a puzzle.
    /// A record that was only opened is no result.
    bool counts = false;
    /// Begun in the first release, whose daily game was the Sprint.
    bool first_release = false;
    /// Of a Scramble. They are kept, so that a later coach changes no medal.
    std::optional<MedalLimits> limits;
    /// Of a level of the Journey or a daily: the most that any of its wins earned.
    std::uint32_t stars = 0;
    /// The last day on which the coach gave away a move of it, in this game or another.
    std::optional<Date> move_shown;
    std::optional<DailyNote> daily_note;
    /// A hash of the link that the game was opened from, or 0.
    std::uint64_t source = 0;
    /// The link of a friend's game that this one answers, or empty.
    std::string challenge;
    std::optional<ReviewNote> review;

    LocalTime last_played_here() const { return {last_played, utc_offset}; }
    /// Whose the game is as it stands now.
    Credit credit() const;
    Earnings earned() const;
    /// Whether the game stands at the win that `win` keeps, and not at a later one.
    bool is_at_first_win() const { return win && win->moves == moves && win->credit == credit(); }
    /// Whether nothing is left to play for.
    bool has_ended() const { return over || (objective().win_ends_game && top >= rules.goal); }
    const Objective& objective() const { return mode_row(kind.mode).objective(rules); }
    /// What `play_time` comes to with the wait for this step.
    Duration play_time_at(TokenNote note) const;
    /// Keeps a review, unless one that is kept judged more of the game.
    void take_review(ReviewNote note);
    /// Of two results of one game, whether this is the earlier.
    bool is_behind(const GameResult& other) const;

    friend bool operator==(const GameResult&, const GameResult&) = default;
};

/// The result of a game that starts here. Any moves that it brings along are not the player's.
GameResult begin_result(const Game& game, Time now);
/// The same for a game that goes on from a point in one of the player's own, which is an undo.
GameResult branch_result(const Game& game, const GameResult& parent, Time now);

/// Takes in a token that `game` has just accepted.
void follow(GameResult& result, const Game& game, const Token& token, TokenNote note);
/// For a result that was stored before the coach's moves were noted. Its best may be autoplay's.
void drop_autoplay_best(GameResult& result);

/// Brings a result up to a game whose last steps are not known.
void catch_up(GameResult& result, const Game& game);

}  // namespace cube2048::progress
