#include <algorithm>

#include "app/play/paint/painting.hpp"
#include "app/play/stage/easing.hpp"
#include "app/play/stage/picking.hpp"
#include "app/play/stage/space.hpp"

namespace cube2048 {

/// A burst of small tiles from the new top tile, larger for a larger one.
void paint_celebration(Painting& painting, const Effect<Tile>& celebration) {
    constexpr float merge_lands_at = 0.1F;
    const float time = (celebration.time - merge_lands_at) / (1 - merge_lands_at);
    if (time <= 0) {
        return;
    }
    const Shape shape = painting.stage.shape();
    const Tile tile = celebration.subject;
    const Camera camera = painting.stage.camera(painting.layout);
    const glm::vec2 origin = face_patch(camera, shape.place(tile.cell).face)
                                 .moved(cell_offset(shape, tile.cell))
                                 .pixel();
    const int grandeur = std::min<int>(tile.rank, 12);
    for (int i = 0; i < 4 * grandeur; ++i) {
        const auto chance = [&](int salt) {
            return static_cast<float>(draw(tile.rank, 3 * i + salt) % 1000) / 1000;
        };
        constexpr float golden_angle = 2.39996F;
        const float angle = static_cast<float>(i) * golden_angle;
        const float reach = 0.2F + (0.1F + 0.09F * static_cast<float>(grandeur)) *
                                       (0.4F + 0.6F * chance(0)) * ease_out(time);
        const glm::vec2 offset =
            glm::vec2(std::cos(angle), std::sin(angle)) * reach + glm::vec2(0, 0.3F * time * time);
        const float size = (0.018F + 0.02F * chance(1)) * (1 - time * time * time);
        const int rank = i % 2 == 0 ? tile.rank : 1 + i % tile.rank;
        painting.raise(
            {.patch = Patch::on_screen(origin + offset * camera.unit(), size * camera.unit())
                          .turned(time * 9 * (chance(2) - 0.5F)),
             .fill = painting.theme.tile(rank).fill,
             .radius = 0.4F});
    }
}

}  // namespace cube2048
