#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>
#include <vector>

#include "cube2048/game.hpp"
#include "cube2048/option_table.hpp"
#include "cube2048/solver.hpp"

// Hints and reviews that rest on the solver's proofs, for games that deal no tile. Each function
// gives nothing if it was stopped, and throws std::invalid_argument unless the rules `is_exact`.

namespace cube2048 {

/// What a shortest line is about. It gives away less than the first move does.
struct LineIdea {
    enum class Kind : std::uint8_t {
        /// There is no line.
        None,
        /// A slide could merge the two tiles now, and every slide that does is proven worse.
        LetWait,
        /// The line's first move merges the two tiles.
        MergeNow,
        /// The line merges a tile into `tile`, which is bolted, and then twists a layer it held.
        FreeBolt,
        /// On its way to the line's first merge, `tile` slides up against `other`, a stone.
        StopAtStone,
        /// The same, where `other` is a tile that it does not merge with.
        StopAtTile,
        /// The line's first merge is of the two tiles, which are on different faces.
        BringTogether,
        /// The line's first merge is of the two tiles, which are on one face. It is not its first
        /// move.
        LineUp,
    };

    Kind kind = Kind::None;
    /// Both as they stand before the line, in body cells. With `FreeBolt` they are the same.
    Tile tile;
    Tile other;

    friend bool operator==(LineIdea, LineIdea) = default;
};

/// For JSON. It never changes.
const char* key_of(LineIdea::Kind kind);
/// A whole sentence, such as "Let the 512 wait." The kind must not be `None`.
Phrase idea_phrase(const LineIdea& idea, Tiles tiles);

/// All that is proven about the way from a position to the goal.
struct Way {
    enum class Status : std::uint8_t {
        /// The goal is made already.
        Reached,
        /// `line` makes it in `moves`, and no line is shorter.
        Shortest,
        /// No line makes it, within the move limit if there is one.
        OutOfReach,
        /// The solver reached its limit. No line is shorter than `moves`, and there may be none.
        Unknown,
    };

    Status status = Status::Unknown;
    int moves = 0;
    /// With its turns, to be played from the position's hold.
    std::vector<Move> line;
    LineIdea idea;

    friend bool operator==(const Way&, const Way&) = default;
};

/// `limit` is the solver's. With `hint_solver_limit`, the line starts with the coach's advice.
std::optional<Way> find_way(const Rules& rules, const Position& position, std::uint64_t limit,
                            const std::stop_token& stop = {});

/// Where to go back to once the goal is out of reach.
struct LastChance {
    /// `Game::branch(moves)` is that position. After the next move the goal is proven out of reach.
    std::uint32_t moves = 0;
    /// Whether the goal is proven within reach there. If not, the solver could not tell in time.
    bool is_proven = false;

    friend bool operator==(LastChance, LastChance) = default;
};

struct ExactHint {
    Way way;
    /// Set if the goal is out of reach, unless it has been from the start.
    std::optional<LastChance> last_chance;

    friend bool operator==(const ExactHint&, const ExactHint&) = default;
};

/// Of the game's position, within `hint_solver_limit`.
std::optional<ExactHint> exact_hint(const Game& game, const std::stop_token& stop = {});

/// A game beside the shortest way from its start.
struct ExactReview {
    enum class Status : std::uint8_t {
        /// Every move, up to the goal or the game's position, is on a shortest way.
        Kept,
        /// The move at `ply` is the first that is on none.
        Lost,
        /// The goal was out of reach from the start.
        NoWay,
        /// The moves before `ply` are on a shortest way, and the solver cannot tell of the rest.
        Unknown,
    };

    Status status = Status::Unknown;
    /// From the start, in the starting hold.
    Way best;
    /// An index into `Game::plies()`: how many moves are proven to be on a shortest way.
    std::uint32_t ply = 0;
    /// With `Lost`: the way from `Game::branch(ply)`, and from just after the player's move there.
    Way before;
    Way after;
    /// As for a hint, at the game's position.
    std::optional<LastChance> last_chance;

    friend bool operator==(const ExactReview&, const ExactReview&) = default;
};

/// About a second for each position that is searched to the limit. A review has three or so.
inline constexpr std::uint64_t review_solver_limit = 8'000'000;

std::optional<ExactReview> exact_review(const Game& game, std::uint64_t limit = review_solver_limit,
                                        const std::stop_token& stop = {});

}  // namespace cube2048
