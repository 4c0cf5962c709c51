#include "engine/coach/cube_search.hpp"

#include <algorithm>

#include "engine/coach/beam.hpp"

namespace cube2048::coach {
namespace {

class CubeSearch final : public Search {
public:
    CubeSearch(const Mover& mover, const CubeWeights& weights, Instructions instructions)
        : mover_(mover), kernel_(mover, weights, instructions) {}

    std::uint64_t nodes_for(Level level) const override {
        return level == Level::Strong ? 32'000 : 1'400;
    }

    std::optional<Choice> choose(const Position& position, std::uint64_t nodes,
                                 const std::stop_token& stop) const override {
        const auto best = best_plan(position, mover_.steps(), nodes, stop);
        return best ? std::optional(best->choice) : std::nullopt;
    }

    std::optional<Judgement> judge(const Position& position, const Step& played,
                                   std::uint64_t nodes,
                                   const std::stop_token& stop) const override {
        const auto best = best_plan(position, mover_.steps(), nodes, stop);
        if (!best || best->choice.step == &played) {
            return best ? std::optional(Judgement{best->choice}) : std::nullopt;
        }
        const auto after = best_plan(position, {&played, 1}, nodes, stop);
        if (!after) {
            return std::nullopt;
        }
        return Judgement{best->choice, std::max(0.0, best->merges - after->merges)};
    }

private:
    struct Outlook {
        Choice choice;
        /// What the plan is worth now, in merges.
        double merges = 0;
    };

    std::optional<Outlook> best_plan(const Position& position, std::span<const Step> openings,
                                     std::uint64_t nodes, const std::stop_token& stop) const {
        const int plans = std::max<int>(batch_size, nodes / mover_.steps().size());
        const std::uint32_t left = moves_left(mover_.rules(), position);
        const int depth = std::min<std::uint32_t>(left, std::min(6, 1 + plans / batch_size));
        const int width = plans / std::max(1, depth - 1);
        const bool final = depth == static_cast<int>(left);

        Beam beam(kernel_);
        beam.start(position.board, openings, width);
        double unit = CubeWeights::merge;
        for (int length = 2; length <= depth && !stop.stop_requested(); ++length) {
            beam.deepen(length < depth || final ? width : 1);
            unit *= 1 + kernel_.weights().impatience / 256.0;
        }
        if (stop.stop_requested()) {
            return std::nullopt;
        }
        const ScoredPlan& best = *std::ranges::max_element(beam.plans(), {}, [&](const auto& one) {
            return std::pair(final ? one.plan.points : 0, one.score);
        });
        return Outlook{{best.plan.first, best.plan.payoff, beam.nodes()}, best.score / unit};
    }

    const Mover& mover_;
    CubeKernel kernel_;
};

}  // namespace

std::unique_ptr<Search> make_cube_search(const Mover& mover, const CubeWeights& weights,
                                         Instructions instructions) {
    return std::make_unique<CubeSearch>(mover, weights, instructions);
}

}  // namespace cube2048::coach
