#pragma once

#include <string>
#include <vector>

#include "app/progress/medal.hpp"
#include "app/ui/kit/ui.hpp"

/// What shows a value and takes no input.
namespace cube2048 {

void meter(const Ui& ui, Rect rect, float share, Colour colour);

/// A caption over a figure, on a card.
void figure_card(const Ui& ui, Rect rect, const std::string& caption, const std::string& figure,
                 Colour card);
/// Where such a card has its figure.
Rect figure_room(const Ui& ui, Rect card);
/// In full if it fits such a card, and otherwise rounded: 1.2M.
std::string fitted_number(const Ui& ui, Rect card, std::uint64_t value);

struct Figure {
    std::string caption;
    std::string value;
};

/// Cards side by side, each as wide as its share of the text needs.
void figure_row(const Ui& ui, Rect row, const std::vector<Figure>& figures);

/// The mark of something solved.
void draw_tick(const Ui& ui, glm::vec2 centre, float radius);
/// One that is not earned is hollow.
void draw_star(const Ui& ui, glm::vec2 centre, float radius, bool is_earned, Colour ground);
/// Three in a row, as large as fit.
void draw_stars(const Ui& ui, Rect rect, std::uint32_t earned, Colour ground);
std::string stars_text(const Translator& tr, std::uint32_t earned);
/// Medals differ in their mark as well as their colour. None is an empty ring.
void draw_medal(const Ui& ui, glm::vec2 centre, float radius, progress::Medal medal);

}  // namespace cube2048
