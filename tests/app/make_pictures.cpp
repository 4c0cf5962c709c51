// Stages the pictures of the manual. scripts/pictures runs it.

#include <fmt/core.h>

#include <fstream>
#include <iostream>

#include "app/platform/player_files.hpp"
#include "cube2048/geometry.hpp"
#include "tests/app/rig.hpp"

namespace cube2048::test {
namespace {

namespace fs = std::filesystem;

void save(Rig& rig, const fs::path& path) {
    std::ofstream file(path, std::ios::binary);
    file.exceptions(std::ios::failbit | std::ios::badbit);
    file << rig.picture().to_png();
}

void put_notices_away(Rig& rig) {
    while (!rig.notice().empty()) {
        rig.session().messages().dismiss_notice();
    }
    rig.keys({"F9"});
}

/// The game a little earlier, as a player would have had it: no marks, and a tile just dealt.
void stage_game(Rig& rig, const Game& whole, std::uint32_t moves) {
    rig.session().games().start(Game(whole.rules()));
    for (std::uint32_t i = 0; i < moves; ++i) {
        rig.session().activity().take_in(whole.plies()[i].move, whole.plies()[i].hold);
        rig.frame(0.5);
        rig.session().navigation().close_all();
    }
    rig.frame(5);
    put_notices_away(rig);
    rig.settle();
}

/// Turns the cube so that the goal tile, and as many large tiles as can be, are in sight.
void face_the_best_side(Rig& rig) {
    const Shape shape;
    const auto worth = [&](int hold) {
        const Board seen = Geometry::of(shape).to_seen(Hold(hold), rig.game().position().board);
        int sum = 0;
        for (const auto& [face, weight] :
             {std::pair{Face::Front, 3}, {Face::Up, 1}, {Face::Right, 1}}) {
            for (int i = 0; i < 9; ++i) {
                const Rank rank = seen[shape.cell({face, i / 3, i % 3})];
                sum += weight * (rank == rig.game().rules().goal ? 1000 : rank * rank);
            }
        }
        return sum;
    };
    int best = 0;
    for (int hold = 1; hold < Hold::count; ++hold) {
        best = worth(hold) > worth(best) ? hold : best;
    }
    turn_to(rig.session(), Hold(best));
    rig.settle();
}

void make_stills(const Game& late, const fs::path& folder) {
    Rig rig;
    const std::uint32_t length = late.position().moves;
    stage_game(rig, late, length);
    face_the_best_side(rig);
    save(rig, folder / "crowded.png");

    stage_game(rig, late, length * 9 / 10);
    face_the_best_side(rig);
    for (const auto& [theme, name] :
         {std::pair{"light", "light.png"}, {"contrast", "contrast.png"}, {"dark", "dark.png"}}) {
        rig.session().preferences().set(&store::Settings::theme, theme);
        rig.keys({"F9"});
        save(rig, folder / name);
    }

    rig.post_pointer(rig.pixel_of({Face::Front, 0, 2}));
    rig.post_button(true);
    rig.post_pointer(rig.pixel_of({Face::Front, 0, 2}) - glm::vec2(95, 15));
    rig.settle();
    save(rig, folder / "twist.png");
    rig.keys({"Esc", "H", "H"});
    save(rig, folder / "hint.png");
    rig.keys({"Ctrl+R"});
    put_notices_away(rig);
    save(rig, folder / "review.png");
}

Advice coachs_move(Rig& rig) {
    return Coach(rig.game().rules()).advise(rig.game().position(), Level::Strong).value();
}

void make_scramble_stills(const fs::path& folder) {
    constexpr int level = 20;
    Rig rig;
    for (int earlier = 1; earlier < level; ++earlier) {
        rig.session().games().start(progress::level_game(earlier));
        rig.play_well();
    }
    rig.session().games().start(progress::level_game(level));
    rig.play_well();
    put_notices_away(rig);
    save(rig, folder / "medal.png");
}

void make_journey_stills(const fs::path& folder) {
    constexpr int level = 42;
    Rig rig;
    for (int earlier = 1; earlier <= 18; ++earlier) {
        play_level(rig.session(), earlier);
        rig.play_well();
    }
    put_notices_away(rig);
    rig.session().navigation().open(Screen::Journey);
    rig.settle();
    save(rig, folder / "map.png");
    go_home(rig.session());
    rig.settle();
    save(rig, folder / "home.png");
    rig.session().games().start(progress::journey_game(level));
    rig.session().preferences().set(&store::Settings::theme, "light");
    put_notices_away(rig);
    rig.settle();
    save(rig, folder / "journey.png");
}

/// Four screens of a phone, which scripts/pictures puts in a row.
void make_phone_stills(const fs::path& folder) {
    Rig rig(std::nullopt, {.size = {780, 1440}, .content_scale = 2, .touch = true});
    const auto take = [&](const char* theme, const char* name) {
        rig.session().preferences().set(&store::Settings::theme, theme);
        put_notices_away(rig);
        rig.post_touch(TouchEvent::Phase::Cancel, {});
        rig.frame(5);
        rig.settle();
        save(rig, folder / name);
    };
    take("dark", "phone-1.png");
    for (int earlier = 1; earlier <= 16; ++earlier) {
        play_level(rig.session(), earlier);
        rig.play_well();
    }
    take("dark", "phone-3.png");
    rig.session().navigation().open(Screen::Journey);
    take("light", "phone-4.png");
    rig.session().games().start(progress::journey_game(66));
    take("light", "phone-2.png");
}

/// One short level, from its first move to its stars.
void make_film(const fs::path& folder) {
    Rig rig(Game(), {{800, 500}});
    int frame = 0;
    const auto film = [&](int rest) {
        for (; rig.session().stage().is_moving() || rest-- > 0; ++frame) {
            rig.frame(0.04);
            save(rig, folder / fmt::format("frame-{:03}.png", frame));
        }
    };
    // An earlier level takes the first achievements, whose notices would cover the header.
    rig.session().games().start(progress::journey_game(7));
    rig.play_well();
    put_notices_away(rig);
    rig.session().games().start(progress::journey_game(34));
    rig.settle();
    film(12);
    while (!rig.game().is_won()) {
        const Advice advice = coachs_move(rig);
        rig.session().activity().take_in(advice.move, advice.hold);
        film(4);
    }
    film(40);
}

}  // namespace
}  // namespace cube2048::test

int main(int argc, char** argv) {
    if (argc != 3) {
        std::cerr << "usage: make_pictures RECORD FOLDER\n";
        return 2;
    }
    try {
        const cube2048::Game late = cube2048::platform::read_record_file(argv[1]);
        cube2048::test::make_stills(late, argv[2]);
        cube2048::test::make_scramble_stills(argv[2]);
        cube2048::test::make_journey_stills(argv[2]);
        cube2048::test::make_phone_stills(argv[2]);
        cube2048::test::make_film(argv[2]);
        return 0;
    } catch (const std::exception& error) {
        std::cerr << "make_pictures: " << error.what() << '\n';
        return 1;
    }
}
