#include "app/play/paint/face_look.hpp"

#include <vector>

#include "app/play/stage/space.hpp"

namespace cube2048 {

namespace {

/// `BoardWords::mark_of` names these.
void add_mark(std::vector<Plate>& plates, const Patch& patch, Face body, Colour ink,
              Colour ground) {
    const auto add = [&](const Patch& place, Colour colour, glm::vec2 extent, float radius) {
        plates.push_back({place, colour, extent, radius});
    };
    switch (body) {
        case Face::Up: return add(patch.turned(quarter_turn / 2), ink, {0.78F, 0.78F}, 0.12F);
        case Face::Right:
            add(patch, ink, {1, 0.27F}, 0.14F);
            return add(patch, ink, {0.27F, 1}, 0.14F);
        case Face::Front: return add(patch, ink, {0.72F, 0.72F}, 0.72F);
        case Face::Down:
            add(patch, ink, {0.86F, 0.86F}, 0.12F);
            return add(patch, ground, {0.46F, 0.46F}, 0.05F);
        case Face::Left:
            add(patch, ink, {1, 1}, 1);
            return add(patch, ground, {0.58F, 0.58F}, 0.58F);
        case Face::Back: break;
    }
    const Patch askew = patch.turned(quarter_turn / 2);
    add(askew, ink, {1.1F, 0.22F}, 0.14F);
    add(askew, ink, {0.22F, 1.1F}, 0.14F);
}

FaceColours with_mark(Colour frame, Colour socket, Colour tint) {
    // A mark must never be taken for a number.
    constexpr float most_contrast = 1.65F;
    Colour mark = mix(tint, socket, 0.25F);
    while (contrast(mark, socket) > most_contrast) {
        mark = mix(mark, socket, 0.15F);
    }
    return {frame, socket, mark, tint};
}

}  // namespace

FaceColours face_colours(const Theme& theme, Face body) {
    const Colour tint = theme.face_tints[static_cast<int>(body)];
    return with_mark(mix(theme.piece, tint, theme.frame_glaze),
                     mix(theme.socket, tint, theme.socket_glaze), tint);
}

FaceColours net_colours(const Theme& theme, Face body) {
    const Colour tint = theme.face_tints[static_cast<int>(body)];
    return with_mark(mix(theme.net_frame, tint, 0.5F), mix(theme.net_socket, tint, 0.1F), tint);
}

void lay_face_mark(Painting& painting, const Patch& patch, Face body, Colour ink, Colour ground) {
    add_mark(painting.tiers.back().ground, patch, body, ink, ground);
}

void raise_marks_of_full_face(Painting& painting, const Patch& face, Face body) {
    const Shape shape = painting.stage.shape();
    for (int i = 0; i < shape.face_cells(); ++i) {
        if (!is_filled(painting.pose.before, shape.cell({body, i / shape.size, i % shape.size}))) {
            return;
        }
    }
    const FaceColours& colours = painting.colours(body);
    const float cell = 2 / static_cast<float>(shape.size);
    for (const float corner : {cell - 1, 1 - cell}) {
        const Patch stud = face.moved(glm::vec2(corner)).scaled(cell * 0.16F);
        painting.raise({stud, colours.frame, {1, 1}, 1});
        add_mark(painting.relief(), stud.scaled(0.68F), body, colours.tint, colours.frame);
    }
}

}  // namespace cube2048
