// Names what a shortest line is about, by playing it through and watching what its tiles do.
#include "engine/coach/teaching/line_idea.hpp"

#include <algorithm>

#include "cube2048/msgid.hpp"
#include "engine/coach/teaching/traced_line.hpp"

namespace cube2048::coach {
namespace {

/// One move of the line, with all that came before it.
struct LineMove {
    TracedLine before;
    const Step* step;
    Outcome outcome;
};

std::vector<LineMove> trace_moves(const Mover& mover, const Position& start,
                                  std::span<const Move> tokens) {
    std::vector<LineMove> moves;
    TracedLine line(start);
    Hold hold = start.hold;
    for (const Move token : tokens) {
        if (token.is_turn()) {
            hold = hold.after(token);
            continue;
        }
        const Step& step = mover.step_of(hold, token);
        moves.push_back({line, &step, Outcome(mover, line.position, step)});
        line.play(mover, mover.spell(line.position.hold, step), moves.back().outcome);
    }
    return moves;
}

class IdeaFinder {
public:
    IdeaFinder(const Rules& rules, const Position& position, const Solution& shortest)
        : mover_(rules),
          position_(position),
          moves_(trace_moves(mover_, position, shortest.tokens)),
          first_merge_(std::ranges::find_if(
              moves_, [](const LineMove& move) { return !move.outcome.pairs().empty(); })) {
        // The smallest pair has the most merging still before it, so the line is built round it.
        const TilePair met = std::ranges::min(first_merge_->outcome.pairs(), {}, &TilePair::rank);
        pair_ = first_merge_->before.origin_of(met).value();
        if (is_fixed(pair_.first.cell)) {
            std::swap(pair_.first, pair_.second);
        }
    }

    /// The least obvious idea that is true of the line.
    LineIdea find(std::uint64_t limit, const std::stop_token& stop) const {
        if (const std::optional<TilePair> pair = pair_that_must_wait(limit, stop)) {
            return {Kind::LetWait, pair->first, pair->second};
        }
        const bool merges_now = first_merge_ == moves_.begin();
        if (const std::optional<Tile> bolt = bolt_in_the_way(merges_now ? 1 : moves_.size())) {
            return {Kind::FreeBolt, *bolt, *bolt};
        }
        if (merges_now) {
            return {Kind::MergeNow, pair_.first, pair_.second};
        }
        if (const std::optional<LineIdea> idea = stop_on_the_way()) {
            return *idea;
        }
        const Shape shape = mover_.shape();
        const bool share_a_face =
            shape.place(pair_.first.cell).face == shape.place(pair_.second.cell).face;
        return {share_a_face ? Kind::LineUp : Kind::BringTogether, pair_.first, pair_.second};
    }

private:
    using Kind = LineIdea::Kind;

    bool is_fixed(Cell cell) const { return position_.fittings[cell] != Fitting::None; }

    /// Only the largest ready pair is tried, as it is the one that tempts most.
    std::optional<TilePair> pair_that_must_wait(std::uint64_t limit,
                                                const std::stop_token& stop) const {
        const ReadyPairs ready(mover_, position_);
        if (ready.all().empty()) {
            return std::nullopt;
        }
        const TilePair pair = std::ranges::max(ready.all(), {}, &TilePair::rank);
        if (moves_.front().outcome.joins(pair)) {
            return std::nullopt;
        }
        Rules in_time = mover_.rules();
        in_time.move_limit = position_.moves + moves_.size();
        for (const Step& slide : mover_.slides()) {
            if (!Outcome(mover_, position_, slide).joins(pair)) {
                continue;
            }
            // The two slides along the pair's line share the limit.
            const Position after = mover_.after(position_, slide);
            if (solve(in_time, after, limit / 2, stop).status != Solution::Status::NoSolution) {
                return std::nullopt;
            }
        }
        return pair;
    }

    /// The first bolt that is freed within so many moves, and whose layer is twisted later.
    std::optional<Tile> bolt_in_the_way(std::size_t within) const {
        for (std::size_t at = 0; at < within; ++at) {
            for (const Plan::Merge& merge : moves_[at].outcome.merges()) {
                const Cell cell = merge.made.cell;
                const auto twists_it = [&](const LineMove& later) {
                    return std::ranges::count(later.step->carries, cell, &Carry::from) > 0;
                };
                // A bolt never moves, so its cell is the same now.
                if (moves_[at].before.position.fittings[cell] == Fitting::Bolt &&
                    std::ranges::any_of(std::span(moves_).subspan(at), twists_it)) {
                    return Tile{cell, position_.board[cell]};
                }
            }
        }
        return std::nullopt;
    }

    /// A loose tile is named as a stop only on the way to a fixed partner. Elsewhere tiles stop
    /// against each other all the time, and seldom to any purpose.
    std::optional<LineIdea> stop_on_the_way() const {
        const auto size = static_cast<std::size_t>(mover_.shape().size);
        for (auto move = moves_.begin(); move != first_merge_; ++move) {
            const TracedLine& after = std::next(move)->before;
            for (std::size_t at = 1; move->step->move.is_slide() && at < size * size; ++at) {
                const Cell end = move->step->lines[at];
                const std::optional<Cell> mover = after.origins[end.index];
                const std::optional<Cell> stop = after.origins[move->step->lines[at - 1].index];
                if (at % size == 0 || !stop || !is_of_pair(mover) || is_of_pair(stop) ||
                    move->before.origins[end.index] == mover ||
                    !(is_fixed(*stop) || is_fixed(pair_.second.cell))) {
                    continue;
                }
                return LineIdea{
                    is_stone(position_.fittings[*stop]) ? Kind::StopAtStone : Kind::StopAtTile,
                    *mover == pair_.first.cell ? pair_.first : pair_.second,
                    {*stop, position_.board[*stop]}};
            }
        }
        return std::nullopt;
    }

    bool is_of_pair(std::optional<Cell> origin) const {
        return origin == pair_.first.cell || origin == pair_.second.cell;
    }

    Mover mover_;
    const Position& position_;
    std::vector<LineMove> moves_;
    std::vector<LineMove>::const_iterator first_merge_;
    /// The tiles of the first merge as they stand now. If one is fixed, it is the second.
    TilePair pair_;
};

struct IdeaWords {
    const char* key;
    const char* sentence;
};

/// In the order of the kinds.
constexpr std::array idea_words{
    IdeaWords{"none", ""},
    IdeaWords{"let-wait", msgid("Let the {} wait.")},
    IdeaWords{"merge-now", msgid("Merge the {} now.")},
    IdeaWords{"free-bolt", msgid("Free the bolted {} first.")},
    IdeaWords{"stop-at-stone", msgid("Use a stone as a stop for the {}.")},
    IdeaWords{"stop-at-tile", msgid("Use another tile as a stop for the {}.")},
    IdeaWords{"bring-together", msgid("Bring the {} and its partner onto one face.")},
    IdeaWords{"line-up", msgid("Line the {} up with its partner.")},
};

}  // namespace

LineIdea idea_of(const Rules& rules, const Position& position, const Solution& shortest,
                 std::uint64_t limit, const std::stop_token& stop) {
    return IdeaFinder(rules, position, shortest).find(limit, stop);
}

}  // namespace cube2048::coach

namespace cube2048 {

const char* key_of(LineIdea::Kind kind) { return coach::idea_words[static_cast<int>(kind)].key; }

Phrase idea_phrase(const LineIdea& idea, Tiles tiles) {
    return {coach::idea_words[static_cast<int>(idea.kind)].sentence,
            tile_label(tiles, idea.tile.rank)};
}

}  // namespace cube2048
