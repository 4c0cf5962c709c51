#include <gtest/gtest.h>

#include <algorithm>

#include "cube2048/record.hpp"
#include "tests/cli/run_cli.hpp"

namespace cube2048::test {
namespace {

namespace fs = std::filesystem;

/// Its record is over 1 KiB, the unit of `ulimit -f`.
constexpr std::string_view selfplay =
    "cube2048-cli selfplay --level fast --max-moves 300 --out games";

CliRun run_selfplay(const ScratchFolder& folder, const std::string& before,
                    const std::string& after = "") {
    return run_script(folder, before + "; " + std::string(selfplay) + after);
}

std::ptrdiff_t files_in(const fs::path& folder) {
    return std::distance(fs::directory_iterator(folder), fs::directory_iterator());
}

TEST(OutputFiles, SelfplayAtASizeLimitLeavesNoPart) {
    const ScratchFolder folder;
    const CliRun run = run_selfplay(folder, "ulimit -f 1");
    EXPECT_EQ(run.status, 1);
    EXPECT_EQ(run.err, "cube2048-cli: cannot write games/1.cube2048: File too large\n");
    EXPECT_EQ(files_in(folder / "games"), 0);
}

TEST(OutputFiles, SelfplayAtASizeLimitKeepsTheOldFile) {
    const ScratchFolder folder;
    folder.write("games/1.cube2048", "old");
    EXPECT_EQ(run_selfplay(folder, "ulimit -f 1", " --games 4 --threads 2").status, 1);
    EXPECT_EQ(folder.read("games/1.cube2048"), "old");
    EXPECT_EQ(files_in(folder / "games"), 1);
}

TEST(OutputFiles, AReplacedFileKeepsItsLinkAndPermissions) {
    const ScratchFolder folder;
    run_selfplay(folder,
                 "mkdir games; echo old >kept; chmod 600 kept; ln -s ../kept games/1.cube2048");
    EXPECT_TRUE(fs::is_symlink(folder / "games/1.cube2048"));
    EXPECT_EQ(read_record(folder.read("kept")).position().moves, 300U);
    EXPECT_EQ(fs::status(folder / "kept").permissions(),
              fs::perms::owner_read | fs::perms::owner_write);
}

TEST(OutputFiles, APipeIsWrittenToAndNotReplaced) {
    const ScratchFolder folder;
    run_selfplay(folder, "mkdir games; mkfifo games/1.cube2048",
                 " & timeout 60 cat games/1.cube2048 >heard; wait");
    EXPECT_TRUE(fs::is_fifo(folder / "games/1.cube2048"));
    EXPECT_EQ(read_record(folder.read("heard")).position().moves, 300U);
}

TEST(OutputFiles, AFolderInTheWayIsNamed) {
    std::string error = run_selfplay(ScratchFolder(), "mkdir -p games/1.cube2048").err;
    std::ranges::replace(error, '\\', '/');  // For Windows.
    EXPECT_EQ(error, "cube2048-cli: cannot write games/1.cube2048: Is a directory\n");
}

TEST(OutputFiles, PlayAtASizeLimitKeepsEveryMoveThatItShowed) {
    const ScratchFolder folder;
    const CliRun run = run_script(folder,
                                  "yes \"R'\" 2>/dev/null | (ulimit -f 1; cube2048-cli play "
                                  "--spawn none --save f --json) | wc -l");
    EXPECT_EQ(run.err, "cube2048-cli: f: File too large\n");
    const Game game = read_record(folder.read("f"));
    EXPECT_EQ(game.position().moves + 1, std::stoul(run.out));
    EXPECT_EQ(game.plies().back().move, game.plies().front().move);
}

TEST(OutputFiles, PlayLeavesNoFileIfTheHeaderDoesNotFit) {
    const ScratchFolder folder;
    const CliRun run = run_script(folder, "(ulimit -f 0; cube2048-cli play --save f 2>&1) | cat");
    EXPECT_EQ(run.out, "cube2048-cli: f: File too large\n");
    EXPECT_FALSE(fs::exists(folder / "f"));
}

}  // namespace
}  // namespace cube2048::test
