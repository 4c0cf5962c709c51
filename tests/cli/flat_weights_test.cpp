#include <gtest/gtest.h>

#include "tests/cli/run_cli.hpp"

namespace cube2048::test {
namespace {

/// Runs a command with the weights taken from `copy`, which `setup` makes from `$shipped`.
CliRun run_with_weights(const std::string& setup, const std::string& arguments) {
    const ScratchFolder folder;
    folder.write("flat.txt", "cube2048: 1\nboard: flat 4\n");
    folder.write("cube.txt", "cube2048: 1\n");
    return run_script(folder, "shipped='" CUBE2048_WEIGHTS_FILE "'\n" + setup +
                                  "\nCUBE2048_FLAT_WEIGHTS=copy cube2048-cli " + arguments);
}

TEST(FlatWeightsFile, AWholeCopyGivesTheHintOfTheLinkedOne) {
    const CliRun copied = run_with_weights("cp \"$shipped\" copy", "hint --json flat.txt");
    const CliRun linked = run_cli("hint --json -", "cube2048: 1\nboard: flat 4\n");
    EXPECT_EQ(copied.err + linked.err, "");
    EXPECT_EQ(copied.out, linked.out);
    EXPECT_NE(run_with_weights("", "hint --json flat.txt").out, linked.out);
}

TEST(FlatWeightsFile, EveryCoachingCommandSaysThatItIsMissingAndGoesOn) {
    for (const char* arguments :
         {"hint flat.txt", "review flat.txt", "selfplay --preset classic --max-moves 3"}) {
        const CliRun run = run_with_weights("", arguments);
        EXPECT_EQ(run.status, 0) << arguments;
        EXPECT_NE(run.out, "") << arguments;
        EXPECT_NE(run.err.find("weights are missing"), std::string::npos) << arguments;
    }
}

TEST(FlatWeightsFile, ADamagedOneIsNamedAsSuch) {
    for (const char* setup : {"head -c 100000 \"$shipped\" >copy", "echo 2048 >copy"}) {
        const CliRun run = run_with_weights(setup, "hint flat.txt");
        EXPECT_EQ(run.status, 0);
        EXPECT_NE(run.err.find("weights are damaged"), std::string::npos) << setup;
    }
}

TEST(FlatWeightsFile, IsNotLookedForOnACube) {
    EXPECT_EQ(run_with_weights("", "hint cube.txt").err, "");
}

}  // namespace
}  // namespace cube2048::test
