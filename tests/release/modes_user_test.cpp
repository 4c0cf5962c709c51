// Written against the second release's headers. If it no longer compiles, mend the headers.
#include <gtest/gtest.h>

#include <cube2048/deck.hpp>
#include <cube2048/link.hpp>
#include <cube2048/option_table.hpp>
#include <cube2048/options.hpp>
#include <cube2048/pasted_moves.hpp>
#include <cube2048/presets.hpp>
#include <cube2048/scramble.hpp>
#include <cube2048/tiles.hpp>
#include <sstream>

namespace {

using namespace cube2048;

static_assert(Tiles{0} == Tiles::Twos && Tiles{1} == Tiles::Threes);
static_assert(can_merge(Tiles::Threes, 1, 2) && merged_tile(Tiles::Threes, 1, 2) == three);
static_assert(value_of_tile(Tiles::Threes, 11) == 768 && tile_of_value(Tiles::Twos, 2048) == 11);
static_assert(least_goal(Tiles::Threes) == 4 && largest_set_tile(Tiles::Threes) >= 41);
static_assert(LabelLength{0} == LabelLength::Full && LabelLength{1} == LabelLength::Brief);
static_assert(Deck::copies == 4 && Deck::size == 12 && Deck{}.card_at(4) == 2);
static_assert(Deck{}.showing(2) == Deck{.next = 2, .unseen = {4, 3, 4}});
static_assert(Deck{}.showing(2).left() == 11 && Deck{}.showing(2).left(2) == 3);
static_assert(smallest_piece == 3 && usual_opening == 2);
static_assert(Reading{0} == Reading::Lenient && Reading{1} == Reading::Exact);
static_assert(OptionInput{0} == OptionInput::Stepper && OptionInput{1} == OptionInput::Slider &&
              OptionInput{2} == OptionInput::Text && OptionInput{3} == OptionInput::None);
static_assert(link_version >= 1 && max_link_bytes >= 512 << 10 && max_link_moves >= 100'000);
static_assert(record_extension == ".cube2048");

TEST(ReleasedModes, PresetsKeepTheirRules) {
    const std::vector<std::pair<std::string_view, Rules>> released{
        {"standard", Rules::standard(5)}, {"hard", Rules::hard(5)},
        {"classic", Rules::classic(5)},   {"flow", Rules::flow(5)},
        {"threes", Rules::threes(5)},     {"threes-cube", Rules::threes_cube(5)}};
    for (const auto& [wanted, expected] : released) {
        const Preset* preset = find_preset(wanted);
        ASSERT_NE(preset, nullptr) << wanted;
        const auto [key, name, rules] = *preset;
        EXPECT_EQ((Preset{.key = key, .name = name, .rules = rules}).rules(5), expected);
        EXPECT_EQ(preset_of(expected), preset);
    }
    EXPECT_EQ(presets().front().key, "standard");
    EXPECT_NE(find_preset("scramble"), nullptr);
}

TEST(ReleasedModes, AScrambleBreaksAsItDid) {
    const Rules rules{.seed = 7, .opening = 4, .scramble = 4, .tiles = Tiles::Twos};
    EXPECT_EQ(rules, Rules::scrambled(4, 4, 7));
    EXPECT_TRUE(is_scramble(rules));
    EXPECT_EQ(rules.most_pieces(), 256U);

    const Shatter broken = shatter(rules);
    const auto& [halvings, pieces] = broken;
    ASSERT_EQ(broken.halvings.size(), 3U);
    const auto [piece, half] = halvings[0];
    EXPECT_EQ((Shatter::Halving{.piece = piece, .half = half}).half, 10);

    const Board board = opening(rules).board;
    const Pieces counted = pieces_of(rules, board);
    const auto [left, smallest] = counted;
    EXPECT_EQ(counted, (Pieces{.left = 4, .smallest = smallest}));
    EXPECT_EQ(piece_cells(rules, board).size(), broken.pieces.size());
    for (const Tile tile : pieces) {
        EXPECT_EQ(board[tile.cell], tile.rank);
        EXPECT_TRUE(counted.includes(tile.rank));
    }
}

TEST(ReleasedModes, ThreesDealFromADeck) {
    Rules rules = Rules::threes(1);
    rules.start = {1, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0};
    const Position position = opening(dealing_first(rules, three));
    const auto [next, unseen] = position.deck;
    EXPECT_EQ(next, three);
    EXPECT_TRUE(has_merge(Tiles::Threes, rules.shape, position.board, Face::Front));
    EXPECT_TRUE(can_slide(Tiles::Threes, rules.shape, position.board, Face::Front));
    EXPECT_EQ(entry_cells(rules.shape, position, Direction::Left), std::vector{Cell(3)});
    EXPECT_EQ(with_moves(rules, position, "left").board[Cell(0)], three);
    EXPECT_EQ(tile_label(Tiles::Threes, 11), "768");
    EXPECT_EQ(tile_label(Tiles::Twos, 10, LabelLength::Brief), "1K");
}

TEST(ReleasedModes, TheOptionTableReadsAndWrites) {
    for (const char* key :
         {"board", "tiles", "seed", "four-chance", "spawn", "twist-tiles", "merge", "merge-order",
          "goal", "move-limit", "start", "opening", "scramble"}) {
        EXPECT_EQ(std::ranges::count(rule_options(), key, &RuleOption::key), 1) << key;
    }
    const RuleOption* option = find_option("spawn");
    ASSERT_NE(option, nullptr);
    const auto& [key, placeholder, help, label, input, written, read, write, choices, trait] =
        *option;
    const RuleOption copy{.key = key,
                          .placeholder = placeholder,
                          .help = help,
                          .label = label,
                          .input = input,
                          .written_when_default = written,
                          .read = read,
                          .write = write,
                          .choices = choices,
                          .trait = trait};
    Rules rules;
    copy.read(rules, "front");
    EXPECT_EQ(copy.write(rules), "front");
    EXPECT_EQ(with_option({}, "spawn", "front"), rules);
    const auto [value, phrase] = copy.choices(rules).at(0);
    const auto& [text, argument] = phrase;
    const OptionChoice first{.value = value, .label = {.text = text, .argument = argument}};
    EXPECT_EQ(first.value, "anywhere");
    EXPECT_THROW(with_option({}, "spawn", "nonsense"), OptionError);
    EXPECT_EQ(OptionError("a cause", "goal").key(), "goal");
}

TEST(ReleasedModes, MovesAreReadInPieces) {
    std::size_t heard = 0;
    const MoveSink sink = [&](std::string_view /*text*/, std::span<const Token> tokens) {
        heard += tokens.size();
        return static_cast<const char*>(nullptr);
    };
    read_moves("(R U)3 y", Shape::cube(3), sink);
    EXPECT_EQ(heard, 7U);
    EXPECT_THROW(read_moves("(R U)3", Shape::cube(3), sink, 2), RecordError);

    RecordReader reader(Reading::Exact, 100);
    EXPECT_EQ(reader.game(), nullptr);
    reader.feed("cube2048: 1\nmoves:\nR U ");
    ASSERT_NE(reader.game(), nullptr);
    EXPECT_EQ(reader.game()->position(), with_moves(Game(), "R U").position());
}

TEST(ReleasedModes, LinksCarryGamesAndChallenges) {
    const Game won =
        read_record("cube2048: 1\nboard: flat 3\ngoal: 8\nstart: 4 4 . . . . . . .\nmoves: left");
    EXPECT_TRUE(holds_link(write_link(won)));
    const auto [game, challenge] = read_pasted(write_link(won));
    const Link plain{.game = game, .challenge = challenge};
    EXPECT_EQ(plain.game.position(), won.position());
    EXPECT_FALSE(plain.challenge);
    std::istringstream sent(write_challenge(won));
    EXPECT_TRUE(read_pasted(sent).challenge);
}

}  // namespace
