#include "app/play/paint/fitting_look.hpp"

#include <numbers>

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

/// A lump, with a lit side and two pits.
void add_stone(std::vector<Plate>& plates, const FittingColours& colours, const Plate& form,
               float size) {
    const Patch patch = form.patch.turned(form.label_angle).scaled(size);
    const Colour shade = colours.stone.shaded(0.62F);
    plates.push_back({patch, colours.seam, {1.02F, 1.02F}, 0.72F});
    plates.push_back({patch, shade, {0.95F, 0.95F}, 0.66F});
    plates.push_back(
        {patch.moved({-0.05F, -0.11F}).turned(-0.14F), colours.stone, {0.84F, 0.76F}, 0.56F});
    plates.push_back({patch.moved({-0.27F, -0.45F}).turned(-0.4F),
                      mix(colours.stone, colours.glint, 0.3F),
                      {0.34F, 0.15F},
                      0.15F});
    plates.push_back({patch.moved({0.36F, 0.08F}), shade, {0.14F, 0.12F}, 0.12F});
    plates.push_back({patch.moved({0.02F, 0.35F}), shade, {0.09F, 0.08F}, 0.08F});
}

/// Icicles hang from the top, and one corner glints. Both keep clear of the number.
void add_frost(std::vector<Plate>& plates, const FittingColours& colours, const Plate& form) {
    const Patch patch = form.patch.turned(form.label_angle);
    plates.push_back({patch, colours.ice.faded(0.2F), glm::vec2(fixed_tile_share), 0.2F});
    for (const glm::vec2& icicle :
         {glm::vec2(-0.56F, 0.2F), {-0.12F, 0.14F}, {0.24F, 0.19F}, {0.6F, 0.13F}}) {
        const Patch tip = patch.moved({icicle.x, -0.76F}).turned(askew_angle);
        plates.push_back({tip, colours.ice.shaded(0.7F), glm::vec2(icicle.y + 0.05F), 0.03F});
        plates.push_back({tip, colours.glint, glm::vec2(icicle.y), 0.03F});
    }
    plates.push_back({patch.moved({0, -0.9F}), colours.glint, {1.02F, 0.14F}, 0.1F});
    plates.push_back(
        {patch.moved({0.72F, 0.72F}).turned(-askew_angle), colours.glint, {0.3F, 0.05F}, 0.05F});
}

/// A slotted head at each corner.
void add_bolt_heads(std::vector<Plate>& plates, const FittingColours& colours, const Plate& form) {
    for (const glm::vec2& corner : {glm::vec2(-1, -1), {1, -1}, {-1, 1}, {1, 1}}) {
        const Patch head = form.patch.moved(corner * 0.74F).scaled(0.3F);
        plates.push_back({head, colours.seam, {1, 1}, 1});
        plates.push_back({head, colours.steel, {0.76F, 0.76F}, 0.76F});
        plates.push_back(
            {head.turned(askew_angle * corner.x * corner.y), colours.seam, {0.14F, 0.8F}, 0.05F});
    }
}

}  // namespace

FittingLook fitting_look(const FittingColours& colours, Fitting fitting, const Plate& form) {
    FittingLook look;
    if (fitting == Fitting::Ice) {
        look.under = {
            block(form, colours.ice, 1.04F, 0.12F),
            {form.patch, colours.ice.shaded(0.55F), glm::vec2(fixed_tile_share + 0.04F), 0.24F}};
        add_frost(look.over, colours, form);
    }
    if (is_bolted(fitting)) {
        look.under = {block(form, colours.steel.shaded(0.72F), 1.04F, 0.2F),
                      {form.patch, colours.seam, glm::vec2(fixed_tile_share + 0.05F), 0.26F}};
        add_bolt_heads(look.over, colours, form);
    }
    if (is_stone(fitting)) {
        add_stone(look.under, colours, form, is_bolted(fitting) ? fixed_tile_share : 1);
    }
    return look;
}

}  // namespace cube2048
