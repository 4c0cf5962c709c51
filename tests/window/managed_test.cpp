// What only shows under a window manager.

#include "tests/app/games.hpp"
#include "tests/window/desktop.hpp"

namespace cube2048::test {
namespace {

class Managed : public Desktop {
protected:
    /// Of the window, with no frame.
    int measure(const std::string& name) {
        const std::string text = output_of({"xwininfo", "-id", window});
        return std::stoi(text.substr(text.find(name) + name.size()));
    }
    glm::ivec2 size() { return {measure("Width:"), measure("Height:")}; }
    bool comes_to(glm::ivec2 wanted) {
        return eventually([&] { return size() == wanted; });
    }
    bool is_maximised() {
        return output_of({"xprop", "-id", window, "_NET_WM_STATE"}).find("MAXIMIZED_VERT") !=
               std::string::npos;
    }
};

TEST_F(Managed, APressLandsWhereThePointerIs) {
    manage_windows();
    const auto game = launch({"--seed", "7"});
    Table table{Game(Rules::standard(7))};
    drag(table.pixel_of({Face::Front, 2, 2}), table.pixel_of({Face::Front, 0, 2}));
    table.play("R");
    ASSERT_TRUE(saves(table.game.position()));

    Rig twin;
    click(twin.control("Undo").centre());
    table.play("undo");
    EXPECT_TRUE(saves(table.game.position()));
}

TEST_F(Managed, TheWindowHasAnIconFitsTheScreenAndOpensAsItWasLeft) {
    manage_windows(/*title_bars=*/true);
    auto game = launch({"--seed", "7"});
    EXPECT_TRUE(eventually([&] {
        const int top = measure("Absolute upper-left Y:");
        return top > 10 && top + size().y <= 800;
    })) << "its title bar is on the screen too";
    EXPECT_NE(output_of({"xprop", "-id", window, "-len", "16", "-f", "_NET_WM_ICON", "32c",
                         "_NET_WM_ICON"})
                  .find("32, 32"),
              std::string::npos);

    xdotool({"windowsize", "--sync", window, "700", "500"});
    keys({"F11"});
    ASSERT_TRUE(comes_to({1280, 800}));
    quit(*game);

    game = launch({"--seed", "7"});
    ASSERT_TRUE(comes_to({1280, 800}));
    keys({"F11"});
    EXPECT_TRUE(comes_to({700, 500}));
    output_of({"wmctrl", "-i", "-r", window, "-b", "add,maximized_vert,maximized_horz"});
    ASSERT_TRUE(eventually([&] { return is_maximised(); }));
    quit(*game);

    game = launch({"--seed", "7"});
    EXPECT_TRUE(eventually([&] { return is_maximised(); }));
    output_of({"wmctrl", "-i", "-r", window, "-b", "remove,maximized_vert,maximized_horz"});
    EXPECT_TRUE(comes_to({700, 500}));
}

}  // namespace
}  // namespace cube2048::test
