#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "cube2048/position.hpp"
#include "cube2048/rules.hpp"

namespace cube2048 {

/// How hard the coach thinks. Work is counted in nodes, so advice repeats on every machine.
enum class Level : std::uint8_t { Baseline, Fast, Strong };

/// Why a move was chosen.
struct Reason {
    enum class Kind : std::uint8_t {
        /// The move makes `count` merges on `face`.
        MergesNow,
        /// After the move, one slide of `face` makes `count` merges.
        SetsUpMerges,
        /// The move starts a longer plan, which makes `count` merges on `face`.
        WorksTowardsMerges,
        /// No merge is in sight, and the move leaves the tiles best placed.
        Repositions,
        /// With no new tiles: the move starts a shortest solution, of `count` moves.
        SolvesPuzzle,
        /// In a puzzle, or after a move that lost the goal: no moves can reach it.
        GoalOutOfReach,
        /// With no new tiles: no two tiles can ever merge, so there is no point in playing on.
        NothingCanMerge,
    };

    Kind kind = Kind::Repositions;
    int count = 0;
    /// In the body frame.
    Face face = Face::Front;

    friend bool operator==(Reason, Reason) = default;
};

struct Advice {
    /// The fewest turns that make the move possible.
    std::vector<Move> turns;
    /// A slide or twist, named in `hold`.
    Move move;
    /// The hold after the turns.
    Hold hold;
    Reason reason;
    /// How many positions the search scored.
    std::uint64_t nodes = 0;

    friend bool operator==(const Advice&, const Advice&) = default;
};

/// The reason in lower-case English, with faces named as they lie after the turns.
std::string describe(const Advice& advice, Shape shape);

/// The computer player. It drops the seed from its rules, so it cannot know the coming tiles.
/// Copies are cheap, and any number of threads may ask one coach at once.
class Coach {
public:
    /// Throws std::invalid_argument if the rules are out of range.
    explicit Coach(const Rules& rules);

    /// Nothing if no move is possible, or if the search was stopped.
    std::optional<Advice> advise(const Position& position, Level level,
                                 const std::stop_token& stop = {}) const;

private:
    struct Parts;
    std::shared_ptr<const Parts> parts_;
};

}  // namespace cube2048
