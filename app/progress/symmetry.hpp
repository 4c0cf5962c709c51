#pragma once

#include "cube2048/rules.hpp"

namespace cube2048::progress {

/// The rotations of a board, each with its mirror image. The first changes nothing.
int symmetry_count(Shape shape);
Cell image_of(Shape shape, int symmetry, Cell cell);

}  // namespace cube2048::progress
