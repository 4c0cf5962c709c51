#pragma once

#include <optional>
#include <vector>

#include "app/play/stage/layout.hpp"
#include "app/play/stage/orientation.hpp"
#include "app/play/stage/tile_animator.hpp"
#include "cube2048/position.hpp"
#include "render/camera.hpp"

namespace cube2048 {

/// Some turns and then, perhaps, a move named in the hold that they reach.
struct Suggestion {
    std::vector<Move> turns;
    std::optional<Move> move;

    friend bool operator==(const Suggestion&, const Suggestion&) = default;
};

/// What the player is pointing at, or is being pointed to.
struct Attention {
    std::optional<Cell> hovered;
    std::optional<Direction> hovered_button;
    /// From 0 at the top or left.
    std::optional<int> held_layer;
    std::optional<Suggestion> suggestion;
    bool slide_buttons = true;

    friend bool operator==(const Attention&, const Attention&) = default;
};

struct Motion {
    float speed = 1;
    /// Everything arrives at once, and nothing shakes or bursts.
    bool reduced = false;
};

/// Something that plays out beside the moves, with `time` running from 0 to 1.
template <typename Subject>
struct Effect {
    Subject subject;
    float time = 0;
};

/// A position on screen, with all that is moving towards it. It follows a game; it holds none.
class Stage {
public:
    /// Jumps to a position.
    void show(Shape shape, const Position& position);
    /// As `show`, with the tiles growing in.
    void introduce(Shape shape, const Position& position);
    /// Follows a move or turn that led to `after`.
    void follow(const Position& after, const Events& events);
    /// Follows the undoing of a move, back to `before`.
    void follow_back(const Position& before, const Events& events);
    /// Shakes its head at a refused move.
    void nudge(Move refused);
    void zoom_by(float steps);

    void advance(float seconds);
    bool is_moving() const;

    float zoom() const { return zoom_; }
    Shape shape() const { return shape_; }
    /// Where the motion is heading.
    const Position& position() const { return position_; }
    Hold hold() const { return position_.hold; }
    const std::vector<Tile>& newest_tiles() const { return newest_tiles_; }
    const std::optional<Effect<Tile>>& celebration() const { return celebration_; }
    const std::vector<Effect<std::uint64_t>>& gains() const { return gains_; }

    Orientation& orientation() { return orientation_; }
    const Orientation& orientation() const { return orientation_; }
    TileAnimator& tiles() { return tiles_; }
    const TileAnimator& tiles() const { return tiles_; }

    /// Looks at the seen frame: the cube as it would be at rest.
    Camera resting_camera(const Layout& layout) const;
    /// Looks at the body frame, as it is turned at this instant.
    Camera camera(const Layout& layout) const;

    Attention attention;
    Motion motion;

private:
    /// Returns how long a move should wait for the cube to come round.
    float turn_to(Hold hold);

    Shape shape_;
    Position position_;
    Orientation orientation_;
    TileAnimator tiles_;
    float zoom_ = 1;
    std::vector<Tile> newest_tiles_;
    std::optional<Effect<glm::vec2>> nudge_;
    std::optional<Effect<Tile>> celebration_;
    std::vector<Effect<std::uint64_t>> gains_;
};

}  // namespace cube2048
