#include <csignal>
#include <random>
#include <thread>

#include "cube2048/geometry.hpp"
#include "tests/window/desktop.hpp"

namespace cube2048::test {
namespace {

/// Slides, twists and turns, some of which the game will refuse. The cube never fills.
std::vector<Move> random_moves(std::mt19937& random, int count) {
    const auto moves = Geometry::of({}).moves();
    std::vector<Move> chosen;
    while (std::ssize(chosen) < count) {
        const auto kind = random() % 3;
        const Move move =
            kind == 0 ? Move::turn(all_axes[random() % 3], all_spins[random() % 2])
                      : moves[random() % (kind == 1 ? all_directions.size() : moves.size())];
        chosen.insert(chosen.end(), random() % 5 == 0 ? 3 : 1, move);
    }
    return chosen;
}

Game roomy_game() {
    Rules rules = Rules::standard(11);
    rules.twist_tiles = 0;
    return Game(rules);
}

TEST_F(Desktop, TwoHundredKeysAtOnceAreAllPlayedInOrder) {
    Game expected = roomy_game();
    const auto game = launch({write_game(expected)});
    std::mt19937 random(1);
    play_by_keys(expected, random_moves(random, 200));
    EXPECT_GT(expected.position().moves, 60U);
    EXPECT_TRUE(saves(expected.position()));
    EXPECT_EQ(saved()->plies(), expected.plies());
}

TEST_F(Desktop, AKillAtAnyMomentLeavesAPrefixOfWhatWasPlayed) {
    std::mt19937 random(2);
    Game survivor = roomy_game();
    for (int life = 0; life < 6; ++life) {
        const auto game = launch(life == 0 ? Words{write_game(survivor)} : Words{});
        Game played = survivor;
        play_by_keys(played, {Move::twist(Axis::X, 0, Spin::Clockwise)});
        ASSERT_TRUE(saves(played.position())) << "it resumed where the last life ended";

        std::vector<Position> passed{played.position()};
        Words names;
        for (const Move move : random_moves(random, 40)) {
            names = names + keys_for(move, {});
            played.play(move);
            passed.push_back(played.position());
        }
        const auto typing = spawn(Words{"xdotool", "key", "--delay", "8"} + names);
        std::this_thread::sleep_for(std::chrono::milliseconds(random() % 450));
        game->end(SIGKILL);
        typing->wait();

        survivor = saved().value();
        EXPECT_NE(std::ranges::find(passed, survivor.position()), passed.end());
        EXPECT_TRUE(std::ranges::mismatch(survivor.plies(), played.plies()).in1 ==
                    survivor.plies().end());
    }
}

TEST_F(Desktop, ASecondInstanceDamagesNeitherGame) {
    std::mt19937 random(3);
    Game first(Rules::standard(1));
    Game second(Rules::standard(2));
    const auto first_process = launch({"--seed", "1"});
    const std::string first_window = window;
    play_by_keys(first, random_moves(random, 12));
    ASSERT_TRUE(saves(first.position()));

    const auto second_process = launch({"--seed", "2"});
    play_by_keys(second, random_moves(random, 12));
    const auto is_kept = [&](const Game& game) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(file("data"))) {
            if (entry.path().extension() == ".cube2048" &&
                saved(entry.path())->position() == game.position()) {
                return true;
            }
        }
        return false;
    };
    ASSERT_TRUE(eventually([&] { return is_kept(second); }));

    xdotool({"windowfocus", "--sync", first_window});
    play_by_keys(first, random_moves(random, 12));
    EXPECT_TRUE(saves(first.position()));
    EXPECT_TRUE(is_kept(second));
}

}  // namespace
}  // namespace cube2048::test
