#include "app/play/paint/fitting_look.hpp"

#include <array>
#include <numbers>

#include "app/play/paint/goal_look.hpp"
#include "app/play/stage/easing.hpp"

namespace cube2048 {
namespace {

constexpr float askew_angle = std::numbers::pi_v<float> / 4;

Plate block(Plate form, Colour fill, float half_side, float radius) {
    form.fill = fill;
    form.extent = glm::vec2(half_side);
    form.radius = radius;
    form.bevel = std::min(form.bevel, radius);
    return form;
}

void add_stone(std::vector<Plate>& plates, const FittingColours& colours, const Plate& form,
               float size) {
    const Patch patch = form.patch.turned(form.label_angle).scaled(size);
    const Patch foot = form.patch.moved(form.base).turned(form.label_angle).scaled(size);
    plates.push_back(
        cutout_plate(foot, Cutout::Boulder, mix(colours.stone, colours.seam, 0.75F), 0.07F));
    plates.push_back(cutout_plate(patch, Cutout::Boulder, colours.stone));
    plates.push_back(
        cutout_plate(patch, Cutout::BoulderTop, mix(colours.stone, colours.glint, 0.42F)));
    plates.push_back(
        cutout_plate(patch, Cutout::BoulderSide, mix(colours.stone, colours.seam, 0.4F)));
}

Colour deep_ice(const FittingColours& colours) { return mix(colours.ice, rgb(0x0a58a8), 0.6F); }

/// Frost creeps in from the edges, and one corner has a snowflake. All keep clear of the number.
void add_frost(std::vector<Plate>& plates, const FittingColours& colours, const Plate& form) {
    const Patch patch = form.patch.turned(form.label_angle);
    for (const float edge : {-0.72F, 0.72F}) {
        plates.push_back({patch.moved({0, edge}), colours.ice.faded(0.85F), {0.9F, 0.2F}, 0.1F});
    }
    plates.push_back(
        cutout_plate(patch.moved({0.58F, 0.62F}).scaled(-0.38F), Cutout::Glint, colours.glint));
    const Patch flake = patch.moved({-0.62F, -0.8F}).scaled(0.35F);
    plates.push_back({flake.scaled(1.15F), deep_ice(colours), {1, 1}, 1});
    for (const float turns : {0.F, 1.F, 2.F}) {
        plates.push_back(
            {flake.turned(turns * askew_angle * 4 / 3), colours.glint, {0.13F, 0.92F}, 0.13F});
    }
}

constexpr std::array<glm::vec2, 4> bolt_places{
    {{-0.72F, -0.72F}, {0.72F, -0.72F}, {-0.72F, 0.72F}, {0.72F, 0.72F}}};
constexpr float bolt_head_size = 0.33F;

void add_bolt_head(std::vector<Plate>& plates, const FittingColours& colours, const Patch& head) {
    plates.push_back(cutout_plate(head, Cutout::Hexagon, colours.seam, 0.1F));
    plates.push_back(cutout_plate(head, Cutout::Hexagon, colours.steel, -0.1F));
    plates.push_back({head.turned(askew_angle), colours.seam, {0.13F, 0.52F}, 0.1F});
}

/// Thrown outwards and up, and then falling.
Patch thrown(const Patch& tile, glm::vec2 from, float time, float height) {
    return tile.moved(from * (1 + 1.1F * time) + glm::vec2(0, height * time * (4.4F * time - 4)));
}

}  // namespace

FittingLook fitting_look(const FittingColours& colours, Fitting fitting, const Plate& form) {
    FittingLook look;
    if (fitting == Fitting::Ice) {
        look.under = {block(form, deep_ice(colours), 1.09F, 0.18F),
                      {form.patch, colours.ice, glm::vec2(1.02F), 0.12F}};
        add_frost(look.over, colours, form);
    }
    if (is_bolted(fitting)) {
        look.under = {block(form, mix(colours.steel, colours.seam, 0.52F), 1.08F, 0.2F),
                      {form.patch, colours.seam, glm::vec2(fixed_tile_share + 0.05F), 0.26F}};
        for (const glm::vec2& place : bolt_places) {
            add_bolt_head(look.over, colours, form.patch.moved(place).scaled(bolt_head_size));
        }
    }
    if (is_stone(fitting)) {
        add_stone(look.under, colours, form, is_bolted(fitting) ? fixed_tile_share : 1);
    }
    return look;
}

void add_breaking(std::vector<Plate>& plates, const FittingColours& colours, Fitting fitting,
                  const Patch& tile, float time) {
    // It gives way first, and then flies apart.
    constexpr float gives_at = 0.22F;
    const float strain = phase(time, 0, gives_at);
    const float flight = phase(time, gives_at, 1);
    const float left = 1 - flight * flight * flight;
    if (is_bolted(fitting)) {
        for (const glm::vec2& place : bolt_places) {
            add_bolt_head(plates, colours,
                          thrown(tile, place, flight, 1.5F)
                              .turned(12 * time * place.x)
                              .scaled(bolt_head_size * (1 + 0.5F * strain) * left));
        }
        return;
    }
    if (flight == 0) {
        plates.push_back({tile, colours.ice.faded(0.7F), glm::vec2(1.06F), 0.16F});
        for (const float angle : {0.3F, 1.9F}) {
            add_seam(plates, tile.turned(angle), deep_ice(colours), 0.13F, ease_out(strain));
            add_seam(plates, tile.turned(angle), colours.glint, 0.06F, ease_out(strain));
        }
        return;
    }
    constexpr int splinters = 9;
    for (int i = 0; i < splinters; ++i) {
        const float angle = 8 * askew_angle * static_cast<float>(i) / splinters;
        const Patch splinter =
            thrown(tile, glm::vec2(std::cos(angle), std::sin(angle)) * 0.8F, flight, 0.5F)
                .turned(angle + 4 * flight)
                .scaled((i % 2 == 0 ? 0.42F : 0.28F) * left);
        plates.push_back(cutout_plate(splinter, Cutout::Splinter, deep_ice(colours), 0.1F));
        plates.push_back(cutout_plate(splinter, Cutout::Splinter,
                                      i % 3 == 0 ? colours.glint : colours.ice, -0.04F));
    }
}

}  // namespace cube2048
