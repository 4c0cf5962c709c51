#include <algorithm>
#include <fstream>

#include "tests/app/games.hpp"
#include "tests/window/desktop.hpp"

namespace cube2048::test {
namespace {

void expect_one_line(Process& process, int exit_code, std::string_view part) {
    EXPECT_EQ(process.wait(), exit_code);
    const std::string output = process.output();
    EXPECT_NE(output.find(part), std::string::npos) << output;
    EXPECT_EQ(std::ranges::count(output, '\n'), 1) << output;
}

TEST_F(Desktop, NoDisplayOrAnOldOpenGlGivesOneClearLine) {
    const Words game{CUBE2048_GAME, "--data-dir", file("data")};
    expect_one_line(*spawn(Words{"DISPLAY="} + game), 1, "no display could be opened");
    expect_one_line(*spawn(Words{"MESA_GL_VERSION_OVERRIDE=2.1"} + game), 1,
                    "OpenGL 3.3 is needed");
    EXPECT_FALSE(exists(file("data")));
}

TEST_F(Desktop, FlagsAreExplainedAndChecked) {
    expect_one_line(*spawn({CUBE2048_GAME, "--version"}), 0, "cube2048 ");
    const auto help = spawn({CUBE2048_GAME, "--help"});
    EXPECT_EQ(help->wait(), 0);
    EXPECT_NE(help->output().find("--screenshot"), std::string::npos);
    for (const Words& bad : {Words{"--size", "640"},
                             {"--size", "0x10"},
                             {"--seed", "-1"},
                             {"--seed", "18446744073709551616"},
                             {"--theme", "pink"},
                             {"--nonsense"}}) {
        const auto game = spawn(Words{CUBE2048_GAME} + bad);
        EXPECT_EQ(game->wait(), 2) << bad[0];
        EXPECT_NE(game->output().find(bad[0]), std::string::npos) << game->output();
    }
}

TEST_F(Desktop, AScreenshotNeedsNoDisplayAndTouchesNoData) {
    const Words screenshot{"DISPLAY=", CUBE2048_GAME, "--data-dir",  file("data"),
                           "--size",   "800x600",     "--screenshot"};
    const std::string record = write_game(late_game());
    ASSERT_EQ(spawn(screenshot + Words{file("shot.png"), record})->wait(), 0);
    EXPECT_FALSE(exists(file("data")));
    Rig twin(late_game(), {{800, 600}});
    EXPECT_TRUE(platform::read_player_file(file("shot.png")) == twin.picture().to_png());

    expect_one_line(*spawn(screenshot + Words{file("no/folder.png"), record}), 1, "cannot write");
    expect_one_line(*spawn(screenshot + Words{record, record}), 1, "would replace the record");
    std::ofstream(record) << "cube2048: 1\nmoves:\nr\n";
    expect_one_line(*spawn(screenshot + Words{file("shot.png"), record}), 1, "line 3: \"r\"");
}

TEST_F(Desktop, TheBenchmarkRunsAndFindsNoFramesAtRest) {
    const auto bench = spawn({CUBE2048_GAME, "--bench", "--size", "320x240"});
    EXPECT_EQ(bench->wait(), 0);
    EXPECT_NE(bench->output().find("key to change   frame 1\n"), std::string::npos)
        << bench->output();
    EXPECT_NE(bench->output().find("at rest         0 frames"), std::string::npos)
        << bench->output();
}

TEST_F(Desktop, ATypedPathMayNameTheHomeOrAFolderOrLackItsEnding) {
    std::filesystem::create_directories(file("home/kept"));
    const auto game = launch({"--seed", "7"}, {"HOME=" + file("home").string()});
    const auto save_as = [&](const std::string& typed) {
        keys({"ctrl+s", "Up", "ctrl+a"});
        xdotool({"type", typed});
        keys({"Return"});
    };
    Rig twin(Game(Rules::standard(7)));
    save_as("~/mine");
    ASSERT_TRUE(eventually([&] { return exists(file("home/mine.cube2048")); }));
    ASSERT_TRUE(looks_like(twin)) << "the panel has closed";
    save_as("~/kept");
    EXPECT_TRUE(eventually([&] { return !is_empty(file("home/kept")); }));
}

TEST_F(Desktop, WithNoChooserAFileIsOpenedByItsTypedPath) {
    const auto game = launch({"--seed", "7"});
    // Home, More, and the first button under its cards.
    keys({"n", "shift+Tab", "shift+Tab", "shift+Tab", "Return"});
    keys({"Tab", "Tab", "Tab", "Tab", "Tab", "Tab", "Return", "Up", "ctrl+a"});
    xdotool({"type", write_game(late_game())});
    keys({"Return"});
    EXPECT_TRUE(saves(late_game().position()));
}

TEST_F(Desktop, QuittingFromTheMenuSavesAndExitsCleanlyWithNoSoundDevice) {
    const auto game =
        launch({"--seed", "7"}, {"ALSOFT_DRIVERS=alsa", "ALSA_CONFIG_PATH=/dev/null"});
    keys({"1+Left"});
    quit(*game);
    EXPECT_EQ(saved()->position().moves, 1U);
}

}  // namespace
}  // namespace cube2048::test
