#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "app/play/stage/contents.hpp"
#include "cube2048/position.hpp"

namespace cube2048 {

/// A tile or a stone as drawn: somewhere between two body cells.
struct TileSprite {
    Cell from;
    Cell to;
    float travel = 0;
    Rank rank = no_tile;
    float scale = 1;
    Fitting fitting = Fitting::None;
    /// Not on the board: the next tile, at a cell where the aimed slide may deal it.
    bool is_forecast = false;
};

/// A layer part of the way through a body twist.
struct LayerPose {
    Move twist;
    /// It passes 0 or 1 a little as the layer settles.
    float progress = 0;
    /// In the player's hand, and not yet a move.
    bool gripped = false;
    /// The bolts that it strains against. With any, it hardly turns.
    std::vector<Cell> bolts;
};

struct BoardPose {
    /// The tiles before whatever is under way.
    Position before;
    std::vector<TileSprite> sprites;
    /// While there is one, its sprites turn with it; only the net uses their `travel`.
    std::optional<LayerPose> layer;
};

/// Shows moves one after another, faster the more of them wait. The game never waits for it.
class TileAnimator {
public:
    static constexpr float slide_seconds = 0.1F;

    void snap_to(Shape shape, const Position& position);
    /// `wait` gives the cube time to turn first. `lean` is how far a slide's tiles have come.
    void play(const Events& events, const Position& after, float wait = 0, float lean = 0);
    void take_back(const Events& events, const Position& before, float wait = 0);
    /// Grows tiles in from nothing.
    void deal(const std::vector<Tile>& tiles);

    /// Holds a layer part of the way round, until it is played or let go.
    void grip(Move twist, float progress);
    /// As `grip`, with the layer easing round by itself, just far enough to show its way.
    void try_out(Move twist);
    void let_go();
    /// Tugs at a layer that bolts hold.
    void strain(Move twist);

    void advance(float seconds);
    bool is_moving() const;
    BoardPose pose() const;

private:
    struct Step {
        Events events;
        /// The board before the move, whichever way it is shown.
        Position before;
        /// The board when this step is done.
        Position result;
        bool backwards = false;
        /// How far the player had already dragged the layer or the tiles.
        float head_start = 0;
        /// In seconds; negative while it waits.
        float elapsed = 0;

        float duration() const;
        float progress() const;
    };

    void enqueue(Step step);
    void finish_step();
    float scale_of(Cell cell) const;
    std::vector<Cell> bolts_of(Move twist) const;
    void pose_twist(BoardPose& pose, const LayerPose& layer, float head_start) const;

    Shape shape_;
    /// As the last finished step left it.
    Position settled_;
    std::deque<Step> steps_;
    std::optional<LayerPose> loose_layer_;
    /// How far a gripped layer is going.
    float grip_goal_ = 0;
    Move strained_;
    float strain_time_ = 1;

    // What the last finished step left to pop and grow. These hold up no later step.
    std::vector<Tile> popping_;
    std::vector<Tile> growing_;
    float flourish_time_ = 1;
};

}  // namespace cube2048
