#include <gtest/gtest.h>

#include "cube2048/link.hpp"
#include "cube2048/record.hpp"

namespace cube2048 {

// Links and boards, as chats, mail and forums pass them on.
namespace {

constexpr std::string_view shared_site = "https://example.org/";
constexpr std::string_view shared_record =
    "#game=cube2048%3A%201%0Aseed%3A%2042%0Amoves%3A%20left%20U";
constexpr std::string_view shared_play = "#play=1&seed=42&moves=am&check=ad05";

std::string with_each(std::string text, std::string_view old, std::string_view with) {
    for (std::size_t at = text.find(old); at != std::string::npos;
         at = text.find(old, at + with.size())) {
        text.replace(at, old.size(), with);
    }
    return text;
}

std::string escaped_again(std::string link) {
    for (const auto& [plain, escape] : {std::pair{"%", "%25"},
                                        {"#", "%23"},
                                        {"=", "%3D"},
                                        {"&", "%26"},
                                        {":", "%3A"},
                                        {"/", "%2F"}}) {
        link = with_each(link, plain, escape);
    }
    return link;
}

/// The game as a record, or else why there is none.
std::string opened(const std::string& text) {
    try {
        return write_record(read_pasted(text).game);
    } catch (const RecordError& error) {
        return error.what();
    }
}

TEST(SharedLinks, OpenWhateverAChatHasPutRoundThem) {
    const std::string game = opened("cube2048: 1\nseed: 42\nmoves: left U");
    for (const std::string_view fragment : {shared_record, shared_play}) {
        const std::string link = std::string(shared_site).append(fragment);
        for (const char* frame : {"Try @.",
                                  "(@)",
                                  "@, ok?",
                                  "Really (@)?!",
                                  "**@**",
                                  "_@_",
                                  "`@`",
                                  "'@'",
                                  "<@>",
                                  "<@|this>",
                                  "[this](@)",
                                  "[@](@)",
                                  "[url]@[/url]",
                                  "[url=@]this[/url]",
                                  "<a href='@'>x</a>",
                                  "«@»",
                                  "看@。好",
                                  "@&utm_source=chat",
                                  "@?fbclid=Ab_1",
                                  "@\nThanks!",
                                  "@\n\nU got this",
                                  "@\nhttps://example.org/a%20b"}) {
            EXPECT_EQ(opened(with_each(frame, "@", link)), game) << frame << fragment;
        }
        std::string wide = "\xff\xfe";
        for (const char c : link) {
            wide += {c, '\0'};
        }
        for (const std::string& text :
             {wide, with_each(link, "&", "&amp;"), with_each(link, "&", "\\u0026"),
              with_each(link, "%", "%25"), escaped_again(link),
              "https://go.example/url?q=" + escaped_again(link) + "&sa=D&usg=x",
              "https://a.example/?u=" +
                  escaped_again("https://b.example/?u=" + escaped_again(link) + "&b=1") + "&a=1"}) {
            EXPECT_EQ(opened(text), game) << text;
        }
        for (std::size_t at = 1; at < link.size(); ++at) {
            for (const char* line_break : {"\n", "\r\n> "}) {
                EXPECT_EQ(opened(std::string(link).insert(at, line_break)), game) << fragment << at;
            }
        }
    }
}

TEST(SharedLinks, MayBeBrokenAndEscapedAtOnce) {
    for (const char* text : {"#play=1&seed=42&moves=a%20m&check=ad05",
                             "#play%3D1%26seed%3D42%26moves%3Da%20m%26check%3Dad05)."}) {
        EXPECT_EQ(opened(text), opened(std::string(shared_play))) << text;
    }
}

TEST(SharedLinks, ATwistKeepsItsPrime) {
    const std::string game = opened("cube2048: 1\nseed: 42\nmoves: left U'");
    for (const char* frame : {"@'", "@'.", "(@')", "'@''", "@&#39;"}) {
        EXPECT_EQ(opened(with_each(frame, "@", shared_record)), game) << frame;
    }
}

TEST(SharedLinks, ThatWereChangedOrCutShortAreStillRefused) {
    const std::string play(shared_play);
    for (std::size_t size = 6; size < play.size(); ++size) {
        EXPECT_THROW(read_pasted("See " + escaped_again(play.substr(0, size)) + "."), RecordError);
    }
    const std::string record(shared_record);
    for (const std::string& text :
         {with_each(play, "=am", "=a\nn"), with_each(play, "42", "43") + ").", record + "…",
          record + "...", record + "%2.", with_each(record, "left%20U", "lef.")}) {
        EXPECT_THROW(read_pasted(text), RecordError) << text;
    }
}

TEST(SharedLinks, AreMeasuredBeforeTheyAreUnescaped) {
    std::string padded(shared_record);
    while (escaped_again(padded).size() <= max_link_bytes + 100) {
        padded += with_each(std::string(1000, ' '), " ", "%20");
    }
    EXPECT_NO_THROW(read_pasted(padded));
    EXPECT_NE(opened(escaped_again(padded)).find("512 KiB"), std::string::npos);
}

TEST(SharedLinks, OnlyTheRemainsOfOneMakeAFragmentDamaged) {
    for (const char* fragment : {"#pla", "#play", "#ay=1&seed=42", "#=cube2048%3A"}) {
        EXPECT_TRUE(damage_in_fragment(fragment)) << fragment;
    }
    for (const char* fragment : {"", "#", "#_=_", "#utm_source=chat"}) {
        EXPECT_FALSE(damage_in_fragment(fragment)) << fragment;
    }
}

TEST(SharedBoards, AreFoundAmongTextWithAnyMarkForAnEmptyCell) {
    const std::string game = opened("start: . . 32 64 . . . 8 . . . . 2 . 4 2");
    for (const char* mark :
         {"x", "X", "0", "*", "#", "?", "o", "--", "__", "None", "□", "⬜", "[ ]"}) {
        const std::string board = with_each("@ @ 32 64\n@ @ @ 8\n@ @ @ @\n2 @ 4 2", "@", mark);
        for (const char* frame :
             {"@", "@\nWhat now?", "2048 help please\nScore: 1200\n@\nBest: 20 480\nthx",
              "Stuck:\n\n```\n@\n```\nAny ideas?"}) {
            EXPECT_EQ(opened(with_each(frame, "@", board)), game) << mark << frame;
        }
    }
    EXPECT_EQ(opened("I have [[0,0,32,64],[0,0,0,8],[0,0,0,0],[2,0,4,2]], what now?\nThanks"),
              game);
    EXPECT_EQ(read_record("x x 2\nx x 2\nx x x\nOr?\nmoves: up").position().moves, 1U);
}

TEST(SharedBoards, WhoseValuesFitOnlyThreesAreTrio) {
    const Game game = read_record("[[0 3 3 48] [0 1 3 48] [0 0 6 192] [2 0 6 384]]");
    EXPECT_EQ(write_record(game),
              opened("tiles: threes\nstart: . 3 3 48 . 1 3 48 . . 6 192 2 . 6 384"));
    EXPECT_EQ(game.rules().tiles, Tiles::Threes);
    EXPECT_EQ(read_record("2 2 0\n0 0 0\n0 0 0").rules().tiles, Tiles::Twos);
}

TEST(SharedBoards, MayBeSixteenHexadecimalDigits) {
    const std::string game = opened("start: . . . . . . 2 4 2 8 32 128 512 2048 8192 16384");
    for (const char* text :
         {"0000001213579bde", "0x0000001213579BDE\n", "My board is 0000001213579bde. Help!",
          "cube2048: 1\nstart: 0000001213579bde"}) {
        EXPECT_EQ(opened(text), game) << text;
    }
}

TEST(SharedBoards, ThatAreInDoubtAreRefused) {
    for (const char* text : {"2 0 0\n0 B 0\n0 0 4", "x x 2\nx 2\nx x 4", "x x 2\nx 3 4\nx x 4",
                             "x x 2\nx x 2\nx x x\nleft up",
                             "x x 2\nx x 2\nx x x\nor\nx x 4\nx x 4\nx x x", "000001213579bde"}) {
        EXPECT_THROW(read_record(text), RecordError) << text;
    }
}

}  // namespace

}  // namespace cube2048
