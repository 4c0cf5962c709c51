#include "render/scenery.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <numbers>

namespace cube2048 {
namespace {

/// What a ridge repeats, at widths and heights that vary.
enum class Motif : std::uint8_t { Swell, Dune, Puff, Wave, Twins, Mesa, Peak, Works, Pine };

struct Ridge {
    Motif motif;
    /// In the backdrop's units.
    float width;
    float height;
};

constexpr std::array<std::array<Ridge, 3>, landscape_count> skylines{{
    {{{Motif::Swell, 2.3F, 0.85F}, {Motif::Swell, 2.9F, 0.5F}, {Motif::Swell, 5, 0.2F}}},
    {{{Motif::Dune, 2.2F, 0.8F}, {Motif::Dune, 3, 0.52F}, {Motif::Dune, 4.6F, 0.24F}}},
    {{{Motif::Twins, 2, 0.95F}, {Motif::Wave, 0.5F, 0.09F}, {Motif::Wave, 0.8F, 0.12F}}},
    {{{Motif::Mesa, 1.4F, 1.1F}, {Motif::Mesa, 2.3F, 0.62F}, {Motif::Swell, 4, 0.12F}}},
    {{{Motif::Peak, 1.6F, 1.35F}, {Motif::Peak, 1.5F, 0.66F}, {Motif::Dune, 4, 0.16F}}},
    {{{Motif::Works, 1.3F, 1.25F}, {Motif::Works, 1.9F, 0.7F}, {Motif::Mesa, 5, 0.08F}}},
    {{{Motif::Swell, 2.6F, 0.95F}, {Motif::Pine, 0.4F, 0.8F}, {Motif::Swell, 4, 0.16F}}},
    {{{Motif::Peak, 2.1F, 1.45F}, {Motif::Puff, 0.75F, 0.3F}, {Motif::Puff, 1.15F, 0.26F}}},
}};

/// Where each ridge stands, below the focus.
constexpr std::array ridge_feet{0.5F, 0.82F, 1.04F};
constexpr float half_turn = std::numbers::pi_v<float>;

using Line = std::vector<glm::vec2>;

Line curve(float (*height)(float)) {
    constexpr int steps = 14;
    Line line;
    for (int step = 0; step < steps; ++step) {
        // Closer together at the ends, where a round shape is steep.
        const float x = 0.5F - 0.5F * std::cos(half_turn * static_cast<float>(step) / steps);
        line.emplace_back(x, height(x));
    }
    return line;
}

/// Across and up, each from 0 to 1. The next one's first point ends it.
Line line_of(Motif motif) {
    // clang-format off
    switch (motif) {
        case Motif::Swell: return curve([](float x) { return std::pow(std::sin(half_turn * x), 2.F); });
        case Motif::Dune:
            return curve([](float x) { return std::pow(x < 0.61F ? x / 0.61F : (1 - x) / 0.39F, 1.5F); });
        case Motif::Puff: return curve([](float x) { return 2 * std::sqrt(x * (1 - x)); });
        case Motif::Wave: return curve([](float x) { return std::pow(2 * x - 1, 2.F); });
        case Motif::Twins:
            return {{0, 0}, {0.14, 0}, {0.24, 0.7}, {0.29, 0.95}, {0.33, 1}, {0.37, 0.92}, {0.47, 0.34},
                    {0.56, 0.72}, {0.6, 0.78}, {0.64, 0.72}, {0.76, 0}};
        case Motif::Mesa:
            return {{0, 0}, {0.18, 0.26}, {0.24, 0.94}, {0.28, 1}, {0.62, 1}, {0.66, 0.7}, {0.76, 0.66},
                    {0.8, 0.24}};
        case Motif::Peak: return {{0, 0}, {0.26, 0.6}, {0.33, 0.53}, {0.52, 1}, {0.74, 0.42}, {0.8, 0.46}};
        case Motif::Works:
            return {{0, 0.2}, {0.16, 0.42}, {0.165, 0.26}, {0.32, 0.42}, {0.325, 0.26}, {0.44, 0.26},
                    {0.46, 1}, {0.54, 1}, {0.56, 0.5}, {0.68, 0.5}, {0.685, 0.74}, {0.88, 0.74},
                    {0.885, 0.2}};
        case Motif::Pine:
            return {{0, 0.1}, {0.28, 0.42}, {0.3, 0.6}, {0.5, 1}, {0.7, 0.6}, {0.72, 0.42}};
    }
    // clang-format on
    return {};
}

/// From 0 to 1, and the same on every platform.
float scatter(int index, int salt) {
    std::uint32_t bits = static_cast<std::uint32_t>(index * 31 + salt * 1009 + 7) * 0x9e3779b1U;
    bits = (bits ^ bits >> 15) * 0x85ebca6bU;
    return static_cast<float>((bits ^ bits >> 13) % 1024) / 1024;
}

class Landscaper {
public:
    Landscaper(const Backdrop& backdrop, Rect area)
        : scenery_(backdrop.scenery),
          focus_(backdrop.focus),
          // A sliver of a board must not make the skyline a comb.
          unit_(std::max(backdrop.unit, area.size().x / 24)),
          area_(area),
          ceiling_(std::max(backdrop.ceiling, area.min.y)) {}

