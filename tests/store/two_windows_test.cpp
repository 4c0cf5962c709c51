#include "tests/store/store_fixture.hpp"

namespace cube2048::test {
namespace {

using TwoWindows = StoreTest;

TEST_F(TwoWindows, EachKeepsItsOwnGameAndScore) {
    window->start();
    window->play("R");
    window->store.flush();
    std::optional<Window> second(std::in_place, folder.path());
    EXPECT_FALSE(second->game);
    EXPECT_TRUE(mentions(second->told(), "already open"));
    second->start();
    for (int i = 0; i < 10; ++i) {
        window->play("U");
        second->play("F D");
    }
    window->store.refresh();
    EXPECT_TRUE(window->store.past_games().empty()) << "the second game is still being played";

    const Game first_game = *window->game;
    const Game second_game = *second->game;
    second.reset();
    restart();
    EXPECT_EQ(window->game->plies(), first_game.plies());
    EXPECT_EQ(window->store.load(second_game.tags().id)->plies(), second_game.plies());
    EXPECT_EQ(window->store.scores().at(0).unassisted.games, 2);
}

TEST_F(TwoWindows, OnlyOneCanResumeAPastGame) {
    window->start();
    window->play("R");
    const std::string id = window->game->tags().id;
    window->start();
    window->store.flush();
    Window second(folder.path());
    EXPECT_TRUE(second.store.resume(id));
    EXPECT_FALSE(window->store.resume(id));
    window->play("U");
    EXPECT_EQ(saved_game().position(), window->game->position());
}

TEST_F(TwoWindows, ChangesToDifferentSettingsBothLast) {
    {
        Window second(folder.path());
        second.store.set_settings({.theme = store::Theme::Light});
    }
    window->store.set_settings({.muted = true});
    restart();
    EXPECT_EQ(window->store.settings(),
              (store::Settings{.theme = store::Theme::Light, .muted = true}));
}

}  // namespace
}  // namespace cube2048::test
