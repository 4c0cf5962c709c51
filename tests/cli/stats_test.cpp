#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <set>

#include "tests/cli/run_cli.hpp"

namespace cube2048::test {
namespace {

const std::string copy_played_folder =
    "cp -r '" CUBE2048_SOURCE_DIR "/tests/fixtures/release-1' data\n";

TEST(Stats, OfAFolderThatIsNotThereAreEmptyAndMakeNone) {
    const ScratchFolder folder;
    const auto stats =
        nlohmann::json::parse(run_script(folder, "cube2048-cli stats --data-dir none --json").out);
    EXPECT_EQ(stats.at("games"), 0);
    EXPECT_EQ(stats.at("daily_streak"), 0);
    EXPECT_EQ(stats.at("puzzles_solved"), nlohmann::json::array());
    EXPECT_EQ(stats.at("bests"), nlohmann::json::array());
    EXPECT_FALSE(std::filesystem::exists(folder / "none"));
}

TEST(Stats, SeePastDamageAndOddEntriesAndChangeNothing) {
    const ScratchFolder folder;
    const CliRun run = run_script(folder, copy_played_folder + R"(
        cube2048-cli stats --data-dir data --json > sound.json
        cd data/results; mkdir 0123456789abcdef.json; echo '{' > 1933685f2bf0191d.json
        rm 1dd7f2f3e168a672.json; mkfifo 1dd7f2f3e168a672.json ../current-2.cube2048; cd ../..
        find data -printf '%p %y %s %T@\n' > before
        cube2048-cli stats --data-dir data --json
        find data -printf '%p %y %s %T@\n' > after)");
    EXPECT_EQ(folder.read("after"), folder.read("before"));
    const auto stats = nlohmann::json::parse(run.out);
    const auto sound = nlohmann::json::parse(folder.read("sound.json"));
    EXPECT_EQ(stats.at("games"), 9);
    EXPECT_EQ(stats.at("puzzle_attempts").size(), 0U) << "the first release's are not rated";
    EXPECT_EQ(std::set<nlohmann::json>(stats.at("bests").begin(), stats.at("bests").end()),
              std::set<nlohmann::json>(sound.at("bests").begin(), sound.at("bests").end()));
}

TEST(Export, AndImportCarryEverythingToAnotherFolder) {
    const ScratchFolder folder;
    const CliRun run = run_script(folder, copy_played_folder + R"(set -e
        cube2048-cli export all --data-dir data
        cube2048-cli import all --data-dir new --json
        cube2048-cli import all --data-dir new --json
        cube2048-cli stats --data-dir data --json > here.json
        cube2048-cli stats --data-dir new --json > there.json)");
    EXPECT_EQ(run.err, "");
    EXPECT_EQ(run.out,
              "{\"games\":9,\"known_games\":0,\"settings\":7}\n"
              "{\"games\":0,\"known_games\":9,\"settings\":0}\n");
    EXPECT_EQ(folder.read("there.json"), folder.read("here.json"));
}

TEST(Export, AndImportTakeADashForTheStandardStreams) {
    const ScratchFolder folder;
    const CliRun run = run_script(
        folder,
        copy_played_folder +
            "cube2048-cli export - --data-dir data | cube2048-cli import - --data-dir new --json");
    EXPECT_EQ(run.out, "{\"games\":9,\"known_games\":0,\"settings\":7}\n");
    EXPECT_FALSE(std::filesystem::exists(folder / "-"));
}

TEST(Replay, TakesALinkThatWasSavedInAFile) {
    const ScratchFolder folder;
    folder.write("mail.txt",
                 "Try\r\nhttps://example.org/#play=1&seed=42&moves=a\r\nm&check=ad05\r\n");
    EXPECT_NE(run_script(folder, "cube2048-cli replay mail.txt --json").out.find("\"moves\":2,"),
              std::string::npos);
}

TEST(Export, NeverReplacesAFileAndImportSaysWhatIsWrongWithOne) {
    const ScratchFolder folder;
    folder.write("mine", "precious");
    EXPECT_EQ(run_script(folder, "cube2048-cli export mine --data-dir data").status, 1);
    EXPECT_EQ(folder.read("mine"), "precious");
    const CliRun run = run_script(folder, "cube2048-cli import mine --data-dir data");
    EXPECT_EQ(run.status, 1);
    EXPECT_EQ(run.err, "cube2048-cli: mine: this is not a Cube 2048 backup\n");
    EXPECT_FALSE(std::filesystem::exists(folder / "data"));
}

}  // namespace
}  // namespace cube2048::test
