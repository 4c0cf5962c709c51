#pragma once

#include "app/ui/kit/ui.hpp"

namespace cube2048 {

/// How a panel comes and goes. Only the drawing moves: its controls are in place from the start.
struct PanelMotion {
    /// Where it comes from, in pixels from its place.
    glm::vec2 from;
    /// The game was in full view before it.
    bool brings_veil = false;
    /// From 0 to 1.
    float time = 1;

    void advance(float seconds);
    bool is_moving() const { return time < 1; }
    glm::vec2 offset() const;
    float opacity() const;
};

/// What is left of a card that has closed over the game, as it goes back to where it came from.
struct Departure {
    Rect card;
    PanelMotion motion;

    void draw(const Ui& ui) const;
};

/// Dims the game behind a card.
void draw_veil(const Ui& ui, float opacity);
void draw_card(const Ui& ui, Rect card, float opacity = 1);

}  // namespace cube2048
