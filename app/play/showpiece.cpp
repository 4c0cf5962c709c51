#include "app/play/showpiece.hpp"

#include "app/play/perform.hpp"

namespace cube2048 {
namespace {

Game spread_of_tiles() {
    Rules rules{.spawn = Spawn::None};

    rules.start.resize(rules.shape.cell_count());
    for (int i = 0; i < rules.shape.cell_count(); ++i) {
        rules.start[i] = i % 4 == 3 ? no_tile : static_cast<Rank>(1 + i * 7 % 10);
    }
    rules.start[rules.shape.cell({Face::Front, 1, 1}).index] = Rules().goal;

    return Game(rules);
}

}  // namespace

Showpiece::Showpiece() : game_(spread_of_tiles()) {
    stage_.show(game_.rules(), game_.position());
    stage_.attention.offers_moves = false;
}

void Showpiece::advance(float seconds) {
    if (twists_left_ > 0 && !stage_.is_moving()) {
        --twists_left_;
        // Only outer layers, which leave the goal in the middle of the front face.
        const std::uint32_t count = game_.position().moves;
        const int layer = count % 3 == 2 ? game_.rules().shape.size - 1 : 0;
        perform(game_, stage_,
                Move::twist(count % 2 == 0 ? Axis::Y : Axis::X, layer, Spin::Clockwise));
    }
    stage_.advance(seconds);
}

}  // namespace cube2048
