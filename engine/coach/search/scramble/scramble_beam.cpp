#include "engine/coach/search/scramble/scramble_beam.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace cube2048::coach {

std::span<const Route> ScrambleBeam::run(const Board& board, std::span<const Step> first_steps,
                                         Reach reach) {
    routes_.assign(
        1, {.board = board, .first_merges = {}, .room = empty_cells(mover_.shape(), board)});
    seen_.assign(std::bit_ceil(2 * mover_.steps().size() * (1 + (reach.depth - 1) * reach.width)),
                 0);
    if (!deepen(first_steps, 1, reach.width)) {
        return {};
    }
    is_new(board);
    for (int depth = 2; depth <= reach.depth; ++depth) {
        if (value_.cost(routes_[0].board, routes_[0].room) == 0 ||
            !deepen(mover_.steps(), depth, reach.width)) {
            break;
        }
    }
    return routes_;
}

bool ScrambleBeam::deepen(std::span<const Step> steps, int depth, int width) {
    extensions_.clear();
    for (std::size_t index = 0; index < routes_.size(); ++index) {
        const Route& route = routes_[index];
        for (const Step& step : steps) {
            if (route.room <= 0 && step.move.is_twist()) {
                break;
            }
            Route longer = route;
            if (extend(longer, step) && is_new(longer.board)) {
                extensions_.push_back({depth * move_cost + value_.cost(longer.board, longer.room),
                                       static_cast<std::uint16_t>(index),
                                       static_cast<std::uint16_t>(step.index)});
            }
        }
    }
    nodes_ += extensions_.size();
    if (extensions_.empty()) {
        return false;
    }
    const auto kept =
        std::span(extensions_).first(std::min<std::size_t>(width, extensions_.size()));
    std::partial_sort(extensions_.begin(), extensions_.begin() + std::ssize(kept),
                      extensions_.end());
    longer_.clear();
    for (const Extension extension : kept) {
        Route& route = longer_.emplace_back(routes_[extension.route]);
        extend(route, mover_.steps()[extension.step]);
        route.cost = extension.cost;
    }
    routes_.swap(longer_);
    return true;
}

bool ScrambleBeam::extend(Route& route, const Step& step) const {
    const Effect effect = mover_.make(step, route.board);
    route.room += effect.merges - mover_.tiles_dealt(step);
    if (route.first == nullptr) {
        route.first = &step;
    }
    if (route.first_merges.merges == 0) {
        route.first_merges = {static_cast<std::uint8_t>(effect.merges), step.face};
    }
    return effect.changed;
}

bool ScrambleBeam::is_new(const Board& board) {
    const std::uint64_t hash = mover_.hash(board);
    const auto check = static_cast<std::uint32_t>(hash >> 32 | 1);
    return std::exchange(seen_[hash & (seen_.size() - 1)], check) != check;
}

}  // namespace cube2048::coach
