#include "app/play/stage/twist_targets.hpp"

#include <algorithm>

#include "cube2048/geometry.hpp"

namespace cube2048 {

std::vector<TwistTarget> twist_targets(const Rules& rules, const Position& position, Cell tile) {
    const Geometry& geometry = Geometry::of(rules.shape);
    std::vector<TwistTarget> targets;
    for (const Move twist : legal_moves(rules, position)) {
        if (!twist.is_twist()) {
            continue;
        }
        const auto carries = geometry.carries(geometry.to_body(position.hold, twist));
        const auto carry = std::ranges::find(carries, tile, &Carry::from);
        if (carry != carries.end() && carry->to != tile) {
            targets.push_back({carry->to, twist});
        }
    }
    return targets;
}

std::vector<TwistTarget> offered_targets(const Stage& stage) {
    const Attention& attention = stage.attention;
    return attention.chosen && attention.offers_moves
               ? twist_targets(stage.rules(), stage.position(), *attention.chosen)
               : std::vector<TwistTarget>();
}

}  // namespace cube2048
