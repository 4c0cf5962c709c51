#include "tests/engine/pasted.hpp"

namespace cube2048::test {
namespace {

const std::string mailed = "cube2048: 1\nseed: 7\nmoves:\nR U'\nright F'\n";

std::string quoted(std::string_view text, std::string_view mark) {
    std::string lines(mark);
    for (const char c : text) {
        lines.append(1, c).append(c == '\n' ? mark : "");
    }
    return lines;
}

TEST(PastedRecord, ComesOutOfFencesAndQuoting) {
    const std::string unended = mailed.substr(0, mailed.size() - 1);
    for (const std::string& text : {
             "```\n" + mailed + "```",
             "Look:\n```cube2048\n" + mailed + "```\nThen I went left and R",
             "~~~~ text\n" + mailed + "~~~~\nR",
             "```sh\nls\n```\n```\n" + mailed + "```\nR",
             "```" + unended + "``` up next",
             "```\n" + unended.substr(0, unended.size() - 1) + "````",
             mailed + "```\nThanks!",
             std::string("cube2048: 1\nseed: 7\nmoves:\n```text\nR U' right F'\n```\nR"),
             quoted(mailed, "> "),
             quoted(mailed, ">>"),
             "On Monday, Ann wrote:\n" + quoted("```\n" + mailed + "```\nR\n", " > > "),
             quoted(mailed + "\nBye", "> "),
         }) {
        expect_reads_as(text, mailed);
    }
}

TEST(PastedRecord, InvisibleCharactersMayStandAnywhere) {
    for (const char* invisible : {"\u200b", "\u200d", "\u00ad", "\u2060", "\ufeff", "\u200e"}) {
        std::string text;
        for (const char c : quoted("```\n" + mailed + "```\nR", "> ")) {
            text.append(invisible).append(1, c);
        }
        expect_reads_as(text, mailed);
    }
    expect_reads_as("cube2048:\u20091\u2028seed: 7 // lucky\n// so\nmoves: R\u3000U' right F'",
                    mailed);
}

TEST(PastedRecord, ATitleStaysAsItWasWritten) {
    const Tags tags{.title = "‘a’s ``` // b\u200dc×2", .id = "a//b"};
    const Game game = read_record(write_record(Game({}, tags)));
    EXPECT_EQ(game.tags().title, "‘a's ``` // b\u200dc×2");
    EXPECT_EQ(game.tags().id, tags.id);
}

TEST(PastedRecord, AGreetingAfterABlankLineIsDropped) {
    for (const char* greeting : {"Thanks!", "Thanks :)", "thank u", "(sent by phone)", "😀",
                                 "-- \nAnn", "Cheers,\n\nBo (https://example.org/R U)"}) {
        expect_reads_as(mailed + '\n' + greeting, mailed);
        expect_reads_as("cube2048: 1\nseed: 7\n \n" + std::string(greeting),
                        "cube2048: 1\nseed: 7");
    }
    expect_reads_as(mailed + "\n\nD\n\nThanks!", mailed + "D");
}

TEST(PastedRecord, NoMoveOrKeyIsDroppedWithIt) {
    expect_refusal(mailed + "Thanks!", "line 6: \"Thanks!\": this is not");
    expect_refusal(mailed + "\nlfet R", "line 7: \"lfet\": this is not");
    expect_refusal(mailed + "\nThanks!\n\n(RU)2", "line 7: \"Thanks!\": this is not");
    expect_refusal(mailed + "\nR lfet", "line 7: \"lfet\": this is not");
    expect_refusal(mailed + "\nr u'", "line 7: \"r\": face letters");
    expect_refusal(mailed + "\nredo", "line 7: \"redo\": there is nothing");
    expect_refusal(mailed + "\nseed: 8", "line 7: \"seed:\": keys go above");
    expect_refusal(mailed + "\nAnd\n" + mailed, "line 7: \"And\": this is not");
    expect_refusal("cube2048: 1\n\nHello\nseed: 8", "line 3: \"Hello\": correct or");
    expect_refusal("cube2048: 1\n\nsead: 8", "line 3: \"sead: 8\": this key is unknown");
}

TEST(PastedRecord, ASaveIsReadWithNoneOfThis) {
    for (const char* tail :
         {"\nle", "\n\xff\xff", "```\nR", "> R", "R3", "RU", "(R)", "// R", "R\u200b"}) {
        EXPECT_TRUE(reading_of(mailed + tail, Reading::Exact).starts_with("line ")) << tail;
    }
    EXPECT_TRUE(reading_of("2 0 0\n0 0 0\n0 0 0\n", Reading::Exact).starts_with("this is not"));
}

}  // namespace
}  // namespace cube2048::test
