#include <gtest/gtest.h>

#include "tests/engine/random_play.hpp"

namespace cube2048::test {
namespace {

std::string cause_of(std::string_view word, Shape shape = {}) {
    const auto parsed = parse_word(word, shape);
    return std::holds_alternative<BadWord>(parsed) ? std::get<BadWord>(parsed).cause : "";
}

TEST(Notation, EveryMoveReadsBackFromItsText) {
    for (const Shape shape : all_shapes) {
        for (const Move move : Geometry::of(shape).moves()) {
            EXPECT_EQ(token_of(to_text(move, shape), shape), Token(move));
        }
    }
    for (const char* word : {"x", "y'", "z", "undo", "redo", "hint", "four-chance=7"}) {
        EXPECT_EQ(to_text(token_of(word), Shape{}), word);
    }
}

TEST(Notation, MiddleLayersFollowTheirFaces) {
    EXPECT_EQ(token_of("M"), token_of("2L"));
    EXPECT_EQ(token_of("E"), token_of("2D"));
    EXPECT_EQ(token_of("S"), token_of("2F"));
    EXPECT_EQ(token_of("3R"), token_of("L'"));
}

TEST(Notation, ATrailingTwoRepeatsOnEitherSideOfThePrime) {
    for (const char* text : {"R2'", "R'2"}) {
        const Word word = std::get<Word>(parse_word(text, Shape{}));
        EXPECT_EQ(word.token, token_of("R'"));
        EXPECT_EQ(word.times, 2);
    }
}

TEST(Notation, BadWordsSayWhy) {
    EXPECT_EQ(cause_of("M", Shape::cube(4)), "only an odd cube has a middle layer");
    EXPECT_EQ(cause_of("4R"), "this cube has no such layer");
    EXPECT_EQ(cause_of("0R"), "this cube has no such layer");
    EXPECT_EQ(cause_of("x", Shape::flat(4)), "a flat board has no twists or turns");
    EXPECT_EQ(cause_of("Rw2"), cause_of("r"));
    EXPECT_TRUE(cause_of("r'").starts_with("face letters are capitals"));
    EXPECT_TRUE(cause_of("four-chance=101").starts_with("four-chance must be"));
    for (const char* word : {"", "'", "2", "R''", "R3", "RU", "left'", "2x", "xw"}) {
        EXPECT_EQ(cause_of(word), "this is not a slide, twist or turn") << word;
    }
}

TEST(Notation, ATypedLineSplitsAsARecordWould) {
    const std::vector<std::string> words{"left", "R'", "four-chance=50%", "y"};
    EXPECT_EQ(split_words("\xef\xbb\xbfleft,\tR’; four-chance = 50% y\r # up"), words);
}

}  // namespace
}  // namespace cube2048::test
