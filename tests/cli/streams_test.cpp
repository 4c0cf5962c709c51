#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "app/platform/terminal.hpp"
#include "cube2048/record.hpp"
#include "tests/cli/run_cli.hpp"

namespace cube2048::test {
namespace {

using platform::printable;

TEST(Printable, SpellsOutWhatATerminalWouldObey) {
    EXPECT_EQ(printable("\x1b[2J\a\r\n\x7f"), R"(\u001b[2J\u0007\u000d\u000a\u007f)");
    EXPECT_EQ(printable("\xc2\x9b"
                        "2J"),
              R"(\u009b2J)");
    EXPECT_EQ(printable("a\nb\r", "\n"), "a\nb\\u000d");
}

TEST(Printable, KeepsEveryLanguage) { EXPECT_EQ(printable("año 立方 🎲 \\"), "año 立方 🎲 \\"); }

TEST(Printable, ReplacesEachByteThatIsNotUtf8) {
    EXPECT_EQ(printable("\x9b"
                        "2J"),
              "�2J");
    EXPECT_EQ(printable("\xc0\x9b"), "��") << "an overlong escape";
    EXPECT_EQ(printable("\xe2\x1b\x80"), "�\\u001b�");
    EXPECT_EQ(printable("\xed\xa0\x80"), "���") << "a surrogate";
    EXPECT_EQ(printable("a\xf0\x9f"), "a��");
}

TEST(Streams, EscapeCodesNeverReachTheTerminal) {
    for (const std::string call :
         {R"(replay "$E")", R"(hint "$E")", R"(review "$E")", R"(solve "$E")", R"("$E")",
          R"(replay a "$E")", R"(replay - "--$E")", R"(replay "#play=1&$E=$E")",
          R"(play --save "no/$E")", R"(play --board "$E")", R"(play --json="$E")",
          R"(play <<<"$E")", R"(play --json <<<"$E")", R"(selfplay --out "script.sh/$E")",
          R"(selfplay --level "$E")", R"(replay - <<<$'cube2048: 1\n'"$E: 1")"}) {
        const CliRun run =
            run_script(ScratchFolder(), R"(E=$'\e]0;a\a\xc2\x9b2J\x9b\x7f'; cube2048-cli )" + call);
        const std::string shown = run.out + run.err;
        EXPECT_TRUE(!run.err.empty() || shown.find("error") != std::string::npos) << call;
        EXPECT_EQ(shown.find_first_of("\x1b\a\x9b\x7f"), std::string::npos) << call;
    }
}

TEST(Streams, AFileNameCannotForgeASecondMessage) {
    EXPECT_EQ(run_cli("replay $'a\\nb'").err, "cube2048-cli: a\\u000ab: there is no such file\n");
}

TEST(Streams, AClosedStreamIsNeverTheSave) {
    for (const std::string closed : {">&-", "2>&-", "<&-", ">&- 2>&-", "<&- >&- 2>&-"}) {
        const ScratchFolder folder;
        const CliRun run = run_script(
            folder, "printf 'sideways\\nR\\n' | cube2048-cli play --seed 1 --save f " + closed);
        const bool can_play = closed == "2>&-";
        EXPECT_EQ(run.status, can_play ? 0 : 1) << closed;
        EXPECT_EQ(folder.read("f"),
                  write_record(Game(Rules::standard(1))) + (can_play ? " R\n" : ""))
            << closed;
    }
}

TEST(Streams, ClosedInputIsNamed) {
    EXPECT_EQ(run_script(ScratchFolder(), "cube2048-cli play <&-").err,
              "cube2048-cli: standard input cannot be read\n");
    EXPECT_EQ(run_script(ScratchFolder(), "cube2048-cli replay - <&-").err,
              "cube2048-cli: standard input: the record could not be read to its end\n");
}

TEST(Streams, EveryCommandSaysWhyItsOutputFailed) {
    for (const std::string call :
         {"--help", "--version", "play --help", "play", "replay -", "replay - --json",
          "hint - --level fast", "review -", "solve -", "selfplay --level fast --max-moves 1"}) {
        const CliRun run = run_cli(call + " >&-", "cube2048: 1\nboard: flat 3\nspawn: none\n");
        EXPECT_EQ(run.status, 1) << call;
        EXPECT_EQ(run.err, "cube2048-cli: standard output cannot be written: Bad file descriptor\n")
            << call;
    }
}

TEST(Streams, OutputAtASizeLimitIsAnErrorAndNoSignal) {
    const CliRun run = run_script(ScratchFolder(),
                                  "ulimit -f 1; cube2048-cli play --seed 1 <<<'R U F R U F' >nets");
    EXPECT_EQ(run.status, 1);
    EXPECT_EQ(run.err, "cube2048-cli: standard output cannot be written: File too large\n");
}

TEST(Links, ReadAsTheirRecordsDo) {
    const auto links =
        nlohmann::json::parse(std::ifstream(CUBE2048_SOURCE_DIR "/tests/fixtures/links.json"));
    ASSERT_FALSE(links.empty());
    for (const auto& known : links) {
        const auto link = known["link"].get<std::string>();
        const CliRun record = run_cli("replay -", known["record"].get<std::string>());
        EXPECT_EQ(record.status, 0);
        EXPECT_EQ(run_cli("replay -", link).out, record.out) << link;
        EXPECT_EQ(run_cli("replay \"$(cat in.txt)\"", link).out, record.out) << link;
    }
    EXPECT_TRUE(run_cli("replay '#play=1&seed=x'").err.starts_with("cube2048-cli: the link: "));
}

}  // namespace
}  // namespace cube2048::test
