#include <gtest/gtest.h>
#include <stb_truetype.h>

#include <bitset>
#include <functional>
#include <map>

#include "cube2048/geometry.hpp"
#include "render/assets.hpp"
#include "tests/app/rig.hpp"

// Reads the numbers off the screen, by comparing each with the font's own outlines. Nothing here
// uses the renderer's labels or their atlas.

namespace cube2048::test {
namespace {

/// Which points of a grid over a number's bounding box are ink, and how wide that box is.
struct Imprint {
    static constexpr int columns = 60;
    static constexpr int rows = 16;

    std::bitset<columns * rows> ink;
    float aspect = 0;

    float unlikeness(const Imprint& other) const {
        return static_cast<float>((ink ^ other.ink).count()) / (columns * rows) +
               std::abs(std::log(aspect / other.aspect)) / 2;
    }
};

/// Nothing if no point within `half_box` of the origin is ink.
std::optional<Imprint> imprint_of(const std::function<bool(glm::vec2)>& is_ink,
                                  glm::vec2 half_box) {
    constexpr glm::ivec2 steps(90, 44);
    Rect box{half_box, -half_box};
    for (int i = 0; i < steps.x * steps.y; ++i) {
        const glm::vec2 point = glm::mix(
            -half_box, half_box, (glm::vec2(i % steps.x, i / steps.x) + 0.5F) / glm::vec2(steps));
        box = is_ink(point) ? Rect{glm::min(box.min, point), glm::max(box.max, point)} : box;
    }
    if (box.is_empty()) {
        return std::nullopt;
    }
    Imprint imprint{.aspect = box.size().x / box.size().y};
    for (int i = 0; i < Imprint::columns * Imprint::rows; ++i) {
        const glm::vec2 place(i % Imprint::columns, i / Imprint::columns);
        imprint.ink[i] = is_ink(box.min + box.size() * (place + 0.5F) /
                                              glm::vec2(Imprint::columns, Imprint::rows));
    }
    return imprint;
}

Imprint typeset(const std::string& text) {
    stbtt_fontinfo font;
    stbtt_InitFont(&font, reinterpret_cast<const unsigned char*>(assets::display_font().data()), 0);
    const float scale = stbtt_ScaleForPixelHeight(&font, 64);
    const glm::ivec2 size(12 + 42 * text.size(), 60);
    std::vector<unsigned char> page(size.x * size.y);
    float pen = 4;
    for (const char character : text) {
        glm::ivec2 min;
        glm::ivec2 max;
        stbtt_GetCodepointBitmapBox(&font, character, scale, scale, &min.x, &min.y, &max.x, &max.y);
        stbtt_MakeCodepointBitmap(&font,
                                  &page[(50 + min.y) * size.x + static_cast<int>(pen) + min.x],
                                  max.x - min.x, max.y - min.y, size.x, scale, scale, character);
        int advance = 0;
        stbtt_GetCodepointHMetrics(&font, character, &advance, nullptr);
        pen += static_cast<float>(advance) * scale;
    }
    const glm::vec2 half = glm::vec2(size) / 2.F;
    const auto is_ink = [&](glm::vec2 point) {
        const glm::ivec2 at = point + half;
        return page[at.y * size.x + at.x] > 127;
    };
    return imprint_of(is_ink, half).value();
}

constexpr std::array<const char*, 24> written{
    "",     "2",    "4",     "8",     "16",    "32",   "64",   "128",  "256", "512", "1024", "2048",
    "4096", "8192", "16384", "32768", "65536", "128K", "256K", "512K", "1M",  "2M",  "4M",   "8M"};

class NumberReader {
public:
    NumberReader() {
        for (const char* text : std::span(written).subspan(1)) {
            known_[text] = typeset(text);
        }
        for (const char* near_miss :
             {"1", "3", "6", "9", "61", "182", "1K", "2K", "1042", "2084"}) {
            known_[near_miss] = typeset(near_miss);
        }
    }

    /// `tile` spans -1 to 1 over a tile's top, the right way up.
    std::string read(const Image& image, const Patch& tile, float half_width) const {
        const Colour paper = image.at(tile.moved({0, 0.66F}).pixel());
        const auto is_ink = [&](glm::vec2 point) {
            return contrast(image.at(tile.moved(point).pixel()), paper) > 2.2F;
        };
        const auto seen = imprint_of(is_ink, {half_width, 0.5F});
        if (!seen) {
            return "";
        }
        return std::ranges::min_element(
                   known_, {}, [&](const auto& entry) { return seen->unlikeness(entry.second); })
            ->first;
    }

private:
    std::map<std::string, Imprint> known_;
};

/// Every rank that is `written`, with some cells empty and no two neighbours alike.
Game numbered_board(Shape shape) {
    Rules rules;
    rules.shape = shape;
    rules.goal = max_set_rank;
    for (int cell = 0; cell < shape.cell_count(); ++cell) {
        rules.start.push_back(static_cast<Rank>(cell * 7 % written.size()));
    }
    return Game(rules);
}

void expect_right_numbers(const Game& game) {
    static const NumberReader reader;
    Rig rig(game, {{2000, 1250}, 1, {}, true});
    const Image image = rig.picture();
    const Layout& layout = rig.app().layout();
    const Shape shape = game.rules().shape;
    const Board seen = Geometry::of(shape).to_seen(game.position().hold, game.position().board);
    Stage stage;
    stage.show(game.rules(), {});
    const Camera camera = stage.camera(layout);
    for (int i = 0; i < shape.cell_count(); ++i) {
        const Cell cell(i);
        const Face face = shape.place(cell).face;
        if (faces_the_eye(camera, face)) {
            // A tile's top stands a little proud of its face.
            const FaceFrame frame = frame_of(face);
            const float half_cell = 1 / static_cast<float>(shape.size);
            const Patch top =
                camera.patch(cell_centre(shape, cell) + to_glm(frame.normal) * half_cell * 0.05F,
                             to_glm(frame.right), to_glm(frame.down));
            EXPECT_EQ(reader.read(image, top.scaled(half_cell * (shape.is_cube() ? 0.82F : 0.87F)),
                                  0.84F),
                      written[seen[cell]])
                << "on the board, in cell " << i;
        }
        if (shape.is_cube()) {
            const Patch top = cell_patch(net_face_patch(stage, layout, face), shape, cell);
            EXPECT_EQ(reader.read(image, top.scaled(0.92F), 0.92F), written[seen[cell]])
                << "in the net, in cell " << i;
        }
    }
}

TEST(Numbers, EachTileShowsItsValueOnTheCubeAndInTheNet) {
    Game game = numbered_board({});
    expect_right_numbers(game);
    // Now the other three faces are in sight, and none is the way up that it is stored.
    for (const char* turn : {"y", "y", "z"}) {
        game.play(token(turn));
    }
    expect_right_numbers(game);
}

TEST(Numbers, EachTileShowsItsValueOnAFlatBoard) {
    expect_right_numbers(numbered_board(Shape::flat(5)));
}

}  // namespace
}  // namespace cube2048::test
