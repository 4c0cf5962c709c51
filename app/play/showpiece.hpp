#pragma once

#include "app/play/stage/stage.hpp"
#include "cube2048/game.hpp"

namespace cube2048 {

/// The cube on Home. It twists a few times when it is stirred, and then rests.
class Showpiece {
public:
    Showpiece();

    Stage& stage() { return stage_; }
    const Stage& stage() const { return stage_; }

    void stir(int twists) { twists_left_ = twists; }
    void advance(float seconds);
    bool is_moving() const { return twists_left_ > 0 || stage_.is_moving(); }

private:
    Game game_;
    Stage stage_;
    int twists_left_ = 0;
};

}  // namespace cube2048
