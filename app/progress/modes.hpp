#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "app/progress/date.hpp"
#include "app/progress/objective.hpp"
#include "cube2048/game.hpp"

namespace cube2048::progress {

/// In the order of the table, where the first row that fits a game is its mode.
enum class Mode : std::uint8_t {
    Journey,
    Puzzle,
    Daily,
    /// The daily of earlier releases. No menu offers it, but its games and links still open.
    DailyScramble,
    Sprint,
    Level,
    Scramble,
    Flow,
    Standard,
    Hard,
    Classic,
    Trio,
    TrioCube,
    Custom,
};

/// What a new game may depend on.
struct Occasion {
    std::uint64_t seed = 0;
    Date today;
};

/// The cards of Home and More, each of which leads to some modes.
enum class Family : std::uint8_t { Journey, Scramble, Daily, Endless, Puzzles, Flat, Custom };

/// What a game can earn, and so what help costs.
enum class Reward : std::uint8_t { Record, Medal, Rating, Stars };

/// What a result card can offer, besides Home and a friend's replay. Each is left out where it
/// could do nothing.
enum class NextStep : std::uint8_t {
    KeepPlaying,
    ShareResult,
    CopyResult,
    NextLevel,
    NextPuzzle,
    Onwards,
    TryFromSlip,
    Another,
    TryAgain,
    Undo,
    WatchPar,
    Review,
    Challenge,
    Puzzles,
    Map,
    Calendar,
    /// The steps after this one wait behind it.
    More,
};

/// All that differs from one mode to another. Callers read the row, and do not ask which it is.
struct ModeRow {
    Mode mode;
    /// As files and `stats` name it.
    std::string_view key;
    /// Both are keys of the translation catalogues.
    const char* name;
    const char* line;
    Family family;

    const Objective& (*objective)(const Rules& rules);
    Reward reward;
    /// Whether its games are ranked by score. The others have progress of their own.
    bool has_scores;
    /// The result card's buttons. The first is what most players want next.
    std::span<const NextStep> after_win;
    std::span<const NextStep> after_loss;

    bool (*fits)(const Rules& rules, const Tags& tags);
    /// The game that the mode offers when there is nothing to go by.
    Game (*first)(Occasion occasion);
    /// The game that follows one of this mode.
    Game (*next)(const Game& game, Occasion occasion);
};

std::span<const ModeRow> all_modes();
const ModeRow& mode_row(Mode mode);

/// What a game is. Its rules decide: a tag alone makes nothing a puzzle or a daily.
struct GameKind {
    Mode mode = Mode::Standard;
    /// From 1, for `Mode::Journey` and `Mode::Level`.
    int level = 0;
    /// For the dailies and `Mode::Sprint`.
    std::optional<Date> date;
    /// The name of the bundled puzzle. Empty for a puzzle from anywhere else.
    std::string puzzle;

    /// Whether only the first attempt counts, as it is the same game for everyone.
    bool has_one_attempt() const { return mode == Mode::DailyScramble || !puzzle.empty(); }

    friend bool operator==(const GameKind&, const GameKind&) = default;
};

/// The rules with no seed and no set position, so that games that may be compared have equal ones.
Rules ranking_rules(Rules rules);

GameKind kind_of(const Rules& rules, const Tags& tags);
inline GameKind kind_of(const Game& game) { return kind_of(game.rules(), game.tags()); }

inline const Objective& objective_of(const Game& game) {
    return mode_row(kind_of(game).mode).objective(game.rules());
}

/// The custom games that are offered beside Classic.
Rules small_flat_rules();
Rules large_flat_rules();

/// Where a game of this mode and these ranking rules is offered.
Family family_of(Mode mode, const Rules& rules);

inline Game new_game(Mode mode, Occasion occasion) { return mode_row(mode).first(occasion); }
/// A new game like this one: the same level, puzzle or daily, today's Sprint, or else a new seed.
Game next_like(const Game& game, Occasion occasion);
/// The same game from its start, with no help on its record.
Game retry(const Game& game);

/// The level must exist.
Game journey_game(int level);
Game level_game(int level);
Game daily_game(Date date);
Game daily_scramble_game(Date date);
/// The standard cube for 200 moves, the same for everyone on this date.
Game sprint_game(Date date);

}  // namespace cube2048::progress