    Mesh make() && {
        const float skyline = focus_.y + unit_ * ridge_feet[0];
        add_band({area_.min, {area_.max.x, area_.min.y}}, skyline + 1,
                 [&](float y) { return y > area_.min.y ? scenery_.horizon : scenery_.zenith; });
        scenery_.is_night ? add_stars(skyline) : add_clouds();
        const float radius = 1.56F * unit_;
        add_oval({focus_.x, std::max(focus_.y - 0.05F * unit_, ceiling_ + radius)},
                 glm::vec2(radius), scenery_.disc, 72);
        for (int ridge = 0; ridge < 3; ++ridge) {
            add_ridge(ridge);
        }
        return std::move(mesh_);
    }

private:
    int add_point(glm::vec2 position, Colour colour) {
        mesh_.points.push_back({position, colour});
        return static_cast<int>(mesh_.points.size()) - 1;
    }

    void join(std::initializer_list<int> corners) {
        mesh_.corners.insert(mesh_.corners.end(), corners.begin(), corners.end());
    }

    /// Between two pairs of points that follow one another.
    void join_pairs(int one, int other) { join({one, one + 1, other, other, one + 1, other + 1}); }

    /// All that lies between a line and the level `bottom`.
    template <typename ColourAt>
    void add_band(const Line& top, float bottom, ColourAt colour_at) {
        const auto outwards = [&](std::size_t from) {
            const glm::vec2 run = glm::normalize(top[from + 1] - top[from]);
            return glm::vec2(run.y, -run.x);
        };
        for (std::size_t i = 0; i < top.size(); ++i) {
            const glm::vec2 out =
                outwards(i > 0 ? i - 1 : 0) + outwards(std::min(i, top.size() - 2));
            const Colour colour = colour_at(top[i].y);
            const int fringe = add_point(top[i] + 1.3F * glm::normalize(out), colour.faded(0));
            add_point(top[i], colour);
            add_point({top[i].x, bottom}, colour_at(bottom));
            if (i > 0) {
                join_pairs(fringe - 3, fringe);
                join_pairs(fringe - 2, fringe + 1);
            }
        }
    }

    void add_oval(glm::vec2 centre, glm::vec2 radii, Colour colour, int sides) {
        const int middle = add_point(centre, colour);
        for (int side = 0; side <= sides; ++side) {
            const float angle =
                2 * half_turn * static_cast<float>(side) / static_cast<float>(sides);
            const glm::vec2 out(std::cos(angle), std::sin(angle));
            const int rim = add_point(centre + out * radii, colour);
            add_point(centre + out * (radii + 1.2F), colour.faded(0));
            if (side > 0) {
                join({middle, rim - 2, rim});
                join_pairs(rim - 2, rim);
            }
        }
    }

