#include <gtest/gtest.h>

#include <algorithm>

#include "cube2048/record.hpp"
#include "tests/engine/random_play.hpp"

namespace cube2048::test {
namespace {

constexpr std::string_view clean_record =
    "cube2048: 1\nboard: cube 3\nseed: 42\nfour-chance: 30\nspawn: front\nmoves:\n"
    "left U y M' four-chance=50\nR2 x' F'\n";

std::string clean_with(std::string_view from, std::string_view to) {
    std::string text(clean_record);
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    EXPECT_NE(text, clean_record);
    return text;
}

std::string utf16(std::u16string_view text, bool big_endian) {
    std::string bytes;
    for (const char16_t unit : u"\ufeff" + std::u16string(text)) {
        bytes += static_cast<char>(big_endian ? unit >> 8 : unit);
        bytes += static_cast<char>(big_endian ? unit : unit >> 8);
    }
    return bytes;
}

/// Reads the text whole, and again a byte at a time.
void expect_clean(const std::string& text) {
    SCOPED_TRACE(text);
    const std::string expected = write_record(read_record(clean_record));
    EXPECT_EQ(write_record(read_record(text)), expected);
    RecordReader reader;
    for (const char byte : text) {
        reader.feed({&byte, 1});
    }
    EXPECT_EQ(write_record(reader.finish()), expected);
}

TEST(RecordForms, Encodings) {
    expect_clean("\xef\xbb\xbf" + std::string(clean_record));
    std::u16string wide(clean_record.begin(), clean_record.end());
    std::ranges::replace(wide, u'\'', u'’');
    expect_clean(utf16(wide, false));
    expect_clean(utf16(wide, true));
    expect_clean(clean_with("'", "\x92"));
}

TEST(RecordForms, ABrokenCharacterIsReplacedOnceHoweverTheTextIsCut) {
    const auto expect_title = [](const std::string& text, const std::string& title) {
        for (std::size_t cut = 0; cut < text.size(); ++cut) {
            RecordReader reader;
            reader.feed(text.substr(0, cut));
            reader.feed(text.substr(cut));
            EXPECT_EQ(reader.finish().tags().title, title) << "cut at " << cut;
        }
    };
    for (const std::string broken : {"\xff", "\xe8\xaa", "\xe0\x80\xaf", "\xed\xa0\x80"}) {
        expect_title(("cube2048: 1\ntitle: 🎲" + broken).append("z").append(broken),
                     "🎲\ufffdz\ufffd");
    }
    for (const char16_t half : {u'\xd83c', u'\xdfb2'}) {
        const std::u16string wide = std::u16string(u"cube2048: 1\ntitle: ") + half + u"🎲z" + half;
        expect_title(utf16(wide, false), "\ufffd🎲z\ufffd");
        expect_title(utf16(wide, true), "\ufffd🎲z\ufffd");
    }
}

TEST(RecordForms, LinesAndComments) {
    for (const char* line_end : {"\r\n", "\r", "\n\n \n", "  # R: left\n", "\n# seed: 9\n"}) {
        expect_clean(clean_with("\n", line_end));
    }
    expect_clean(clean_with("F'\n", "F'"));
    expect_clean(clean_with("moves:\n", "moves: "));
    expect_clean(clean_with("moves:\n", "moves:"));
}

TEST(RecordForms, TextAboveTheVersionLine) {
    for (const char* prose : {"Hello,\n\n", "Subject: my game\nSeed: the one you sent\n",
                              "Cube2048: a fine game\nmoves: many\n", "seed: 7\n"}) {
        expect_clean(prose + std::string(clean_record));
    }
    expect_clean(std::string(10000, 'x') + '\n' + std::string(clean_record));
}

TEST(RecordForms, KeysInAnyOrder) {
    std::array lines{"board: cube 3\n", "cube2048: 1\n", "four-chance: 30\n", "seed: 42\n",
                     "spawn: front\n"};
    for (std::size_t i = 0; i < 2 * lines.size(); ++i) {
        std::ranges::rotate(lines, lines.begin() + 1);
        if (i == lines.size()) {
            std::ranges::reverse(lines);
        }
        std::string text;
        for (const char* line : lines) {
            text += line;
        }
        expect_clean(text.append(clean_record.substr(clean_record.find("moves:"))));
    }
}

TEST(RecordForms, LetterCase) {
    std::string capitals(clean_record);
    for (char& c : capitals) {
        c = static_cast<char>(std::toupper(c));
    }
    expect_clean(capitals);
}

TEST(RecordForms, SpacingAndSigns) {
    for (const char* space : {"   ", "\t", "\u00a0", "\u202f"}) {
        expect_clean(clean_with(" ", space));
    }
    expect_clean(clean_with(": ", " : "));
    expect_clean(clean_with(": ", ":"));
    expect_clean(clean_with("=", " = "));
    expect_clean(clean_with("left U y ", "left,U; y , "));
    expect_clean(clean_with("'", "’"));
    expect_clean(clean_with("'", "′"));
    expect_clean(clean_with("0\n", "0%\n"));
    expect_clean(clean_with("0\n", "0 %\n"));
}

TEST(RecordForms, MissingKeysTakeTheirDefaults) {
    EXPECT_EQ(read_record("cube2048: 1").rules(), Rules::standard());
    EXPECT_EQ(read_record("cube2048: 1\nboard: flat 4\n").rules(), Rules::classic());
}

TEST(RecordForms, TagsSurviveAndStayOnTheirLines) {
    const Tags tags{"No. #1: año 🎲", "abc", "2026-01-31", "first-steps"};
    EXPECT_EQ(read_record(write_record(Game({}, tags))).tags(), tags);
    const Game sly({}, {.title = "a\nseed: 5"});
    EXPECT_EQ(read_record(write_record(sly)).tags().title, "a seed: 5");
}

TEST(RecordForms, AnyGameReadsBackWithItsUndoneMoves) {
    Dice dice(6);
    for (const Shape shape : all_shapes) {
        Game game(dice.rules(shape));
        for (int i = 0; i < 150; ++i) {
            game.play(dice.token(shape));
            const Game copy = read_record(write_record(game));
            ASSERT_EQ(copy.rules(), game.rules());
            ASSERT_EQ(copy.position(), game.position());
            ASSERT_EQ(copy.plies(), game.plies());
            ASSERT_EQ(copy.assists(), game.assists());
        }
    }
}

}  // namespace
}  // namespace cube2048::test
