#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "cube2048/record.hpp"
#include "tests/cli/run_cli.hpp"

namespace cube2048::test {
namespace {

std::vector<nlohmann::json> states_of(const CliRun& run) {
    std::vector<nlohmann::json> states;
    std::istringstream lines(run.out);
    for (std::string line; std::getline(lines, line);) {
        states.push_back(nlohmann::json::parse(line));
    }
    return states;
}

TEST(Play, PrintsTheOpeningAndOneStateForEachLine) {
    const auto states = states_of(run_cli("play --seed 42 --json", "left, U\r\n\n# rest\ny R2"));
    ASSERT_EQ(states.size(), 5U);
    EXPECT_EQ(states[0]["moves"], 0);
    EXPECT_EQ(states[1]["moves"], 2);
    EXPECT_EQ(states[3], states[1]);
    EXPECT_EQ(states[4], states_of(run_cli("replay - --json",
                                           "cube2048: 1\nseed: 42\nmoves: left U y R2"))[0]);
}

TEST(Play, TakesCubersNotationAndGrids) {
    const auto states = states_of(run_cli("play --seed 42 --json", "[R, U]2 // twice\n(F\n"));
    ASSERT_EQ(states.size(), 3U);
    EXPECT_EQ(states[1], states_of(run_cli("play --seed 42 --json", "R U R' U' R U R' U'"))[1]);
    EXPECT_EQ(states[2]["error"], "this bracket is never closed");
    EXPECT_EQ(states[2]["moves"], 8);

    const CliRun grid = run_cli("play --json --start '[[2,0,0],[0,0,0],[0,0,1K]]'", "");
    EXPECT_EQ(states_of(grid).at(0)["faces"]["F"], nlohmann::json({2, 0, 0, 0, 0, 0, 0, 0, 1024}));
}

TEST(Play, ABadTokenEndsItsLineButNotTheGame) {
    const CliRun run = run_cli("play --json", "R \xff\"oops U\nF\n");
    const auto states = states_of(run);
    EXPECT_EQ(run.status, 0);
    ASSERT_EQ(states.size(), 3U);
    EXPECT_EQ(states[1]["token"], "\ufffd\"oops");
    EXPECT_EQ(states[1]["error"], "this is not a slide, twist or turn");
    EXPECT_EQ(states[1]["moves"], 1);
    EXPECT_FALSE(states[2].contains("error"));
    EXPECT_EQ(states[2]["moves"], 2);
}

TEST(Play, ListsTheLegalMoves) {
    const auto states = states_of(run_cli("play --json --board flat3 --start '2 . . . . . . . .'"));
    EXPECT_EQ(states.at(0)["legal"], nlohmann::json::array({"right", "down"}));
}

TEST(Play, FlagsChangeThePresetAndTheSaveHoldsTheGame) {
    const ScratchFolder folder;
    run_script(folder,
               "echo R U undo | cube2048-cli play --seed 5 --preset hard --goal 64 --save g");
    Rules rules = Rules::hard(5);
    rules.goal = 6;
    const Game saved = read_record(folder.read("g"));
    EXPECT_EQ(saved.rules(), rules);
    EXPECT_EQ(saved.position().moves, 1U);
    EXPECT_TRUE(saved.can_redo());
}

TEST(Play, NeverSavesOverAFile) {
    const ScratchFolder folder;
    folder.write("g", "precious");
    EXPECT_EQ(run_script(folder, "cube2048-cli play --save g").status, 1);
    EXPECT_EQ(folder.read("g"), "precious");
}

}  // namespace
}  // namespace cube2048::test
