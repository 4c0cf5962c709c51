#include <gtest/gtest.h>

#include <algorithm>
#include <array>

#include "cube2048/link.hpp"
#include "cube2048/option_table.hpp"
#include "cube2048/options.hpp"
#include "cube2048/record.hpp"
#include "tests/engine/random_play.hpp"

namespace cube2048::test {
namespace {

Rules rules_from(const std::string& options) {
    return read_record("cube2048: 1\n" + options).rules();
}

TEST(Threes, TilesHaveValuesAndExactLabels) {
    EXPECT_EQ(tile_of_value(Tiles::Threes, 768), Rules::threes().goal);
    EXPECT_EQ(tile_of_value(Tiles::Threes, 4), std::nullopt);
    EXPECT_EQ(value_of_tile(Tiles::Threes, largest_set_tile(Tiles::Threes)), 3ULL << 38);
    const auto label = [](std::uint64_t value, LabelLength length = LabelLength::Full) {
        return tile_label(Tiles::Threes, tile_of_value(Tiles::Threes, value).value(), length);
    };
    EXPECT_EQ(label(1), "1");
    EXPECT_EQ(label(98304), "98304");
    EXPECT_EQ(label(3 << 16), "192K");
    EXPECT_EQ(label(3 << 19), "1536K");
    EXPECT_EQ(label(3ULL << 45), "96T");
    EXPECT_EQ(label(1536, LabelLength::Brief), "1536");
    EXPECT_EQ(label(3072, LabelLength::Brief), "3K");
}

TEST(Threes, TheTileInViewIsTheOneDealtAndTheDeckCountsWhatIsLeft) {
    Dice dice(3);
    for (const Shape shape : all_shapes) {
        Rules rules = dice.threes_rules(shape);
        rules.spawn = Spawn::Anywhere;
        rules.opening = 1;
        Position position = opening(rules);
        std::vector<Rank> dealt{position.top};
        for (int tries = 0; tries < 200; ++tries) {
            const Rank shown = position.deck.next;
            Events events;
            play(rules, position, dice.move(shape), &events);
            for (const Tile tile : events.new_tiles) {
                dealt.push_back(tile.rank);
            }
            ASSERT_TRUE(events.new_tiles.empty() || events.new_tiles[0].rank == shown);

            std::vector<Rank> seen = dealt;
            seen.push_back(position.deck.next);
            const auto of_this_deck = std::span(seen).last(seen.size() % Deck::size);
            for (Rank card = 1; card <= three; ++card) {
                ASSERT_EQ(position.deck.left(card),
                          Deck::copies - std::ranges::count(of_this_deck, card));
            }
        }
    }
}

TEST(Threes, ATileEntersBehindALineThatMoved) {
    Rules rules = rules_from("tiles: threes\nstart: 6 3 1  . 3 .  1 2 6");
    std::array<int, 9> landings{};
    for (rules.seed = 0; rules.seed < 40; ++rules.seed) {
        Position position = opening(rules);
        Events events;
        ASSERT_FALSE(play(rules, position, Move::slide(Direction::Left), &events));
        ++landings.at(events.new_tiles.at(0).cell.index);
    }
    EXPECT_EQ(landings[5] + landings[8], 40);
    EXPECT_GT(std::min(landings[5], landings[8]), 0);
}

TEST(Threes, AFullBoardEndsUnlessNeighboursMerge) {
    EXPECT_TRUE(Game(rules_from("tiles: threes\nstart: 1 1 1  3 6 3  2 2 2")).is_over());
    const Game open(rules_from("tiles: threes\nstart: 1 2 6  3 6 3  6 3 6"));
    EXPECT_FALSE(open.is_over());
    EXPECT_TRUE(can_slide(Tiles::Threes, Shape::flat(3), open.position().board, Face::Front));
}

TEST(Threes, RecordsLinksAndUndoKeepTheGameAndItsNextTile) {
    Dice dice(4);
    for (const Shape shape : all_shapes) {
        Game game(dice.threes_rules(shape));
        for (int i = 0; i < 120; ++i) {
            game.play(dice.token(shape));
        }
        EXPECT_EQ(read_record(write_record(game)).position(), game.position());
        const Game linked = read_pasted(write_link(game)).game;
        EXPECT_EQ(linked.rules(), game.rules());
        EXPECT_EQ(linked.position(), game.position());
        while (!game.play(Command::Undo)) {
        }
        EXPECT_EQ(game.position().deck, opening(game.rules()).deck);
    }
}

TEST(Threes, ASetPositionCanBeMadeToDealAnyCardFirst) {
    const Rules rules = rules_from("tiles: threes\nstart: 6 . . . . . . . .");
    for (Rank card = 1; card <= three; ++card) {
        EXPECT_EQ(opening(dealing_first(rules, card)).deck.next, card);
    }
    EXPECT_EQ(dealing_first(Rules(), 2), Rules());
}

TEST(Threes, GoalAndStartMeanTheSameWhereverTilesStands) {
    std::array<Option, 3> options{
        {{"goal", "96"}, {"start", "2 2 . . . . . . 824633720832"}, {"tiles", "Threes"}}};
    Rules wanted{.shape = Shape::flat(3), .four_chance = 10, .goal = 8, .tiles = Tiles::Threes};
    wanted.start = {2, 2, 0, 0, 0, 0, 0, 0, 41};
    for (bool more = true; more;
         more = std::ranges::next_permutation(options, {}, &Option::key).found) {
        RulesBuilder builder;
        std::string lines;
        for (const Option& option : options) {
            builder.set(option.key, option.value);
            lines += std::string(option.key) + ": " + option.value + "\n";
        }
        EXPECT_EQ(builder.build(), wanted) << lines;
        EXPECT_EQ(rules_from(lines), wanted) << lines;
    }
    EXPECT_EQ(rules_from("start: 2 . . . . . . . .\ntiles: threes").start[0], 2);
}

TEST(Threes, AnOptionThatDoesNotGoWithThemIsNamedWhereverItStands) {
    const std::array<std::pair<std::string, std::string>, 8> faults{{
        {"goal: 2048", "goal must be 6, 12"},
        {"goal: 100", "goal must be 6, 12"},
        {"goal: 3", "goal must be 6, 12"},
        {"goal: 1649267441664", "goal must be 6, 12"},
        {"start: 4 . . . . . . . .", "each cell of start must be a dot, 0, 1, 2"},
        {"merge: chain", "merge must be pairs when"},
        {"merge-order: trailing", "merge-order must be leading when"},
        {"scramble: 4", "scramble cannot be used when"},
    }};
    for (const auto& [line, cause] : faults) {
        for (const std::string& lines : {line + "\ntiles: threes", "tiles: threes\n" + line}) {
            try {
                rules_from(lines);
                ADD_FAILURE() << lines;
            } catch (const RecordError& error) {
                EXPECT_EQ(error.text(), line);
                EXPECT_TRUE(std::string(error.cause()).starts_with(cause)) << error.what();
            }
        }
    }
}

TEST(Threes, TheirValuesAreStillRefusedAmongTwos) {
    EXPECT_THROW(rules_from("goal: 768"), RecordError);
    RulesBuilder builder;
    builder.set("goal", "768");
    EXPECT_THROW(builder.build(), OptionError);
}

TEST(Threes, ChoosingThemDropsWhatTheyLack) {
    Rules rules = Rules::scrambled(8, 8);
    rules.merge = MergeRule::Chain;
    rules.four_chance = 80;
    EXPECT_EQ(with_option(rules, "tiles", "threes"), (Rules{.opening = 8, .tiles = Tiles::Threes}));
}

}  // namespace
}  // namespace cube2048::test
