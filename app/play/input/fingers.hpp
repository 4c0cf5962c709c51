#pragma once

#include <vector>

#include "app/play/input/gestures.hpp"

namespace cube2048 {

/// The fingers on the board. One makes gestures. A second calls that off, and the two zoom; no
/// move is made then until all have lifted.
class Fingers {
public:
    Fingers(Gestures& gestures, Stage& stage) : gestures_(gestures), stage_(stage) {}

    Intent take(const TouchEvent& event);
    bool is_touching() const { return !down_.empty(); }
    /// For when the fingers' ends will not arrive.
    void forget() { down_.clear(); }

private:
    /// Between the first two.
    float spread() const;

    Gestures& gestures_;
    Stage& stage_;
    /// The latest event of each, in the order that they landed.
    std::vector<TouchEvent> down_;
};

}  // namespace cube2048
