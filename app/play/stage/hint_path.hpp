#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "app/play/stage/layout.hpp"
#include "app/play/stage/stage.hpp"

namespace cube2048 {

/// The line that a hint is drawn along. A finger that traces it makes the hint's move, or the
/// first turn that the move needs.
struct HintPath {
    enum class Kind : std::uint8_t { NetSwipe, FlatSwipe, Twist, Turn };

    Kind kind = Kind::NetSwipe;
    /// Its first axis points the way to go. On a face, it spans -1 to 1 from edge to edge.
    Patch lane;
    float from = 0;
    float to = 0;

    glm::vec2 at(float along) const { return lane.moved({along, 0}).pixel(); }
    glm::vec2 start() const { return at(from); }
    glm::vec2 end() const { return at(to); }
};

/// The slide of every face and every twist, as a hint would suggest it from this hold.
std::vector<Suggestion> every_suggestion(Shape shape, Hold hold);

/// The slide of a cube that makes the most merges, on the front face if no other does better.
Suggestion merging_slide(const Rules& rules, const Position& position);

/// Nothing if no drag makes it: with no net, the front face is slid by its edge arrows.
std::optional<HintPath> hint_path(const Stage& stage, const Layout& layout,
                                  const Suggestion& suggestion);

}  // namespace cube2048
