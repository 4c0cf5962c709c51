// Stages the pictures of the manual. scripts/pictures runs it.

#include <fmt/core.h>

#include <fstream>
#include <iostream>

#include "app/platform/player_files.hpp"
#include "tests/app/rig.hpp"

namespace cube2048::test {
namespace {

namespace fs = std::filesystem;

void save(Rig& rig, const fs::path& path) {
    std::ofstream file(path, std::ios::binary);
    file.exceptions(std::ios::failbit | std::ios::badbit);
    file << rig.picture().to_png();
}

/// The game a little earlier, as a player would have had it: no marks, and a tile just dealt.
void stage_game(Rig& rig, const Game& whole, std::uint32_t moves) {
    Game game(whole.rules());
    for (std::uint32_t i = 0; i + 1 < moves; ++i) {
        for (const Move turn : game.position().hold.turns_to(whole.plies()[i].hold)) {
            game.play(turn);
        }
        game.play(whole.plies()[i].move);
    }
    rig.session().start(game);
    rig.session().turn_to(whole.plies()[moves - 1].hold);
    rig.session().play(whole.plies()[moves - 1].move);
    rig.settle();
}

/// Turns the cube so that the top tile and as many others as can be are in front.
void face_the_best_side(Rig& rig) {
    const Position& position = rig.game().position();
    const auto worth = [&](Face face) {
        int sum = 0;
        for (int i = 0; i < 9; ++i) {
            const Rank rank = position.board[Shape().cell({face, i / 3, i % 3})];
            sum += rank == position.top ? 100 : rank;
        }
        return sum;
    };
    rig.session().turn_to(position.hold.facing(std::ranges::max(all_faces, {}, worth)));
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
        rig.session().set_setting(&store::Settings::theme, theme);
        rig.keys({"F9"});
        save(rig, folder / name);
    }

    rig.post_pointer(rig.pixel_of({Face::Front, 0, 2}));
    rig.post_button(true);
    rig.post_pointer(rig.pixel_of({Face::Front, 0, 2}) - glm::vec2(95, 15));
    rig.settle();
    save(rig, folder / "twist.png");
    rig.keys({"Esc", "H"});
    save(rig, folder / "hint.png");
    rig.keys({"Ctrl+R"});
    save(rig, folder / "review.png");
    rig.keys({"Esc", "N"});
    save(rig, folder / "modes.png");
}

/// Where, in the second half of the game, so many moves in a row mix twists and slides most evenly.
std::uint32_t most_varied_stretch(const Game& game, std::uint32_t moves) {
    const auto variety_from = [&](std::uint32_t first) {
        const auto begin = game.plies().begin() + first;
        const auto twists =
            std::count_if(begin, begin + moves, [](Ply ply) { return ply.move.is_twist(); });
        return std::min(twists, moves - twists);
    };
    std::uint32_t best = game.position().moves / 2;
    for (std::uint32_t first = best; first + moves <= game.position().moves; ++first) {
        best = variety_from(first) > variety_from(best) ? first : best;
    }
    return best;
}

void make_film(const Game& late, const fs::path& folder) {
    constexpr int moves = 12;
    Rig rig(Game(), {{800, 500}});
    const std::uint32_t first = most_varied_stretch(late, moves);
    stage_game(rig, late, first);
    int frame = 0;
    const auto film = [&](int frames) {
        for (int i = 0; i < frames; ++i) {
            rig.frame(0.04);
            save(rig, folder / fmt::format("frame-{:03}.png", frame++));
        }
    };
    rig.session().set_setting(&store::Settings::animation_speed, 0.75F);
    for (std::uint32_t ply = first; ply < first + moves; ++ply) {
        if (late.plies()[ply].hold != rig.session().stage().hold()) {
            rig.session().turn_to(late.plies()[ply].hold);
            film(9);
        }
        rig.session().play(late.plies()[ply].move);
        film(11);
    }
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
        cube2048::test::make_film(late, argv[2]);
        return 0;
    } catch (const std::exception& error) {
        std::cerr << "make_pictures: " << error.what() << '\n';
        return 1;
    }
}
