#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <stop_token>

#include "engine/coach/moves/mover.hpp"

// Where tiles are dealt by chance no move can be proved best, so each kind of game has a search
// that estimates: cube/, flat/, scramble/ and threes/. This is what they have in common.

namespace cube2048::coach {

/// The first merges that a plan makes.
struct FirstMerges {
    std::uint8_t merges = 0;
    Face face = Face::Front;
};

struct Choice {
    const Step* step = nullptr;
    FirstMerges first_merges;
    std::uint64_t nodes = 0;
    /// Whether it is proven that no merge can ever be made.
    bool nothing_can_merge = false;
};

/// A move that was played, beside the search's own.
struct LossEstimate {
    Choice best;
    /// Never negative. 1 is about one merge thrown away.
    double loss = 0;
};

/// A way of choosing moves on one kind of board. The position must allow a move.
/// Each call scores about `nodes` positions at most, and gives nothing if it was stopped.
class Search {
public:
    virtual ~Search() = default;

    virtual std::uint64_t nodes_for(Level level) const = 0;
    virtual std::optional<Choice> choose(const Position& position, std::uint64_t nodes,
                                         const std::stop_token& stop) const = 0;
    virtual std::optional<LossEstimate> estimate_loss(const Position& position, const Step& played,
                                                      std::uint64_t nodes,
                                                      const std::stop_token& stop) const = 0;
};

/// The search that suits the mover's board. The mover must outlive it.
std::unique_ptr<Search> make_search(const Mover& mover);

/// The yardstick: the most merges now plus 0.9 of the most that one slide makes next.
Choice baseline_choice(const Mover& mover, const Position& position);

/// A twist that deals no tile and adds no waiting merge. Such twists could go on for ever.
bool is_idle_twist(const Mover& mover, const Board& board, const Step& step);

/// A choice as the player makes it, with its reason.
Advice explain(const Mover& mover, const Position& position, const Choice& choice);

}  // namespace cube2048::coach
