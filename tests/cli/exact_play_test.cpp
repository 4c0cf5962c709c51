#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "tests/cli/run_cli.hpp"

namespace cube2048::test {
namespace {

/// Sliding left merges the loose 4s, and strands the two in ice. Up, then right, wins.
std::string icy_record(const std::string& moves) {
    return "cube2048: 1\nspawn: none\ngoal: 16\nstart: 4* . 4* . . . 4 . 4\nmoves: " + moves;
}

nlohmann::json exact_answer(const std::string& command, const std::string& record) {
    return nlohmann::json::parse(run_cli(command + " - --json", record).out).at("exact");
}

TEST(FittingsInTheTerminal, TheNetAndTheStateShowThem) {
    const std::string call = "play --spawn none --start '2 X . . 4* . X! . 8!'";
    EXPECT_NE(run_cli(call).out.find("  2  X  .\n  . 4*  .\n X!  . 8!\n"), std::string::npos);
    EXPECT_EQ(nlohmann::json::parse(run_cli(call + " --json").out).at("fittings").dump(),
              R"({"1":"stone","4":"ice","6":"bolted-stone","8":"bolt"})");
    EXPECT_NE(run_cli("replay - --json", icy_record("up")).out.find(R"("fittings":{})"),
              std::string::npos);
    EXPECT_EQ(run_cli("replay - --json", "cube2048: 1").out.find("fittings"), std::string::npos);
}

TEST(FittingsInTheTerminal, ABadStartNamesItsCell) {
    const CliRun run = run_cli("play --start '2 X . . . . . . .'");
    EXPECT_EQ(run.status, 2);
    EXPECT_NE(run.err.find("spawn must be none with stones, ice or bolts (cell 1)"),
              std::string::npos)
        << run.err;
}

TEST(ExactCommands, AHintNamesTheIdeaOrTheWayBack) {
    const auto start = exact_answer("hint", icy_record(""));
    EXPECT_EQ(start.at("status"), "shortest");
    EXPECT_EQ(start.at("length"), 2);
    EXPECT_EQ(start.at("tokens").at(0), "up");
    EXPECT_EQ(start.at("idea").at("tile"), 4);

    const auto lost = exact_answer("hint", icy_record("left right"));
    EXPECT_EQ(lost.at("status"), "out-of-reach");
    EXPECT_EQ(lost.at("last_chance").dump(), R"({"moves":0,"proven":true})");
    EXPECT_NE(run_cli("hint -", icy_record("left")).out.find("before move 1"), std::string::npos);
}

TEST(ExactCommands, AHintSaysWhenItIsAGuess) {
    const std::string record = "cube2048: 1\nspawn: none\nscramble: 16\nopening: 0\n";
    const auto hint = exact_answer("hint", record);
    EXPECT_EQ(hint.at("status"), "unknown");
    EXPECT_GT(hint.at("at_least"), 8);
    EXPECT_FALSE(hint.contains("length"));
    EXPECT_NE(run_cli("hint -", record).out.find("a guess"), std::string::npos);
}

TEST(ExactCommands, AReviewShowsWhereTheShortestWayWasLost) {
    EXPECT_EQ(exact_answer("review", icy_record("up left")).at("status"), "kept");
    const auto review = exact_answer("review", icy_record("up down left"));
    EXPECT_EQ(review.at("status"), "lost");
    EXPECT_EQ(review.at("lost").at("move"), 2);
    EXPECT_EQ(review.at("lost").at("played"), "down");
    EXPECT_EQ(review.at("lost").at("before").at("length"), 1);
    EXPECT_NE(run_cli("review -", icy_record("left")).out.find("Move 1, left, puts the goal out"),
              std::string::npos);
}

TEST(LevelCommand, PrintsARecordThatItsTokensWinInItsBest) {
    const auto level = nlohmann::json::parse(run_cli("level 96 --json").out);
    std::string record = level.at("record");
    EXPECT_EQ(run_cli("level 96").out, record);
    for (const std::string token : level.at("tokens")) {
        record += " " + token;
    }
    const auto end = nlohmann::json::parse(run_cli("replay - --json", record).out);
    EXPECT_EQ(end.at("won"), true);
    EXPECT_EQ(end.at("moves"), level.at("best"));
}

TEST(LevelCommand, PrintsTheDailyOfADate) {
    const auto daily = nlohmann::json::parse(run_cli("level 2027-01-03 --json").out);
    std::string record = daily.at("record");
    EXPECT_EQ(daily.at("name"), "Daily 368");
    EXPECT_NE(record.find("daily: 2027-01-03\n"), std::string::npos);
    for (const std::string token : daily.at("tokens")) {
        record += " " + token;
    }
    const auto end = nlohmann::json::parse(run_cli("replay - --json", record).out);
    EXPECT_EQ(end.at("won"), true);
    EXPECT_EQ(end.at("moves"), daily.at("best"));
}

TEST(LevelCommand, AnyOtherLevelIsABadCall) {
    for (const std::string number :
         {"97", "0", "1x", "2027-02-30", "2025-12-31", "99999999999999999999"}) {
        const CliRun run = run_cli("level " + number);
        EXPECT_EQ(run.status, 2) << number;
        EXPECT_NE(run.err.find("they run from 1 to 96"), std::string::npos) << run.err;
    }
}

}  // namespace
}  // namespace cube2048::test
