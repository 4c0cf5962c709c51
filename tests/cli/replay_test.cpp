#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "tests/cli/run_cli.hpp"

namespace cube2048::test {
namespace {

TEST(Replay, EveryRuleCaseHolds) {
    const auto cases =
        nlohmann::json::parse(std::ifstream(CUBE2048_SOURCE_DIR "/tests/rule-cases.json"));
    for (const auto& rule_case : cases) {
        SCOPED_TRACE(rule_case["name"].get<std::string>());
        const CliRun run = run_cli("replay - --json", rule_case["record"].get<std::string>());
        if (rule_case.contains("refused")) {
            EXPECT_EQ(run.status, 1);
            EXPECT_EQ(run.out, "");
            EXPECT_NE(run.err.find(rule_case["refused"].get<std::string>()), std::string::npos);
            continue;
        }
        const auto state = nlohmann::json::parse(run.out);
        for (const auto& [key, value] : rule_case["state"].items()) {
            EXPECT_EQ(state.at(key), value) << key;
        }
    }
}

TEST(Replay, TheNetWidensForLargeTiles) {
    const CliRun run =
        run_cli("replay -", "cube2048: 1\nboard: flat 3\nstart: 4096 2 . . . . . . 16\n");
    EXPECT_EQ(run.out,
              " 4096    2    .\n"
              "    .    .    .\n"
              "    .    .   16\n"
              "score 0, moves 0, top 4096, won\n");
}

TEST(Replay, AFileThatCannotBeReadIsNamed) {
    const CliRun missing = run_cli("replay '{nowhere}.cube2048'");
    EXPECT_EQ(missing.status, 1);
    EXPECT_EQ(missing.err, "cube2048-cli: {nowhere}.cube2048: there is no such file\n");
    EXPECT_EQ(run_cli("replay .").err, "cube2048-cli: .: this is a folder, not a record\n");
}

TEST(Replay, TakesAnyNameAndAnyByte) {
    const ScratchFolder folder;
    // UTF-16 for a comment with "К", whose byte 26 ends a text stream on Windows.
    std::string record("\xff\xfe#\0\x1a\x04\n\0", 8);
    for (const char letter : std::string_view("cube2048: 1\nmoves: R U\n")) {
        record += {letter, '\0'};
    }
    folder.write("año 立方/куб", record);
    const CliRun run = run_script(folder, R"(cube2048-cli replay 'año 立方/куб' >named
        cube2048-cli replay - <'año 立方/куб'; cube2048-cli replay 🎲)");
    EXPECT_NE(run.out.find("moves 2,"), std::string::npos) << run.out;
    EXPECT_EQ(folder.read("named"), run.out);
    EXPECT_EQ(run.err, "cube2048-cli: 🎲: there is no such file\n");
}

TEST(Replay, OutputThatCannotBeWrittenIsAnError) {
    EXPECT_EQ(run_cli("replay - >&-", "cube2048: 1\n").status, 1);
}

TEST(Calls, EveryPathMayBeInAnyScript) {
    const ScratchFolder folder;
    const CliRun run = run_script(folder, R"(set -e
        cube2048-cli play --save 棋 >/dev/null
        cube2048-cli selfplay --level baseline --max-moves 1 --out игры >/dev/null
        cp -r ')" CUBE2048_SOURCE_DIR R"(/tests/fixtures/release-1' año
        cube2048-cli export 备份 --data-dir año
        cube2048-cli import 备份 --data-dir été --json
        ls 棋 игры/1.cube2048 备份 été/games >/dev/null)");
    EXPECT_EQ(run.err, "");
    EXPECT_TRUE(run.out.starts_with(R"({"games":9,)")) << run.out;
}

TEST(Calls, HelpAndVersionSucceed) {
    EXPECT_TRUE(run_cli("--version").out.starts_with("cube2048-cli 1."));
    const CliRun help = run_cli("play --help");
    EXPECT_EQ(help.status, 0);
    EXPECT_NE(help.out.find("--twist-tiles"), std::string::npos);
}

TEST(Calls, ABadCallExitsWithTwo) {
    for (const char* call :
         {"", "dance", "replay", "replay a b", "replay - --jsn", "play --seed -1",
          "play --preset easy", "play --board cube9", "play --start '2 2'"}) {
        const CliRun run = run_cli(call);
        EXPECT_EQ(run.status, 2) << call;
        EXPECT_EQ(run.out, "") << call;
        EXPECT_TRUE(run.err.starts_with("cube2048-cli: ")) << call;
    }
}

}  // namespace
}  // namespace cube2048::test
