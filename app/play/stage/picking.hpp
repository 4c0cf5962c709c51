#pragma once

#include <optional>

#include "app/play/stage/layout.hpp"
#include "app/play/stage/stage.hpp"

/// Where things are on screen, and which of them is at a pixel.
namespace cube2048 {

/// A face of the board, spanning -1 to 1 along its own rows and columns.
Patch face_patch(const Camera& camera, Face face);

/// A body face in the net, likewise.
Patch net_face_patch(const Stage& stage, const Layout& layout, Face body);

/// One cell of a face's patch, spanning -1 to 1.
Patch cell_patch(const Patch& face, Shape shape, Cell cell);

/// Where a body cell shows, its numbers upright: on the cube if its face is in sight, and in the
/// net.
std::vector<Patch> cell_views(const Stage& stage, const Layout& layout, Cell cell);

bool faces_the_eye(const Camera& camera, Face face);

/// Whether a tap on an arrow slides. A chosen tile takes all taps.
bool offers_arrows(const Stage& stage);
/// The net has its own pad of arrows, and a finger swipes a flat board itself.
bool has_slide_buttons(const Stage& stage, const Layout& layout);

/// The button at one edge of the front face. Its first axis points the way that it slides.
Patch slide_button_patch(const Stage& stage, const Layout& layout, Direction direction);
inline constexpr glm::vec2 slide_button_extent{1, 2.3F};

Cell cell_at(Shape shape, const CubeHit& hit);

/// A body cell, on the board or in the net.
std::optional<Cell> pick_cell(const Stage& stage, const Layout& layout, glm::vec2 pixel);
/// Where a drag takes hold of the cube. One that just misses its edge still does.
std::optional<CubeHit> pick_grip(const Stage& stage, const Layout& layout, glm::vec2 pixel);
/// The arrow of the thumb pad that is nearest, if the pixel is on the pad.
std::optional<Direction> pick_pad_arrow(const Layout& layout, glm::vec2 pixel);
/// A seen face.
std::optional<Face> pick_net_face(const Layout& layout, glm::vec2 pixel);
std::optional<Direction> pick_slide_button(const Stage& stage, const Layout& layout,
                                           glm::vec2 pixel);

}  // namespace cube2048
