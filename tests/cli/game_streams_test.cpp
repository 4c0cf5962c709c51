// The game's own use of the terminal and of output files. None of it needs a display.
#include <gtest/gtest.h>

#include "tests/cli/run_cli.hpp"

namespace cube2048::test {
namespace {

CliRun run_without_display(const ScratchFolder& folder, const std::string& script) {
    // Mesa would write its cache of shaders under the same size limit.
    return run_script(folder,
                      "unset DISPLAY WAYLAND_DISPLAY\nexport XDG_DATA_HOME=$PWD "
                      "XDG_RUNTIME_DIR=$PWD MESA_SHADER_CACHE_DISABLE=true\n" +
                          script);
}

TEST(GameStreams, EscapeCodesNeverReachTheTerminal) {
    for (const std::string call :
         {R"("$E")", R"("$E" --screenshot o.png)", R"(a "$E")", R"("--$E")", R"(--bench="$E")",
          R"(--size 64x48 --screenshot "no/$E")"}) {
        const CliRun run = run_without_display(
            ScratchFolder(), R"(E=$'\e]0;a\a\xc2\x9b2J\x9b\x7f'; cube2048 )" + call);
        EXPECT_NE(run.err.find(R"(\u001b]0;a\u0007\u009b2J)"), std::string::npos) << call;
        EXPECT_EQ((run.out + run.err).find_first_of("\x1b\a\x9b\x7f"), std::string::npos) << call;
    }
}

TEST(GameStreams, HelpThatCannotBeWrittenIsAnError) {
    for (const std::string call : {"--help", "--version"}) {
        const CliRun run = run_without_display(ScratchFolder(), "cube2048 " + call + " >&-");
        EXPECT_EQ(run.status, 1);
        EXPECT_EQ(run.err, "cube2048: standard output cannot be written: Bad file descriptor\n");
    }
}

TEST(GameStreams, AScreenshotAtASizeLimitKeepsTheOldFile) {
    const ScratchFolder folder;
    folder.write("shots/o.png", "old");
    const CliRun run = run_without_display(
        folder, "ulimit -f 1; cube2048 --size 320x200 --screenshot shots/o.png");
    EXPECT_EQ(run.status, 1);
    EXPECT_TRUE(run.err.ends_with("cube2048: cannot write shots/o.png: File too large\n"))
        << run.err;
    EXPECT_EQ(folder.read("shots/o.png"), "old");
    EXPECT_EQ(run_script(folder, "ls shots").out, "o.png\n");
}

TEST(GameStreams, AScreenshotIsTheSameWhereverItGoes) {
    const ScratchFolder folder;
    const CliRun run =
        run_without_display(folder, R"(shot() { cube2048 --size 64x48 --screenshot "$1"; }
        shot closed.png <&- >&- 2>&-; shot /dev/stdout | cat >piped.png; shot /dev/stdout)");
    EXPECT_TRUE(run.out.starts_with("\x89PNG"));
    EXPECT_TRUE(folder.read("closed.png") == run.out);
    EXPECT_TRUE(folder.read("piped.png") == run.out);
}

}  // namespace
}  // namespace cube2048::test