    void add_stars(float skyline) {
        const glm::vec2 sky(area_.size().x, skyline - ceiling_);
        const int count = std::min(static_cast<int>(4 * sky.x * sky.y / (unit_ * unit_)), 70);
        for (int star = 0; star < count; ++star) {
            const float size = scatter(star, 3);
            add_oval(glm::vec2(area_.min.x, ceiling_) +
                         sky * glm::vec2(scatter(star, 1), scatter(star, 2)),
                     glm::vec2(unit_ * 0.007F * size * size),
                     scenery_.sky_marks.faded(0.35F + 0.65F * size), 6);
        }
    }

    void add_clouds() {
        constexpr float pitch = 1.75F;
        for (auto [cloud, last] = indices_across(pitch); cloud <= last; ++cloud) {
            const glm::vec2 at(static_cast<float>(cloud) * pitch,
                               -0.65F - 0.65F * scatter(cloud, 4));
            const float size = unit_ * (0.3F + 0.2F * scatter(cloud, 5));
            const float foot = focus_.y + at.y * unit_;
            Line top;
            float left = focus_.x + at.x * unit_ - size;
            for (const glm::vec2& puff : {glm::vec2(0.6F, 0.24F), {0.9F, 0.44F}, {0.5F, 0.2F}}) {
                for (const glm::vec2& point : line_of(Motif::Puff)) {
                    top.emplace_back(left + point.x * puff.x * size,
                                     foot - point.y * puff.y * size);
                }
                left += puff.x * size;
            }
            top.emplace_back(left, foot);
            add_band(top, foot, [&](float y) {
                return scenery_.sky_marks.faded(std::min((foot - y) / (0.4F * size), 1.F));
            });
        }
    }

    /// Of the things, one every `pitch` from the focus, that may show.
    std::pair<int, int> indices_across(float pitch) const {
        const auto index = [&](float x) {
            return static_cast<int>(std::floor((x - focus_.x) / (pitch * unit_)));
        };
        return {index(area_.min.x) - 1, index(area_.max.x) + 1};
    }

    void add_ridge(int depth) {
        const Ridge ridge = skylines[static_cast<int>(scenery_.landscape)][depth];
        const Line motif = line_of(ridge.motif);
        const float foot = focus_.y + unit_ * ridge_feet[depth];
        const auto edge = [&](int index) {
            return focus_.x +
                   unit_ * ridge.width * (static_cast<float>(index) + 0.4F * scatter(index, depth));
        };
        Line top;
        for (auto [index, last] = indices_across(ridge.width); index <= last; ++index) {
            const float height = unit_ * ridge.height * (0.6F + 0.4F * scatter(index, depth + 6));
            for (const glm::vec2& point : motif) {
                top.emplace_back(std::lerp(edge(index), edge(index + 1), point.x),
                                 foot - height * point.y);
            }
        }
        // The far ones fade into mist, and the near one into the ground.
        const bool is_nearest = depth == 2;
        const float crest = foot - unit_ * ridge.height;
        const float bottom = is_nearest ? std::max(area_.max.y, foot + 1)
                                        : focus_.y + unit_ * ridge_feet[depth + 1] + 1;
        const Colour colour = scenery_.ridges[depth];
        const Colour low = is_nearest ? scenery_.ground : mix(colour, scenery_.horizon, 0.5F);
        add_band(top, bottom,
                 [&](float y) { return mix(colour, low, (y - crest) / (bottom - crest)); });
    }

    const Scenery& scenery_;
    glm::vec2 focus_;
    float unit_;
    Rect area_;
    float ceiling_;
    Mesh mesh_;
};

}  // namespace

Mesh landscape_mesh(const Backdrop& backdrop, Rect area) {
    return Landscaper(backdrop, area).make();
}

}  // namespace cube2048
