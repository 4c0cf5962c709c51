#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <stop_token>
#include <string_view>
#include <vector>

#include "cube2048/msgid.hpp"
#include "cube2048/teacher.hpp"

namespace cube2048 {

/// A kind of slip that a game shows again and again.
struct Habit {
    enum class Kind : std::uint8_t {
        /// A large pair was passed over, such as `tiles`, which had waited `span` moves.
        PairLeftWaiting,
        /// The coach merged on `face`, which had gone `span` moves without a slide.
        FaceIgnored,
        /// One merge was made where a slide would have made more, such as those of `tiles`.
        SingleMerges,
        /// Of `span` twists, some left no more merges waiting, where the coach played for `tiles`.
        IdleTwists,
        /// Large `tiles` were spread further: over `span` faces, or groups on a flat board.
        ScatteredTiles,
    };

    Kind kind = Kind::PairLeftWaiting;
    /// How many moves showed it. None of them is graded Best.
    std::uint32_t count = 0;
    /// Their losses, added up. No move counts towards two habits.
    float cost = 0;
    /// The place to jump to: `Game::branch(ply)` is the game just before its clearest case.
    std::uint32_t ply = 0;
    /// The tiles concerned, as they stand there, in body cells. Never empty.
    std::vector<Tile> tiles;
    std::uint32_t span = 0;
    /// In the body frame.
    Face face = Face::Front;

    friend bool operator==(const Habit&, const Habit&) = default;
};

struct HabitName {
    Habit::Kind kind = Habit::Kind::PairLeftWaiting;
    /// For files and JSON. It never changes.
    std::string_view key;
    const char* name = nullptr;
};

/// In the order of the kinds.
inline constexpr std::array all_habits{
    HabitName{Habit::Kind::PairLeftWaiting, "pair-left-waiting", msgid("Large pairs left waiting")},
    HabitName{Habit::Kind::FaceIgnored, "face-ignored", msgid("A face never looked at")},
    HabitName{Habit::Kind::SingleMerges, "single-merges", msgid("Double merges missed")},
    HabitName{Habit::Kind::IdleTwists, "idle-twists", msgid("Twists that gained nothing")},
    HabitName{Habit::Kind::ScatteredTiles, "scattered-tiles", msgid("Large tiles scattered")}};

constexpr const HabitName& name_of(Habit::Kind kind) { return all_habits[static_cast<int>(kind)]; }

/// Something that was done well.
struct Merit {
    enum class Kind : std::uint8_t {
        /// `count` judged moves on end were graded Good or Best.
        GoodRun,
        /// `count` slides made two merges or more.
        DoubleMerges,
        /// `count` twists lined up a merge that the next move made.
        UsefulTwists,
        /// The game's largest merge made a tile of `rank`, which is 64 or more.
        LargestMerge,
    };

    Kind kind = Kind::GoodRun;
    std::uint32_t count = 0;
    /// Where it began, or its best case.
    std::uint32_t ply = 0;
    Rank rank = no_tile;

    friend bool operator==(Merit, Merit) = default;
};

struct Mistake {
    /// An index into `Game::plies()`.
    std::uint32_t ply = 0;
    /// Of the position of `Game::branch(ply)`, which is held as the ply was made.
    Verdict verdict;

    friend bool operator==(const Mistake&, const Mistake&) = default;
};

inline constexpr std::size_t most_mistakes = 20;

/// A review with its lessons.
struct Debrief {
    Review review;
    /// The moves that count for accuracy: not those that were forced, made in a lost position,
    /// made after a Scramble or a game without new tiles was won, or left open by the solver.
    std::uint32_t judged = 0;
    /// At most one of each kind, the costliest first.
    std::vector<Habit> habits;
    /// At most one of each kind, the most telling first.
    std::vector<Merit> merits;
    /// The costliest moves graded Mistake or Blunder, up to `most_mistakes`, in the order of play.
    std::vector<Mistake> mistakes;

    friend bool operator==(const Debrief&, const Debrief&) = default;
};

/// Like `review`, at little more cost.
std::optional<Debrief> debrief(const Game& game, const Progress& progress = {},
                               const std::stop_token& stop = {}, unsigned threads = 0);

/// Says of an index into `Game::plies()` whether that move is to be judged.
using MoveFilter = std::function<bool(std::uint32_t ply)>;

/// The same for some of the moves. The others stand as Best, and count for nothing.
std::optional<Debrief> debrief_of_moves(const Game& game, const MoveFilter& is_judged,
                                        const Progress& progress = {},
                                        const std::stop_token& stop = {}, unsigned threads = 0);

}  // namespace cube2048
