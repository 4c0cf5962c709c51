#include "render/theme.hpp"

#include <gtest/gtest.h>

#include <array>
#include <glm/glm.hpp>

namespace cube2048 {
namespace {

struct Vision {
    const char* name;
    /// On linear RGB, one row after another.
    glm::mat3 rows;
};

// Machado, Oliveira and Fernandes (2009), at full severity.
const std::array<Vision, 3> visions{{
    {"full colour", glm::mat3(1)},
    {"protanopia",
     {0.152286, 1.052583, -0.204868, 0.114503, 0.786281, 0.099216, -0.003882, -0.048116, 1.051998}},
    {"deuteranopia",
     {0.367322, 0.860646, -0.227968, 0.280085, 0.672501, 0.047413, -0.011820, 0.042940, 0.968881}},
}};

glm::vec3 cielab(Colour colour, const Vision& vision) {
    const glm::vec3 linear(to_linear(colour.r), to_linear(colour.g), to_linear(colour.b));
    const glm::mat3 to_xyz(0.4124, 0.3576, 0.1805, 0.2126, 0.7152, 0.0722, 0.0193, 0.1192, 0.9505);
    glm::vec3 xyz =
        glm::clamp(linear * vision.rows, 0.F, 1.F) * to_xyz / glm::vec3(0.9505, 1, 1.089);
    for (int i = 0; i < 3; ++i) {
        xyz[i] = xyz[i] > 0.008856F ? std::cbrt(xyz[i]) : 7.787F * xyz[i] + 16.F / 116;
    }
    return {116 * xyz.y - 16, 500 * (xyz.x - xyz.y), 200 * (xyz.y - xyz.z)};
}

/// CIE76. About 2.3 is just noticeable.
float difference(Colour one, Colour other, const Vision& vision) {
    return glm::distance(cielab(one, vision), cielab(other, vision));
}

bool is_high_contrast(const Theme& theme) { return theme.key == "contrast"; }

std::vector<Theme> themes_in_every_landscape() {
    std::vector<Theme> themes;
    for (const Theme& theme : all_themes()) {
        for (int index = 0; index < landscape_count; ++index) {
            themes.push_back(theme_in(theme, static_cast<Landscape>(index)));
        }
    }
    return themes;
}

/// Each stands out on a panel, and no two look alike.
void expect_told_apart(const Theme& theme, std::span<const Colour> colours) {
    for (std::size_t one = 0; one < colours.size(); ++one) {
        EXPECT_GE(contrast(colours[one], theme.panel), 3) << theme.key << ' ' << one;
        for (std::size_t other = 0; other < one; ++other) {
            for (const Vision& vision : visions) {
                EXPECT_GE(difference(colours[one], colours[other], vision),
                          &vision == visions.data() ? 35 : 15)
                    << theme.key << ", " << vision.name << ": " << one << " and " << other;
            }
        }
    }
}

TEST(Contrast, MatchesKnownRatios) {
    EXPECT_NEAR(contrast(rgb(0x000000), rgb(0xffffff)), 21, 0.01);
    EXPECT_NEAR(contrast(rgb(0xffffff), rgb(0x767676)), 4.54, 0.01);
}

TEST(Vision, SimulationConfusesRedWithGreen) {
    EXPECT_GT(difference(rgb(0xc05030), rgb(0x608020), visions[0]), 50);
    EXPECT_LT(difference(rgb(0xc05030), rgb(0x608020), visions[2]), 15);
}

TEST(Theme, IsFoundByItsOwnKey) {
    for (const Theme& theme : all_themes()) {
        EXPECT_EQ(find_theme(theme.key), &theme);
        EXPECT_EQ(&theme_or_default(theme.key), &theme);
    }
    EXPECT_EQ(find_theme("pink"), nullptr);
    EXPECT_EQ(theme_or_default("pink").key, "dark");
}

TEST(Theme, MedalsAreToldApart) {
    for (const Theme& theme : themes_in_every_landscape()) {
        expect_told_apart(theme, std::array{theme.bronze, theme.silver, theme.gold});
    }
}

TEST(Theme, GradesAreToldApart) {
    for (const Theme& theme : themes_in_every_landscape()) {
        expect_told_apart(theme, theme.grades);
    }
}

TEST(Theme, TheGoalLooksLikeNoOtherTile) {
    for (const Theme& theme : all_themes()) {
        EXPECT_GE(contrast(theme.goal.fill, theme.goal.ink), 7);
        for (int exponent = 1; exponent <= Theme::tile_count; ++exponent) {
            EXPECT_GE(difference(theme.goal.fill, theme.tile(exponent).fill, visions[0]), 25)
                << theme.key << ' ' << exponent;
        }
    }
}

TEST(Theme, DigitsStandOutOnEveryTile) {
    for (const Theme& theme : all_themes()) {
        for (int exponent = 1; exponent < 48; ++exponent) {
            const TileColours tile = theme.tile(exponent);
            EXPECT_GE(contrast(tile.fill, tile.ink), is_high_contrast(theme) ? 7 : 4.5) << exponent;
        }
    }
}

TEST(Theme, EveryValueHasItsOwnColour) {
    for (const Theme& theme : all_themes()) {
        for (int one = 1; one <= 20; ++one) {
            for (int other = 1; other < one; ++other) {
                EXPECT_GE(difference(theme.tile(one).fill, theme.tile(other).fill, visions[0]), 15)
                    << one << " and " << other;
            }
        }
    }
}

TEST(Theme, NeighbouringValuesDifferForEveryEye) {
    for (const Theme& theme : all_themes()) {
        for (const Vision& vision : visions) {
            for (int exponent = 2; exponent < 48; ++exponent) {
                EXPECT_GE(
                    difference(theme.tile(exponent - 1).fill, theme.tile(exponent).fill, vision),
                    is_high_contrast(theme) ? 45 : 20)
                    << vision.name << " at " << exponent;
            }
        }
    }
}

TEST(Theme, TilesDifferFromEmptyCells) {
    for (const Theme& theme : all_themes()) {
        for (int exponent = 1; exponent <= 20; ++exponent) {
            for (const Colour empty : {theme.socket, theme.net_socket}) {
                EXPECT_GE(difference(theme.tile(exponent).fill, empty, visions[0]), 25) << exponent;
            }
        }
    }
}

TEST(Theme, EachLandscapeHasItsOwnColours) {
    for (const Theme& one : themes_in_every_landscape()) {
        for (const Theme& other : themes_in_every_landscape()) {
            if (one.key == other.key && !is_high_contrast(one) &&
                one.scenery.landscape != other.scenery.landscape) {
                EXPECT_GE(
                    difference(one.scenery.zenith, other.scenery.zenith, visions[0]) +
                        difference(one.scenery.horizon, other.scenery.horizon, visions[0]) +
                        difference(one.scenery.ridges[2], other.scenery.ridges[2], visions[0]),
                    25)
                    << one.key << ' ' << static_cast<int>(one.scenery.landscape) << ' '
                    << static_cast<int>(other.scenery.landscape);
            }
        }
    }
}

TEST(Theme, OverlayTextIsReadable) {
    for (const Theme& theme : themes_in_every_landscape()) {
        const Scenery& land = theme.scenery;
        SCOPED_TRACE(testing::Message() << theme.key << ' ' << static_cast<int>(land.landscape));
        for (const Colour ground :
             {land.zenith, land.horizon, land.disc, land.ridges[0], land.ridges[1], land.ridges[2],
              land.ground, theme.panel, theme.control}) {
            EXPECT_GE(contrast(theme.text, ground), 7);
            EXPECT_GE(contrast(theme.muted_text, ground), 4.5);
            EXPECT_GE(contrast(theme.accent, ground), 4.5);
            EXPECT_GE(contrast(theme.danger, ground), 4.5);
        }
        EXPECT_GE(contrast(theme.primary.ink, theme.primary.fill), 7);
        EXPECT_GE(contrast(theme.on_accent, theme.accent), 4.5);
    }
}

}  // namespace
}  // namespace cube2048
