#pragma once

#include <cmath>
#include <optional>
#include <vector>

#include "app/play/stage/attention.hpp"
#include "app/play/stage/layout.hpp"
#include "app/play/stage/moments.hpp"
#include "app/play/stage/orientation.hpp"
#include "app/play/stage/tile_animator.hpp"
#include "cube2048/position.hpp"
#include "cube2048/scramble.hpp"
#include "render/camera.hpp"

namespace cube2048 {

struct Motion {
    float speed = 1;
    /// Everything arrives at once, and nothing shakes or bursts.
    bool reduced = false;

    /// How much of an animation passes in this time.
    float scaled(float seconds) const {
        constexpr float long_enough_for_anything = 60;
        return reduced ? long_enough_for_anything : seconds * speed;
    }
};

/// Where the board is in a window.
struct Framing {
    glm::vec2 window;
    glm::vec2 centre;
    float unit = 1;

    friend bool operator==(const Framing&, const Framing&) = default;
};

/// A position on screen, with all that is moving towards it. It follows a game; it holds none.
class Stage {
public:
    /// Jumps to a position.
    void show(const Rules& rules, const Position& position);
    /// As `show`, with the tiles growing in. At the start of a Scramble, the goal tile shatters.
    void introduce(const Rules& rules, const Position& position);
    /// Cuts a shatter or a win short.
    void hurry();
    /// Keeps the goal tile aloft, raising it first if need be.
    void hold_triumph(bool holds);
    /// Follows a move or turn that led to `after`.
    void follow(const Position& after, const Events& events);
    /// Follows the undoing of a move, back to `before`.
    void follow_back(const Position& before, const Events& events);
    /// Shakes its head at a refused move, or strains against the bolts that refuse it.
    void nudge(Move refused, Hold made_in);
    /// Shows a slide or twist begun, as a drag would, until it is given nothing.
    void preview(std::optional<Move> move);

    void zoom_by(float steps);
    void scale_zoom(float factor);
    /// Call it with each frame's layout. When the board's place changes, it glides there.
    void settle_into(const Layout& layout);

    void advance(float seconds);
    bool is_moving() const;
    /// A demonstration repeats a few times and then rests. Nothing waits for it.
    bool is_demonstrating() const;
    /// How far it is through this round, from 0 to 1. It rests at 0.
    float demonstration_phase() const { return std::fmod(demonstration_rounds_, 1.F); }
    void restart_demonstration() { demonstration_rounds_ = 0; }
    bool is_shattering() const { return shatter_ && !motion.reduced; }

    float zoom() const { return zoom_; }
    const Rules& rules() const { return rules_; }
    Shape shape() const { return rules_.shape; }
    /// Where the motion is heading.
    const Position& position() const { return position_; }
    Hold hold() const { return position_.hold; }
    const std::vector<Tile>& newest_tiles() const { return newest_tiles_; }
    /// Those that refused the last move.
    const std::vector<Cell>& blamed_bolts() const { return blamed_bolts_; }
    const Moments& moments() const { return moments_; }
    const std::vector<Effect<std::uint64_t>>& gains() const { return moments_.gains; }
    const std::optional<Effect<Shatter>>& shattering() const { return shatter_; }
    /// How far a refused slide has shaken this face of the net, in halves of its side.
    glm::vec2 shake_of(Face body) const;
    /// The tiles at this instant, leaning into the slide that is aimed.
    BoardPose pose() const;

    Orientation& orientation() { return orientation_; }
    const Orientation& orientation() const { return orientation_; }
    TileAnimator& tiles() { return tiles_; }
    const TileAnimator& tiles() const { return tiles_; }

    /// On its way to the place that the layout gives it.
    Framing framing(const Layout& layout) const {
        return glided({layout.size, layout.board_centre, layout.board_unit});
    }
    /// Looks at the seen frame: the cube as it would be at rest.
    Camera resting_camera(const Layout& layout) const;
    /// Looks at the body frame, as it is turned at this instant.
    Camera camera(const Layout& layout) const;

    Attention attention;
    Motion motion;

private:
    struct Nudge {
        glm::vec2 heading;
        /// The body face that would not slide. Nothing for a twist.
        std::optional<Face> face;
    };
    void finish_shatter();
    /// Returns how long a move should wait for the cube to come round.
    float turn_to(Hold hold);
    void deal_all_but(const std::vector<Tile>& present);
    /// How far an aimed slide's tiles have gone, in cells.
    float lean() const;
    void forecast(BoardPose& pose, const Aim& aim) const;
    glm::vec2 shake() const;
    void forget_marks();
    Framing glided(Framing goal) const;

    Rules rules_;
    Position position_;
    Orientation orientation_;
    TileAnimator tiles_;
    Moments moments_;
    float zoom_ = 1;
    float demonstration_rounds_ = 0;
    /// The lean of an aim that ended in this frame, for its slide to go on from.
    float released_lean_ = 0;
    std::vector<Tile> newest_tiles_;
    std::vector<Cell> blamed_bolts_;
    std::optional<Effect<Nudge>> nudge_;
    std::optional<Effect<Shatter>> shatter_;
    std::optional<Framing> framing_;
    /// Away from the framing before.
    std::optional<Effect<Framing>> glide_;
};

}  // namespace cube2048
