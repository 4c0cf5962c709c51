#pragma once

#include <optional>

#include "app/play/pace.hpp"
#include "app/play/stage/stage.hpp"
#include "cube2048/game.hpp"

namespace cube2048 {

/// Shows any moment of a game, and never changes it.
class Viewer {
public:
    Viewer(Game game, Stage& stage);

    const Game& game() const { return game_; }
    const Position& position() const { return position_; }
    std::uint32_t length() const { return game_.position().moves; }
    bool is_playing() const { return next_move_at_.has_value(); }
    /// When `advance` next has something to do.
    std::optional<double> next_move_at() const { return next_move_at_; }

    /// Jumps to just before that ply, held as it was made.
    void seek(std::int64_t moves);
    void step_forward();
    void step_back();
    /// Looks round the cube.
    void turn(Move turn);
    /// At the end of the game, this starts it again.
    void play(double now, Pace pace);
    void pause() { next_move_at_.reset(); }
    void advance(double now, Pace pace);

private:
    Game game_;
    Stage& stage_;
    Position position_;
    std::optional<double> next_move_at_;
};

}  // namespace cube2048
