#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "tests/cli/run_cli.hpp"

namespace cube2048::test {
namespace {

nlohmann::json answer_of(const std::string& arguments, std::string_view input = "") {
    const CliRun run = run_cli(arguments + " --json", input);
    EXPECT_EQ(run.status, 0);
    EXPECT_EQ(run.err, "");
    return nlohmann::json::parse(run.out);
}

std::string joined_tokens(const nlohmann::json& answer) {
    std::string text;
    for (const auto& token : answer.at("tokens")) {
        text += ' ' + token.get<std::string>();
    }
    return text;
}

TEST(Hint, ItsTokensContinueTheRecord) {
    std::string record = "cube2048: 1\nseed: 5\nmoves:\nx R";
    for (int move = 0; move < 6; ++move) {
        record += joined_tokens(answer_of("hint -", record));
    }
    EXPECT_EQ(answer_of("replay -", record).at("moves"), 7);
}

TEST(Hint, HasNoTokensOnceTheGameIsOver) {
    EXPECT_EQ(joined_tokens(answer_of("hint -", "cube2048: 1\nmove-limit: 1\nmoves: R")), "");
}

TEST(ParCommand, ItsTokensWinFromTheOpeningWhateverTheRecordsMoves) {
    const std::string header = "cube2048: 1\nseed: 5\nscramble: 4\nmoves:\n";
    const auto par = answer_of("par -", header + "R U");
    const auto end = answer_of("replay -", header + joined_tokens(par));
    EXPECT_EQ(end.at("won"), true);
    EXPECT_EQ(end.at("moves"), par.at("par"));
}

TEST(ParCommand, IsNullIfTheCoachDoesNotReachTheGoal) {
    const auto par = answer_of("par -", "cube2048: 1\nscramble: 8\nmove-limit: 2");
    EXPECT_TRUE(par.at("par").is_null());
    EXPECT_EQ(joined_tokens(par), "");
}

TEST(ReviewCommand, GradesEveryMove) {
    const auto review = answer_of("review -", "cube2048: 1\nmoves: R2 U2 F2 R2 U2 F2 R2 U2 F2");
    EXPECT_EQ(review.at("grades").size(), 18);
    EXPECT_EQ(review.at("health").size(), 18);
    EXPECT_LT(review.at("accuracy"), 100);
    const auto& worst = review.at("costliest").at(0);
    EXPECT_EQ(review.at("grades").at(worst.at("move").get<int>() - 1), worst.at("grade"));
}

TEST(Solve, TellsItsThreeAnswersApart) {
    const std::string head = "cube2048: 1\nboard: flat 3\nspawn: none\nstart: 2 . . . 2 . . . 4\n";
    const std::string puzzle = head + "goal: 8\nmoves:\n";
    const auto solved = answer_of("solve -", puzzle);
    EXPECT_EQ(solved.at("status"), "solved");
    const auto end = answer_of("replay -", puzzle + joined_tokens(solved));
    EXPECT_EQ(end.at("won"), true);
    EXPECT_EQ(end.at("moves"), solved.at("length"));

    EXPECT_EQ(answer_of("solve - --limit 1", puzzle).at("status"), "limit-reached");
    EXPECT_EQ(answer_of("solve -", head + "goal: 16\nmoves:\n").at("status"), "no-solution");
}

TEST(Solve, RefusesARecordThatDealsTiles) {
    const CliRun run = run_cli("solve -", "cube2048: 1\nmoves:\n");
    EXPECT_EQ(run.status, 1);
    EXPECT_NE(run.err.find("spawn: none"), std::string::npos);
}

TEST(Selfplay, RepeatsOnAnyThreads) {
    const std::string call =
        "selfplay --level fast --preset hard --games 4 --seed 9 --max-moves 250";
    const auto games = answer_of(call + " --threads 1").at("games");
    EXPECT_EQ(answer_of(call + " --threads 3").at("games"), games);
    EXPECT_EQ(games.at(3).at("seed"), 12);
    EXPECT_EQ(games.at(3).at("moves"), 250);
}

TEST(Selfplay, GivesEachSeedAsTextThatNoReaderRounds) {
    const auto game = answer_of(
        "selfplay --level baseline --max-moves 1 --seed 18446744073709551615")["games"][0];
    EXPECT_EQ(game.at("seed"), 18446744073709551615U);
    EXPECT_EQ(game.at("seed_text"), "18446744073709551615");
}

TEST(Selfplay, WritesRecordsThatReplay) {
    const ScratchFolder folder;
    const CliRun run = run_script(
        folder,
        "cube2048-cli selfplay --level baseline --board flat3 --seed 4 --out games --json >all\n"
        "cube2048-cli replay games/4.cube2048 --json");
    const auto game = nlohmann::json::parse(folder.read("all")).at("games").at(0);
    const auto replayed = nlohmann::json::parse(run.out);
    for (const char* key : {"score", "moves", "top", "over"}) {
        EXPECT_EQ(replayed.at(key), game.at(key)) << key;
    }
    EXPECT_EQ(game.at("over"), true);
}

TEST(Selfplay, NamesTheFolderThatItCannotMake) {
    const ScratchFolder folder;
    const CliRun run = run_script(folder, "touch file; cube2048-cli selfplay --out file/games");
    EXPECT_EQ(run.status, 1);
    EXPECT_NE(run.err.find("file/games"), std::string::npos);
}

TEST(CoachCommands, TellABadRecordFromABadCall) {
    for (const std::string command : {"hint", "review", "solve"}) {
        EXPECT_EQ(run_cli(command + " -", "cube2048: 1\nmoves: sideways").status, 1);
        EXPECT_EQ(run_cli(command).status, 2);
    }
    for (const std::string flags : {"--level best", "--games 0", "--threads 0", "--board cube9"}) {
        EXPECT_EQ(run_cli("selfplay " + flags).status, 2) << flags;
    }
}

}  // namespace
}  // namespace cube2048::test
