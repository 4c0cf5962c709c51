#pragma once

#include "app/play/paint/painting.hpp"

// Each body face has a mark of its own, the same on the cube and in the net.
namespace cube2048 {

/// Lays a face's mark over a patch of this ground. It spans -1 to 1, and looks the same any way up.
void lay_face_mark(Painting& painting, const Patch& patch, Face body, Colour ink, Colour ground);
/// The same, raised over the tiles where four cells meet, if no empty cell of the face shows it.
void raise_marks_of_full_face(Painting& painting, const Patch& face, Face body);

}  // namespace cube2048
