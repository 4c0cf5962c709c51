#include <gtest/gtest.h>

#include "cube2048/record.hpp"

namespace cube2048::test {
namespace {

RecordError error_of(std::string_view record) {
    try {
        read_record(record);
    } catch (const RecordError& error) {
        return error;
    }
    return {0, "", "it was accepted"};
}

void expect_error(const std::string& record, std::uint64_t line, std::string_view text,
                  std::string_view cause) {
    const RecordError error = error_of(record);
    EXPECT_EQ(error.line(), line) << record;
    EXPECT_EQ(error.text(), text) << record;
    EXPECT_NE(error.cause().find(cause), std::string::npos) << error.what();
}

TEST(RecordErrors, AValueOutOfRangeNamesItsOption) {
    for (const std::string line :
         {"board: cube 6", "board: flat 2", "board: sphere", "seed: -1", "seed:",
          "seed: 18446744073709551616", "four-chance: 101", "four-chance: 2.5", "spawn: back",
          "twist-tiles: 4", "merge: all", "merge-order: first", "goal: 2", "goal: 1000",
          "goal: 2199023255552", "move-limit: 0", "start: 2 2", "start: 3", "assists: luck"}) {
        expect_error("cube2048: 1\n\n" + line + "\nmoves:\n", 3, line,
                     line.substr(0, line.find(':')));
    }
}

TEST(RecordErrors, BadKeys) {
    expect_error("cube2048: 1\ncolour: red\n", 2, "colour: red", "unknown");
    expect_error("cube2048: 1\nseed: 1\nSEED: 1\n", 3, "SEED: 1", "repeated");
    expect_error("cube2048: 1\ncube2048: 1\n", 2, "cube2048: 1", "repeated");
    expect_error("cube2048: 1\nleft right\n", 2, "left right", "correct or remove");
    expect_error("cube2048: 1\nmoves:\nseed: 1\n", 3, "seed:", "keys go above");
}

TEST(RecordErrors, Versions) {
    expect_error("Hi\ncube2048: 2\n", 2, "cube2048: 2", "newer version");
    expect_error("a\nb\nc: d\n\ne\ncube2048: 2\n", 6, "cube2048: 2", "newer version");
    expect_error(std::string("c\0u\0", 4), 1, "", "UTF-16 without a byte order mark");
    expect_error("cube2048: 0\n", 1, "cube2048: 0", "must be a number");
    expect_error("", 0, "", "not a Cube 2048 record");
    expect_error("seed: 1\nmoves:\nleft\n", 0, "", "not a Cube 2048 record");
}

TEST(RecordErrors, BadMovesCountLinesOfEveryKind) {
    expect_error("cube2048: 1\r\nmoves:\r\nR\r\nU r\r\n", 4, "r", "capitals");
    expect_error("cube2048: 1\rmoves:\r\rundo", 4, "undo", "nothing to undo");
    expect_error("cube2048: 1\nspawn: none\nmoves: left\nleft\n", 4, "left", "slides");
    expect_error("cube2048: 1\nmove-limit: 1\nmoves: R2\n", 3, "R2", "no moves are left");
}

TEST(RecordErrors, TheQuotedTextIsShortAndSafeToPrint) {
    expect_error("cube2048: 1\nmoves:\n\x1b[2J\xff\n", 3, "\ufffd[2J\ufffd", "not a slide");
    EXPECT_LT(error_of("cube2048: 1\nmoves:\n" + std::string(9999, 'R')).text().size(), 70U);
    EXPECT_EQ(error_of("cube2048: 1\nseed: " + std::string(9999, '1')).cause(),
              "this line is too long");
}

TEST(RecordErrors, SalvageKeepsTheWholeValidWords) {
    RecordReader damaged;
    EXPECT_THROW(damaged.feed("cube2048: 1\nmoves:\nR U ?? F\n"), RecordError);
    EXPECT_EQ(damaged.salvage()->position().moves, 2U);

    RecordReader cut;
    cut.feed("cube2048: 1\nmoves:\nR U");
    EXPECT_EQ(cut.salvage()->position().moves, 1U);

    RecordReader headless;
    headless.feed("cube2048: 1\nseed: 12");
    EXPECT_FALSE(headless.salvage());
}

}  // namespace
}  // namespace cube2048::test
