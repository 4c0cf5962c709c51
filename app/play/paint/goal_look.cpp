#include "app/play/paint/goal_look.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

namespace cube2048 {
namespace {

Plate vein(const Patch& patch, glm::vec2 from, glm::vec2 to, float width, Colour colour) {
    const glm::vec2 run = to - from;
    return {.patch = patch.moved((from + to) / 2.F).turned(std::atan2(run.y, run.x)),
            .fill = colour,
            .extent = glm::vec2(glm::length(run) + width, width) / 2.F,
            .radius = width / 2};
}

}  // namespace

Colour dark_gold(const Theme& theme) { return mix(theme.goal.ink, rgb(0x6b3500), 0.55F); }

void add_shard(std::vector<Plate>& plates, const Theme& theme, Plate tile, Cutout shard) {
    const auto placed = [&](glm::vec2 shift) {
        return tile.patch.moved(shift).turned(tile.label_angle).stretched(tile.extent);
    };
    const bool is_raised = tile.bevel > 0;
    // In the net its foot is a dark line all round, so that the break shows on any ground.
    plates.push_back(
        cutout_plate(placed(tile.base), shard, dark_gold(theme), is_raised ? 0.02F : 0.07F));
    plates.push_back(cutout_plate(placed({}), shard, theme.goal.ink, is_raised ? 0.02F : 0));
    if (is_raised) {
        plates.push_back(
            cutout_plate(placed({}), shard, mix(tile.fill, theme.goal.fill, 0.5F), -0.05F));
    }
    plates.push_back(
        cutout_plate(placed(tile.light * -0.02F), shard, tile.fill, is_raised ? -0.075F : -0.09F));
    // The number sits low, away from the break.
    plates.push_back({.patch = tile.patch.turned(tile.label_angle).moved({-0.03F, 0.09F}),
                      .fill = tile.fill.faded(0),
                      .extent = {1, 0.6F},
                      .label = tile.label,
                      .label_size = tile.label_size * 0.92F,
                      .ink = tile.ink});
}

void add_seam(std::vector<Plate>& plates, const Patch& tile, Colour gold, float width,
              float share) {
    const std::vector<glm::vec2> crack = crack_line();
    const float reach = share * static_cast<float>(crack.size() - 1);
    for (std::size_t i = 0; static_cast<float>(i) < reach; ++i) {
        const float part = std::min(reach - static_cast<float>(i), 1.F);
        plates.push_back(vein(tile, crack[i], glm::mix(crack[i], crack[i + 1], part), width, gold));
    }
}

void add_goal(std::vector<Plate>& plates, const Theme& theme, Plate tile) {
    const Colour gold = theme.goal.ink;
    Plate rim = tile;
    rim.fill = mix(gold, rgb(0xff9d00), 0.25F);
    rim.label = {};
    plates.push_back(rim);

    const float rim_width = tile.bevel > 0 ? 0.085F : 0.12F;
    tile.extent -= rim_width;
    tile.radius -= 0.7F * rim_width;
    tile.base = {};
    tile.light *= -0.5F;
    tile.label_size *= 1 - rim_width;
    plates.push_back(tile);

    // The seams where it was mended stop short of the number.
    const Patch upright = tile.patch.turned(tile.label_angle).scaled(0.95F);
    const std::vector<glm::vec2> crack = crack_line();
    for (const auto& [from, to] : {std::pair{crack[0], crack[1]},
                                   {crack[1], crack[2]},
                                   {crack[4], crack[5]},
                                   {crack[5], crack[6]},
                                   {crack[1], {-0.44F, -0.74F}},
                                   {{-0.44F, -0.74F}, {-0.6F, -0.98F}},
                                   {crack[4], {0.52F, 0.66F}},
                                   {{0.52F, 0.66F}, {0.98F, 0.56F}}}) {
        plates.push_back(vein(upright, from, to, 0.042F, rim.fill));
    }
}

}  // namespace cube2048
