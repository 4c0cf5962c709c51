#include <gtest/gtest.h>

#include "tests/cli/run_cli.hpp"

namespace cube2048::test {
namespace {

#ifdef CUBE2048_CAP_MEMORY
constexpr bool cap_memory = true;
#else
constexpr bool cap_memory = false;
#endif

/// Pipes endless input into a command that has far less memory than the size limit.
std::string refusal_of(const std::string& source, const std::string& command, int megabytes = 50) {
    const std::string cap =
        cap_memory ? "ulimit -v " + std::to_string(megabytes * 1024) + "; " : "";
    const CliRun run = run_script(ScratchFolder(), "{ " + source + "; } 2>/dev/null | (" + cap +
                                                       "cube2048-cli " + command + ")");
    EXPECT_EQ(run.status, 1);
    return run.err;
}

constexpr std::string_view too_large = "a record may not be larger than 256 MiB\n";

TEST(Limits, EndlessProseIsRefused) {
    EXPECT_TRUE(refusal_of("yes 'Dear reader: hello'", "replay -").ends_with(too_large));
}

TEST(Limits, EndlessZerosAreNoText) {
    EXPECT_TRUE(refusal_of("cat /dev/zero", "replay -").ends_with("without a byte order mark\n"));
}

TEST(Limits, AnEndlessCommentIsRefused) {
    EXPECT_TRUE(refusal_of("printf 'cube2048: 1\\nmoves: #'; yes | tr -d '\\n'", "replay -")
                    .ends_with(too_large));
}

TEST(Limits, EndlessMovesAreRefused) {
    EXPECT_TRUE(
        refusal_of("printf 'cube2048: 1\\nspawn: none\\nmoves:\\n'; yes R2", "replay -", 120)
            .ends_with(
                "line 10000004: \"R2\": a record may not hold more than 20 million moves\n"));
}

TEST(Limits, RunningOutOfMemoryIsSaidInWords) {
    if (!cap_memory) {
        GTEST_SKIP() << "a sanitizer's memory cannot be capped";
    }
    EXPECT_EQ(refusal_of("yes", "import /dev/stdin --data-dir data"),
              "cube2048-cli: There is not enough memory.\n");
}

TEST(Limits, AnEndlessLineStopsPlay) {
    EXPECT_TRUE(refusal_of("cat /dev/zero", "play").ends_with("longer than 1 MiB\n"));
}

TEST(Limits, AnOversizedFileIsRefusedUnread) {
    const ScratchFolder folder;
    folder.write("huge", "cube2048: 1\nbad line\n");
    std::filesystem::resize_file(folder / "huge", (std::size_t{256} << 20) + 1);
    EXPECT_TRUE(run_script(folder, "cube2048-cli replay huge").err.ends_with(too_large));
}

}  // namespace
}  // namespace cube2048::test
