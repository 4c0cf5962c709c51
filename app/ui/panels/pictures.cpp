#include "app/ui/panels/pictures.hpp"

#include <array>
#include <chrono>

#include "app/play/paint/painting.hpp"
#include "app/play/stage/picking.hpp"
#include "app/play/stage/space.hpp"
#include "app/ui/kit/figures.hpp"

namespace cube2048 {
namespace {

/// `tiles` has a hexadecimal rank or a dot for each cell, and repeats if it runs out.
void draw_face(const Ui& ui, const Patch& face, int size, std::string_view tiles,
               Face body = Face::Front, float shade = 0) {
    const auto square = [&](const Patch& patch, Colour colour) {
        ui.pen.polygon({patch.moved({-1, -1}).pixel(), patch.moved({1, -1}).pixel(),
                        patch.moved({1, 1}).pixel(), patch.moved({-1, 1}).pixel()},
                       colour);
    };
    const auto lit = [&](Colour colour) { return ui.theme.in_shade(colour, shade); };
    square(face.scaled(1.02F), lit(mix(ui.theme.piece, ui.theme.shade, 0.35F)));
    square(face.scaled(0.98F), lit(ui.theme.piece));
    for (int i = 0; i < size * size; ++i) {
        const glm::vec2 offset =
            (2.F * glm::vec2(i % size, i / size) + 1.F) / static_cast<float>(size) - 1.F;
        const std::size_t rank = std::string_view(".123456789abcdef").find(tiles[i % tiles.size()]);
        square(face.moved(offset).scaled(0.8F / static_cast<float>(size)),
               lit(rank == 0 ? face_colours(ui.theme, body).socket
                             : ui.theme.tile(static_cast<int>(rank)).fill));
    }
}

void draw_small_cube(const Ui& ui, Rect square, int size,
                     const std::array<std::string_view, 3>& tiles) {
    const Camera camera(square.centre(), square.size().x * 0.345F, resting_tilt());
    draw_face(ui, face_patch(camera, Face::Up), size, tiles[0], Face::Up);
    draw_face(ui, face_patch(camera, Face::Right), size, tiles[1], Face::Right, 0.4F);
    draw_face(ui, face_patch(camera, Face::Front), size, tiles[2], Face::Front, 0.1F);
}

void draw_calendar(const Ui& ui, Rect square) {
    Rect page = inset(square, square.size().x * 0.08F);
    constexpr TileColours paper{.fill = rgb(0xfffdf8), .ink = rgb(0x25202e)};
    ui.pen.fill(page, ui.theme.tile(4).fill, ui.px(8));
    cut_top(page, page.size().y * 0.2F);
    ui.pen.fill(inset(page, ui.px(3)), paper.fill, ui.px(5));
    const auto day =
        static_cast<unsigned>(std::chrono::year_month_day(ui.session.store().today()).day());
    ui.pen.text(page, std::to_string(day), Type::Heading, paper.ink, Align::Centre);
}

/// Two tiles above what they merge into.
void draw_merge(const Ui& ui, Rect square, const Rules& rules, Rank first, Rank second) {
    const float side = square.size().x * 0.44F;
    const auto tile = [&](glm::vec2 at, Rank rank) {
        ui.pen.tile(Rect::around(square.min + at * square.size(), glm::vec2(side)), rank, ui.theme,
                    rules);
    };
    tile({0.26F, 0.26F}, first);
    tile({0.74F, 0.26F}, second);
    tile({0.5F, 0.74F}, merged_tile(rules.tiles, first, second));
}

/// The goal tile, with pieces flying off it.
void draw_shatter(const Ui& ui, Rect square) {
    const auto tile = [&](glm::vec2 at, float side, Rank rank) {
        ui.pen.tile(Rect::around(square.min + at * square.size(), square.size() * side), rank,
                    ui.theme, Rules());
    };
    tile({0.33F, 0.66F}, 0.62F, Rules().goal);
    tile({0.81F, 0.19F}, 0.36F, 9);
    tile({0.41F, 0.16F}, 0.3F, 8);
    tile({0.85F, 0.58F}, 0.28F, 7);
}

}  // namespace

void draw_chapter_picture(const Ui& ui, Rect square, int chapter) {
    const access::Outline::Decoration decoration(ui.outline);
    const auto cell = [&](glm::vec2 at, float side, Rank rank, Fitting fitting) {
        ui.pen.cell(Rect::around(square.min + at * square.size(), square.size() * side), rank,
                    fitting, ui.theme, Rules());
    };
    switch (chapter) {
        case 0: return draw_small_cube(ui, square, 3, {".........", ".a.......", ".......a."});
        case 1: return draw_small_cube(ui, square, 3, {"9.9......", "..a..8..8", "........."});
        case 2: return draw_small_cube(ui, square, 3, {"..7..7...", "4..4.....", "a.a...9.9"});
        case 3: return cell({0.5F, 0.5F}, 0.86F, no_tile, Fitting::Stone);
        case 4: return cell({0.5F, 0.5F}, 0.86F, 9, Fitting::Ice);
        case 5: return cell({0.5F, 0.5F}, 0.86F, 9, Fitting::Bolt);
        case 6: return draw_small_cube(ui, square, 2, {"9...", ".a..", "..9."});
        default: break;
    }
    cell({0.5F, 0.25F}, 0.48F, no_tile, Fitting::Stone);
    cell({0.24F, 0.75F}, 0.48F, 3, Fitting::Ice);
    cell({0.76F, 0.75F}, 0.48F, 3, Fitting::Bolt);
}

void draw_picture(const Ui& ui, Rect square, Picture picture) {
    const access::Outline::Decoration decoration(ui.outline);
    const Patch flat = Patch::on_screen(square.centre(), square.size().x * 0.42F);
    switch (picture) {
        case Picture::Journey:
            return draw_small_cube(ui, square, 3, {"9.....5..", ".a.....9.", "..9.a...7"});
        case Picture::Scramble: return draw_shatter(ui, square);
        case Picture::Calendar: return draw_calendar(ui, square);
        case Picture::Sprint:
            return draw_small_cube(ui, square, 3, {"3..3..3..", "..2..2..2", "666555444"});
        case Picture::Flow:
            return draw_small_cube(ui, square, 3, {"...5..6..", ".7.....4.", "1122.1332"});
        case Picture::Standard:
            return draw_small_cube(ui, square, 3, {".1...7..2", "..3.....5", "2..1a..43"});
        case Picture::Hard:
            return draw_small_cube(ui, square, 3, {"41352.614", "2431.4231", "34214536."});
        case Picture::Puzzle: return draw_merge(ui, square, Rules(), 5, 5);
        case Picture::Trio: return draw_merge(ui, square, Rules::threes(), 1, 2);
        case Picture::TrioCube:
            return draw_small_cube(ui, square, 3, {".f.a..1.2", "a..1.f.3.", "fa1.f2a1."});
        case Picture::SmallFlat: return draw_face(ui, flat, 3, ".1.123876");
        case Picture::Flat: return draw_face(ui, flat, 4, "...1.1.2.234a976");
        case Picture::LargeFlat: return draw_face(ui, flat, 5, ".1.......21..12.2345a9876");
        case Picture::Custom:
            return draw_small_cube(ui, square, 5, {"7..9...", "..5...6", "9.7..8.1..6"});
    }
}

void draw_vista(const Ui& ui, Rect rect, Landscape landscape, glm::vec2 focus, float unit,
                Colour ground) {
    ui.pen.landscape(rect, {theme_in(ui.theme, landscape).scenery, focus, unit});
    // A clip is square, so a frame rounds its corners.
    ui.pen.outline(inset(rect, -ui.px(3)), ground, ui.px(14), ui.px(6));
}

}  // namespace cube2048
