#pragma once

#include <vector>

#include "cube2048/position.hpp"

namespace cube2048::puzzles {

/// A puzzle's tiles in every rotation and reflection of its board.
class Likeness {
public:
    explicit Likeness(const Rules& rules);

    /// Whether some rotation or reflection, with the goals scaled to match, leaves the two puzzles
    /// at most one tile apart: one moved, changed, added or removed.
    bool is_near(const Likeness& other) const;

private:
    Rules rules_;
    std::vector<std::vector<Tile>> images_;
};

}  // namespace cube2048::puzzles
