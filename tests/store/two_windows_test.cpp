#include "tests/store/store_fixture.hpp"

namespace cube2048::test {
namespace {

using TwoWindows = StoreTest;

TEST_F(TwoWindows, EachKeepsItsOwnGameAndScore) {
    window->start();
    window->play("R");
    window->store.flush();
    std::optional<FileWindow> second(std::in_place, folder.path());
    EXPECT_FALSE(second->game);
    EXPECT_TRUE(mentions(second->told(), "already open"));
    second->start();
    for (int i = 0; i < 10; ++i) {
        window->play("U");
        second->play("F D");
    }
    window->refresh();
    EXPECT_TRUE(window->store.past_games().empty()) << "the second game is still being played";

    const Game first_game = *window->game;
    const Game second_game = *second->game;
    second.reset();
    restart();
    EXPECT_EQ(window->game->plies(), first_game.plies());
    EXPECT_EQ(window->load(second_game.tags().id).plies(), second_game.plies());
    EXPECT_EQ(window->scores().at(0).unassisted.games, 2);
}

TEST_F(TwoWindows, OnlyOneCanResumeAPastGame) {
    window->start();
    window->play("R");
    const std::string id = window->game->tags().id;
    window->start();
    window->store.flush();
    FileWindow second(folder.path());
    second.resume(id);
    second.store.flush();
    EXPECT_THROW(window->load(id), RecordError);
    EXPECT_TRUE(window->store.past_games().empty());
}

TEST_F(TwoWindows, IfBothHadLoadedAGameEachPlaysOnInItsOwn) {
    for (const bool second_has_left_it : {false, true}) {
        window->start();
        window->play("R");
        const std::string id = window->id();
        window->start();
        window->game = window->load(id);
        {
            FileWindow second(folder.path());
            second.resume(id);
            second.play("U U");
            if (second_has_left_it) {
                second.start();
            }
            second.store.flush();
            window->store.resume(*window->game);
            window->play("F");
            window->store.flush();
        }
        const std::string own_id = window->id();
        window->start();
        restart();
        EXPECT_EQ(window->load(id).position().moves, 3U);
        EXPECT_EQ(window->load(own_id).position().moves, 2U);
        EXPECT_EQ(window->store.results().at(id).moves, 3U);
        EXPECT_EQ(window->store.results().at(own_id).moves, 2U);
    }
}

TEST_F(TwoWindows, ChangesToDifferentSettingsBothLast) {
    {
        FileWindow second(folder.path());
        second.store.set_settings({.theme = "light"});
    }
    window->store.set_settings({.muted = true});
    restart();
    EXPECT_EQ(window->store.settings(), (store::Settings{.theme = "light", .muted = true}));
}

}  // namespace
}  // namespace cube2048::test
