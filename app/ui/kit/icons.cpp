#include "app/ui/kit/icons.hpp"

#include <cmath>

namespace cube2048 {
namespace {

/// Points on a square from -1 to 1.
using Path = std::vector<glm::vec2>;

Path arc(glm::vec2 centre, float radius, float from, float to) {
    constexpr int segments = 12;
    Path path;
    for (int i = 0; i <= segments; ++i) {
        const float angle = std::lerp(from, to, static_cast<float>(i) / segments);
        path.push_back(centre + radius * glm::vec2(std::cos(angle), std::sin(angle)));
    }
    return path;
}

/// It starts in the middle of a side, so that every corner is joined.
Path box(glm::vec2 min, glm::vec2 max) {
    const glm::vec2 start((min.x + max.x) / 2, min.y);
    return {start, {max.x, min.y}, max, {min.x, max.y}, min, start};
}

Path ring(glm::vec2 centre, float radius) { return arc(centre, radius, 0, 6.4F); }

/// The icons of screens, and of what is done with a game.
std::vector<Path> place_strokes_of(Icon icon) {
    // clang-format off
    switch (icon) {
        case Icon::Restart:
            return {arc({0, 0.05}, 0.8F, -2.5F, 2.9F), {{-0.85, -0.95}, {-0.78, -0.3}, {-0.15, -0.36}}};
        case Icon::Map:
            return {{{0, -0.72}, {0.32, -0.6}, {0.95, -0.85}, {0.95, 0.6}, {0.32, 0.85}, {-0.32, 0.6},
                     {-0.95, 0.85}, {-0.95, -0.6}, {-0.32, -0.85}, {0, -0.72}},
                    {{-0.32, -0.85}, {-0.32, 0.6}}, {{0.32, -0.6}, {0.32, 0.85}}};
        case Icon::Calendar:
            return {box({-0.85, -0.7}, {0.85, 0.88}), {{-0.85, -0.15}, {0.85, -0.15}},
                    {{-0.42, -1.05}, {-0.42, -0.6}}, {{0.42, -1.05}, {0.42, -0.6}}};
        case Icon::Grid:
            return {box({-0.85, -0.85}, {-0.22, -0.22}), box({0.22, -0.85}, {0.85, -0.22}),
                    box({-0.85, 0.22}, {-0.22, 0.85}), box({0.22, 0.22}, {0.85, 0.85})};
        case Icon::List:
            return {{{-0.95, -0.65}, {-0.62, -0.65}}, {{-0.95, 0}, {-0.62, 0}}, {{-0.95, 0.65}, {-0.62, 0.65}},
                    {{-0.3, -0.65}, {0.95, -0.65}}, {{-0.3, 0}, {0.95, 0}}, {{-0.3, 0.65}, {0.95, 0.65}}};
        case Icon::Chart:
            return {{{-0.9, -0.9}, {-0.9, 0.85}, {0.95, 0.85}}, {{-0.5, 0.35}, {-0.1, -0.2}, {0.3, 0.1}, {0.9, -0.65}}};
        case Icon::Sliders:
            return {{{-0.95, -0.48}, {0.1, -0.48}}, ring({0.48, -0.48}, 0.34F), {{-0.1, 0.48}, {0.95, 0.48}},
                    ring({-0.48, 0.48}, 0.34F)};
        case Icon::Share:
            return {{{-0.8, 0.05}, {-0.8, 0.88}, {0.8, 0.88}, {0.8, 0.05}}, {{0, 0.4}, {0, -0.85}},
                    {{-0.48, -0.42}, {0, -0.9}, {0.48, -0.42}}};
        case Icon::Copy: return {box({-0.3, -0.3}, {0.88, 0.88}), {{-0.85, 0.4}, {-0.85, -0.85}, {0.4, -0.85}}};
        case Icon::File:
            return {{{0, 0.92}, {-0.7, 0.92}, {-0.7, -0.92}, {0.15, -0.92}, {0.7, -0.35}, {0.7, 0.92}, {0, 0.92}},
                    {{-0.32, 0.3}, {0.32, 0.3}}};
        case Icon::Magnifier: return {ring({-0.2, -0.2}, 0.66F), {{0.3, 0.3}, {0.92, 0.92}}};
        case Icon::Keyboard:
            return {box({-1, -0.68}, {1, 0.68}), {{-0.5, 0.25}, {0.5, 0.25}}, {{-0.62, -0.22}, {-0.36, -0.22}},
                    {{-0.13, -0.22}, {0.13, -0.22}}, {{0.36, -0.22}, {0.62, -0.22}}};
        case Icon::Speech:
            return {{{0, -0.75}, {0.92, -0.75}, {0.92, 0.45}, {0, 0.45}, {-0.5, 0.9}, {-0.5, 0.45},
                     {-0.92, 0.45}, {-0.92, -0.75}, {0, -0.75}}};
        case Icon::Note:
            return {ring({-0.3, 0.52}, 0.38F), {{0.08, 0.52}, {0.08, -0.92}, {0.76, -0.5}}};
        case Icon::Spanner: return {arc({0.38, -0.38}, 0.5F, -0.1F, 4.8F), {{0.05, -0.05}, {-0.88, 0.88}}};
        case Icon::Power: return {arc({0, 0.08}, 0.8F, -0.95F, 4.09F), {{0, -1}, {0, 0}}};
        case Icon::More: return {ring({-0.75, 0}, 0.1F), ring({0, 0}, 0.1F), ring({0.75, 0}, 0.1F)};
        default: return {};
    }
    // clang-format on
}

std::vector<Path> strokes_of(Icon icon) {
    switch (icon) {
        case Icon::Home:
            return {{{-0.95, 0}, {0, -0.9}, {0.95, 0}},
                    {{-0.62, -0.2}, {-0.62, 0.85}, {0.62, 0.85}, {0.62, -0.2}}};
        case Icon::Close: return {{{-0.7, -0.7}, {0.7, 0.7}}, {{-0.7, 0.7}, {0.7, -0.7}}};
        case Icon::Undo:
        case Icon::Redo: {
            Path hook = arc({0.25, 0.25}, 0.6F, -1.57F, 1.57F);
            hook.insert(hook.begin(), {-0.85, -0.35});
            hook.emplace_back(-0.35, 0.85);
            return {hook, {{-0.35, -0.9}, {-0.9, -0.35}, {-0.35, 0.2}}};
        }
        case Icon::Bulb: {
            Path glass = arc({0, -0.3}, 0.68F, 2.3F, 7.12F);
            glass.insert(glass.begin(), {-0.3, 0.6});
            glass.emplace_back(0.3, 0.6);
            return {glass, {{-0.32, 0.95}, {0.32, 0.95}}};
        }
        case Icon::Pause: return {{{-0.4, -0.8}, {-0.4, 0.8}}, {{0.4, -0.8}, {0.4, 0.8}}};
        case Icon::Menu:
            return {{{-0.85, -0.65}, {0.85, -0.65}},
                    {{-0.85, 0}, {0.85, 0}},
                    {{-0.85, 0.65}, {0.85, 0.65}}};
        case Icon::Previous:
        case Icon::Next: return {{{0.35, -0.7}, {-0.35, 0}, {0.35, 0.7}}};
        case Icon::First:
        case Icon::Last:
            return {{{0.65, -0.7}, {-0.05, 0}, {0.65, 0.7}}, {{-0.6, -0.75}, {-0.6, 0.75}}};
        case Icon::Lock:
            return {arc({0, -0.3}, 0.45F, 2.7F, 6.72F),
                    {{0, -0.1}, {0.7, -0.1}, {0.7, 0.85}, {-0.7, 0.85}, {-0.7, -0.1}, {0, -0.1}}};
        case Icon::Eye:
            return {arc({0, 0.55}, 1.2F, -2.67F, -0.47F), arc({0, -0.55}, 1.2F, 0.47F, 2.67F),
                    arc({0, 0}, 0.2F, 0, 6.9F)};
        case Icon::Tick: return {{{-0.75, 0.05}, {-0.25, 0.55}, {0.75, -0.55}}};
        default: return place_strokes_of(icon);
    }
}

}  // namespace

void draw_icon(const Pen& pen, Icon icon, glm::vec2 centre, float radius, Colour colour) {
    const bool mirrored = icon == Icon::Redo || icon == Icon::Next || icon == Icon::Last;
    const auto placed = [&](Path path) {
        for (glm::vec2& point : path) {
            point = centre + point * glm::vec2(mirrored ? -radius : radius, radius);
        }
        return path;
    };
    if (icon == Icon::Play) {
        pen.polygon(placed({{-0.6, -0.85}, {0.85, 0}, {-0.6, 0.85}}), colour);
    }
    for (const Path& path : strokes_of(icon)) {
        pen.line(placed(path), colour, radius * (icon == Icon::Pause ? 0.42F : 0.26F));
    }
}

}  // namespace cube2048
