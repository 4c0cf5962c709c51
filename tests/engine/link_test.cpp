#include "cube2048/link.hpp"

#include <gtest/gtest.h>

#include <fstream>
#include <nlohmann/json.hpp>
#include <sstream>

#include "engine/game/link_spelling.hpp"
#include "tests/engine/random_play.hpp"

namespace cube2048 {
namespace {

std::string link_refusal(std::string_view text) {
    try {
        read_pasted(text);
    } catch (const RecordError& error) {
        return error.cause();
    }
    return "it was read";
}

/// A compact link with a check that fits, so that the reader gets as far as its fields.
std::string with_check(const std::string& mark, const std::string& body) {
    return mark + body +
           "&check=" + link_spelling::check_of(link_spelling::percent_decoded(body, true).value());
}

Game won_in_a_move() {
    return read_record(
        "cube2048: 1\nboard: flat 3\ngoal: 8\nstart: 4 4 . . . . . . .\nmoves: left");
}

TEST(Links, ReleasedOnesStillOpen) {
    const auto cases =
        nlohmann::json::parse(std::ifstream(CUBE2048_SOURCE_DIR "/tests/fixtures/links.json"));
    ASSERT_GE(cases.size(), 5U);
    for (const auto& released : cases) {
        SCOPED_TRACE(released["link"].get<std::string>());
        const Link link = read_pasted(released["link"].get<std::string>());
        EXPECT_EQ(write_record(link.game),
                  write_record(read_record(released["record"].get<std::string>())));
        EXPECT_EQ(link.challenge, released.value("challenge", false));
    }
}

TEST(Links, AnyGameComesBackWithoutItsIdAndUndoneMoves) {
    test::Dice dice(12);
    for (const Shape shape : {Shape::cube(2), Shape::cube(3), Shape::cube(5), Shape::flat(4)}) {
        for (int round = 0; round < 10; ++round) {
            Game game(dice.rules(shape), {.title = "100% & more + #1 ñ <b>", .id = "private"});
            for (int i = 0; i < 30 * round; ++i) {
                game.play(dice.token(shape));
            }
            Game expected = game.branch(game.position().moves);
            expected.set_tags({.title = game.tags().title});
            const Link link = read_pasted("https://example.org/a/" + write_link(game));
            EXPECT_EQ(write_record(link.game), write_record(expected));
            EXPECT_FALSE(link.challenge);
        }
    }
}

TEST(Links, DefaultsAreLeftOut) {
    EXPECT_EQ(write_link(Game()), with_check("#play=", "1"));
    EXPECT_EQ(write_link(Game(Rules::classic(7))), with_check("#play=", "1&board=flat+4&seed=7"));
    EXPECT_EQ(write_link(Game({.shape = Shape::flat(4), .four_chance = 25})),
              with_check("#play=", "1&board=flat+4&four-chance=25"));
}

TEST(Links, OneIsFoundAmongWordsAndInAStream) {
    const std::string chat = "Cube 2048: beat me! (https://example.org/cube2048/" +
                             write_challenge(won_in_a_move()) + ").\nSee you #soon";
    std::istringstream stream(chat);
    for (const Link& link : {read_pasted(chat), read_pasted(stream)}) {
        EXPECT_TRUE(link.challenge);
        EXPECT_EQ(link.game.position(), won_in_a_move().position());
    }
}

TEST(Links, ARecordThatMentionsOneIsStillARecord) {
    const std::string link = write_link(Game(Rules::standard(1)));
    for (const std::string& text :
         {"see " + link + "\ncube2048: 1\nseed: 2\n", "Cube2048 : 1\nseed: 2\ntitle: " + link}) {
        EXPECT_FALSE(holds_link(text));
        EXPECT_EQ(read_pasted(text).game.rules().seed, 2U);
    }
}

TEST(Links, ALongRecordStreamsThrough) {
    const Game game = test::long_game(30'000);
    std::istringstream stream(write_record(game));
    EXPECT_EQ(read_pasted(stream).game.position(), game.position());
}

TEST(Links, EveryCutAndEveryChangedLetterIsRefused) {
    const std::string link = write_link(test::long_game(40));
    for (std::size_t at = link_spelling::play_mark.size() + 1; at < link.size(); ++at) {
        std::string changed = link;
        changed[at] = changed[at] == 'e' ? 'f' : 'e';
        EXPECT_EQ(link_refusal(link.substr(0, at)), "this link was cut short or changed") << at;
        EXPECT_EQ(link_refusal(changed), "this link was cut short or changed") << at;
    }
}

TEST(Links, RefusalsNameTheirCause) {
    const std::string damaged = "this link was cut short or changed";
    const std::vector<std::pair<std::string, std::string>> cases{
        {"#game=cube2048%3A%201%0", damaged},
        {"#game=cube2048%3A%201%0Acolour%3A%20red", "this key is unknown"},
        {"#play=2&anything", "this link needs a newer version of Cube 2048"},
        {with_check("#play=", "1&colour=red"), "this key is unknown"},
        {with_check("#play=", "1&seed=1&seed=2"), "this key is repeated"},
        {with_check("#play=", "1&title=a%0aseed:+4"), damaged},
        {with_check("#play=", "1&moves=Z"), damaged},
        {with_check("#play=", "1&moves=101"), damaged},
        {with_check("#play=", "1&moves=k&seed=1"), damaged},
        {with_check("#play=", "1&moves=N"), describe(Refusal::NoSuchLayer)},
        {with_check("#play=", "1&board=flat+4&moves=e"), describe(Refusal::FlatBoard)},
        {with_check("#challenge=", "1&moves=k"), "a challenge needs a game that was won"},
    };
    for (const auto& [link, cause] : cases) {
        EXPECT_EQ(link_refusal(link), cause) << link;
    }
    EXPECT_THROW(write_challenge(Game()), RecordError);
}

TEST(Links, LimitsHoldPackedAndUnpacked) {
    const std::string too_long = link_spelling::too_long().cause();
    EXPECT_EQ(link_refusal("#game=" + std::string(max_link_bytes, 'a')), too_long);

    std::string doubled = "#game=cube2048:1%0Atwist-tiles:0%0Amoves:";
    for (std::uint32_t moves = 0; moves < max_link_moves; moves += 2) {
        doubled += "R2,";
    }
    Game longest = read_pasted(doubled).game;
    EXPECT_EQ(read_pasted(write_link(longest)).game.position().moves, max_link_moves);
    EXPECT_EQ(link_refusal(doubled + "R"), too_long);
    EXPECT_EQ(link_refusal(with_check(
                  "#play=", "1&twist-tiles=0&moves=" + std::string(max_link_moves + 1, 'k'))),
              too_long);
    test::play_words(longest, "R");
    EXPECT_THROW(write_link(longest), RecordError);
}

}  // namespace
}  // namespace cube2048
