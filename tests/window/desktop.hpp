#pragma once

#include <gtest/gtest.h>

#include <functional>
#include <memory>

#include "app/platform/player_files.hpp"
#include "app/platform/scratch_folder.hpp"
#include "tests/app/rig.hpp"
#include "tests/window/process.hpp"

namespace cube2048::test {

/// Polls until `holds` does. The limit only ends a test that has failed.
bool eventually(const std::function<bool()>& holds);

/// A private X display, and the game on it. With CUBE2048_WINDOW_MANAGER set, Fluxbox manages it.
class Desktop : public testing::Test {
protected:
    Desktop();
    ~Desktop() override;

    /// Starts Fluxbox, which focuses on a click. With no title bars, a window's pixels are the
    /// screen's.
    void manage_windows(bool title_bars = false);

    std::filesystem::path file(const std::string& name) const { return folder_.path() / name; }
    std::string write_game(const Game& game) const;

    /// Runs a program on this display. `command` may start with NAME=value words.
    std::unique_ptr<Process> spawn(const Words& command);
    /// Starts the game, and returns once its first frame shows.
    std::unique_ptr<Process> launch(const Words& arguments, const Words& environment = {});
    /// What a program prints, or nothing if it fails.
    std::string output_of(const Words& command);
    std::string xdotool(const Words& arguments) { return output_of(Words{"xdotool"} + arguments); }
    /// Leaves by the menu, and checks that all went well.
    void quit(Process& game);

    void keys(const Words& names);
    void click(glm::vec2 pixel);
    void drag(glm::vec2 from, glm::vec2 to, int button = 1);
    /// It rests before it sets off, and again before it lets go.
    void drag_slowly(glm::vec2 from, glm::vec2 to);
    /// Presses the keys for each move, and plays it on `game` too.
    void play_by_keys(Game& game, const std::vector<Move>& moves);
    /// The xdotool words that make a move from the keyboard.
    static Words keys_for(Move move, Shape shape);

    std::optional<Game> saved(const std::string& name = "current.cube2048") const;
    testing::AssertionResult saves(const Position& expected) const;
    testing::AssertionResult shows(const Game& game, const Layout& layout,
                                   const Theme& theme = default_theme()) const;
    /// Waits until the footer is the one that a windowless twin draws.
    bool looks_like(Rig& twin) const { return looks_like(twin, twin.app().layout().footer); }
    bool looks_like(Rig& twin, Rect area) const;
    bool matches(const Image& wanted, Rect area) const;
    /// The screen as it is now.
    std::function<Colour(glm::ivec2)> screen() const;

    /// The game started last.
    std::string window;

private:
    void stop_managing();

    platform::ScratchFolder folder_;
    Process server_;
    std::string display_;
    std::unique_ptr<Process> manager_;
    int logs_ = 0;
};

}  // namespace cube2048::test
