#include "engine/coach/search/cube/cube_search.hpp"

#include <algorithm>
#include <vector>

#include "engine/coach/moves/new_tiles.hpp"
#include "engine/coach/search/cube/beam.hpp"

namespace cube2048::coach {
namespace {

constexpr int deepest_plan = 5;
constexpr int most_candidates = 4;
constexpr int death = -2000;

/// Merging two 8s.
double middling_merge(const CubeWeights& weights) {
    return CubeWeights::merge + 3 * weights.rarity;
}

/// The coach never lets large tiles pile up, so its own weights can afford to make little of them.
/// A person does, and dies of it hundreds of moves later, so a review makes more of them. On a
/// larger cube that could overflow a score, and there is room to spare.
CubeWeights far_sighted(CubeWeights weights, Shape shape) {
    if (shape.size <= 3) {
        weights.rarity = 24;
        weights.huddle = 24;
        weights.impatience = 30;
    }
    return weights;
}

/// How the nodes of one search are shared out.
struct Effort {
    Beam::Reach reach;
    /// Guesses at the new tiles, for each candidate move.
    int guesses = 0;
    /// Whether the plans reach the end of a limited game, where only points count.
    bool for_points = false;
};

Effort share_out(std::uint64_t nodes, std::size_t steps, std::uint32_t moves_left) {
    const int batches = static_cast<int>(nodes / (steps * batch_size));
    Effort effort{.guesses = batches * 2 / 3 / most_candidates};
    if (effort.guesses < 2 || moves_left <= deepest_plan) {
        effort.guesses = 0;
    }
    const int planning = batches - effort.guesses * most_candidates;
    const int depth = std::min({deepest_plan, planning + 1, static_cast<int>(moves_left)});
    const int width = std::max(1, planning / std::max(1, depth - 1)) * batch_size;
    effort.for_points = depth == static_cast<int>(moves_left);
    effort.reach = {depth, width, effort.guesses > 0 || effort.for_points ? width : 1};
    return effort;
}

/// The search of one position. Deep plans that ignore where new tiles land name a few candidate
/// moves; a chance node under each then finds what the new tiles do to it.
class CubePositionSearch {
public:
    CubePositionSearch(const CubeKernel& kernel, const Position& position, std::uint64_t nodes)
        : kernel_(kernel),
          mover_(kernel.mover()),
          position_(position),
          effort_(share_out(nodes, mover_.steps().size(), moves_left(mover_.rules(), position))),
          beam_(kernel) {}

    Choice choose() {
        std::vector<Candidate> candidates = plan(mover_.steps());
        if (candidates.size() > 1) {
            std::ranges::for_each(candidates, [&](Candidate& one) { weigh_chance(one); });
        }
        const Candidate& best = *std::ranges::max_element(candidates, {}, &Candidate::value);
        return {best.step, best.first_merges, beam_.nodes()};
    }

    /// Each step gets the whole beam, so any two compare fairly.
    double worth(const Step& step) {
        Candidate only = plan({&step, 1}).front();
        weigh_chance(only);
        return only.value;
    }

private:
    struct Candidate {
        const Step* step = nullptr;
        FirstMerges first_merges;
        double value = 0;
    };

    /// The best few first steps, each with the value of its best plan.
    std::vector<Candidate> plan(std::span<const Step> first_steps) {
        beam_.run(position_.board, first_steps, effort_.reach);
        std::vector<Candidate> found;
        for (const auto& [plan, score] : beam_.plans()) {
            const Candidate candidate{plan.first, plan.first_merges, value_of(plan, score)};
            const auto known = std::ranges::find(found, plan.first, &Candidate::step);
            if (known == found.end()) {
                found.push_back(candidate);
            } else if (candidate.value > known->value) {
                *known = candidate;
            }
        }
        std::ranges::sort(
            found, {}, [](const Candidate& one) { return std::pair(-one.value, one.step->index); });
        found.resize(std::min<std::size_t>(found.size(), most_candidates));
        return found;
    }

    double value_of(const BeamLine& plan, int score) const {
        // The score is kept to break ties, scaled below the four points of the least merge.
        return effort_.for_points ? 4 * static_cast<double>(plan.points) + score / 1024.0
                                  : beam_.present_value(score);
    }

    /// Averages the plan's value with the mean of short searches after guessed new tiles.
    void weigh_chance(Candidate& candidate) {
        if (effort_.guesses == 0) {
            return;
        }
        const Step& step = *candidate.step;
        Board moved = position_.board;
        const Effect effect = mover_.make(step, moved);
        int total = 0;
        for (int guess = 0; guess < effort_.guesses; ++guess) {
            Board dealt = moved;
            deal_guess(mover_, position_, step, {guess, effort_.guesses}, dealt);
            beam_.run(dealt, mover_.steps(), {});
            total += beam_.plans().empty() ? death : beam_.present_value(beam_.plans()[0].score);
        }
        const int room = empty_cells(mover_.shape(), moved) - mover_.tiles_dealt(step);
        const int expected =
            kernel_.reward(step, effect, room) + kernel_.discount(total / effort_.guesses);
        candidate.value = (candidate.value + expected) / 2;
    }

    const CubeKernel& kernel_;
    const Mover& mover_;
    const Position& position_;
    Effort effort_;
    Beam beam_;
};

/// A search takes well under a frame, so a stop is noticed only at its end.
class CubeSearch final : public Search {
public:
    CubeSearch(const Mover& mover, const CubeWeights& weights, Instructions instructions)
        : kernel_(mover, weights, instructions),
          reviewing_(mover, far_sighted(weights, mover.shape()), instructions),
          unit_of_loss_(middling_merge(far_sighted(weights, mover.shape()))) {}

    std::uint64_t nodes_for(Level level) const override {
        const std::uint64_t positions = level == Level::Strong ? 32 * batch_size : 1;
        return positions * kernel_.mover().steps().size();
    }

    std::optional<Choice> choose(const Position& position, std::uint64_t nodes,
                                 const std::stop_token& stop) const override {
        const Choice choice = CubePositionSearch(kernel_, position, nodes).choose();
        return stop.stop_requested() ? std::nullopt : std::optional(choice);
    }

    std::optional<LossEstimate> estimate_loss(const Position& position, const Step& played,
                                              std::uint64_t nodes,
                                              const std::stop_token& stop) const override {
        LossEstimate estimate{CubePositionSearch(kernel_, position, nodes).choose()};
        if (estimate.best.step != &played) {
            CubePositionSearch deliberation(reviewing_, position, nodes);
            const double best = deliberation.worth(*estimate.best.step);
            estimate.loss = std::max(0.0, best - deliberation.worth(played)) / unit_of_loss_;
        }
        return stop.stop_requested() ? std::nullopt : std::optional(estimate);
    }

private:
    CubeKernel kernel_;
    CubeKernel reviewing_;
    double unit_of_loss_;
};

}  // namespace

std::unique_ptr<Search> make_cube_search(const Mover& mover, const CubeWeights& weights,
                                         Instructions instructions) {
    return std::make_unique<CubeSearch>(mover, weights, instructions);
}

}  // namespace cube2048::coach
