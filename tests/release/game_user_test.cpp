// Written against the first release's headers. If it no longer compiles, mend the headers.
#include <gtest/gtest.h>

#include <cube2048/game.hpp>
#include <cube2048/notation.hpp>
#include <cube2048/options.hpp>
#include <cube2048/record.hpp>
#include <sstream>

namespace {

using namespace cube2048;

static_assert(record_version == 1 && max_record_bytes == 256 << 20);
// A visitor with three overloads must stay complete.
static_assert(std::is_same_v<Token, std::variant<Move, SetOdds, Command>>);
static_assert(Command{0} == Command::Undo && Command{1} == Command::Redo &&
              Command{2} == Command::Hint);

constexpr std::string_view two_slides = "cube2048: 1\nboard: flat 4\nseed: 7\nmoves: left up\n";

TEST(ReleasedHeaders, AGameKeepsItsHistory) {
    Game game(Rules::classic(7));
    Events events;
    EXPECT_EQ(game.play(Move::slide(Direction::Left), &events), std::nullopt);
    game.play(SetOdds{.four_chance = 40});
    game.play(Move::slide(Direction::Up));
    EXPECT_EQ(events.points, 8U);
    EXPECT_FALSE(game.is_won() || game.is_over() || game.can_redo());
    EXPECT_EQ(game.play(Command::Redo), Refusal::NothingToRedo);

    const std::deque<Ply>& plies = game.plies();
    const auto [move, hold, four_chance] = plies.at(1);
    EXPECT_EQ((Ply{move, hold, four_chance}),
              (Ply{.move = Move::slide(Direction::Up), .hold = Hold(), .four_chance = 40}));
    Position position = game.position_after(1);
    replay(game.rules(), position, plies[1]);
    EXPECT_EQ(position, game.position());

    const std::vector<Milestone>& milestones = game.milestones();
    const auto [rank, moves] = milestones.back();
    const Milestone eight{.rank = 3, .moves = 1};
    EXPECT_TRUE(rank == eight.rank && moves == eight.moves);

    EXPECT_EQ(game.branch(1).plies().size(), 1U);
    game.play(Command::Undo);
    EXPECT_TRUE(game.can_undo() && game.can_redo() && game.is_assisted());
    EXPECT_EQ(game.assists(), (Assists{true, false, true}));
    EXPECT_THROW(Game(Rules{.twist_tiles = 4}), std::invalid_argument);
}

TEST(ReleasedHeaders, TagsAndAssistsKeepTheirOrder) {
    Game game({}, {"Mine", "a1", "2026-12-25", "01"}, {false, true, false});
    EXPECT_EQ(game.tags(),
              (Tags{.title = "Mine", .id = "a1", .daily = "2026-12-25", .puzzle = "01"}));
    EXPECT_EQ(game.assists(), (Assists{.undo = false, .hint = true, .odds = false}));
    const auto [title, id, daily, puzzle] = game.tags();
    const auto [undo, hint, odds] = game.assists();
    EXPECT_TRUE(puzzle == "01" && hint);
    game.set_tags({});
    EXPECT_EQ(game.tags(), Game().tags());
}

TEST(ReleasedHeaders, WordsBecomeTokens) {
    const std::vector<std::string> words = split_words("R2, four-chance=5 sideways");
    ASSERT_EQ(words.size(), 3U);
    const std::variant<Word, BadWord> twice = parse_word(words[0], Shape{});
    const auto [token, times] = std::get<Word>(twice);
    const Word word{.token = token, .times = times};
    EXPECT_EQ(to_text(word.token, Shape{}), "R");
    EXPECT_EQ(word.times, 2);

    const auto [chance] = std::get<SetOdds>(std::get<Word>(parse_word(words[1], Shape{})).token);
    EXPECT_EQ(SetOdds{chance}, SetOdds{5});
    const auto [cause] = std::get<BadWord>(parse_word(words[2], Shape{}));
    EXPECT_GT(std::string_view(BadWord{.cause = cause}.cause).size(), 0U);
}

TEST(ReleasedHeaders, OptionsBuildRules) {
    RulesBuilder builder(Rules::hard(5));
    builder.set("board", "cube 4");
    EXPECT_THROW(builder.set("goal", "5"), OptionError);
    static_assert(std::is_base_of_v<std::invalid_argument, OptionError>);
    EXPECT_TRUE(RulesBuilder::knows("merge-order"));
    EXPECT_EQ(RulesBuilder().build(), Rules{});

    std::string written;
    for (const auto& [key, value] : to_options(builder.build())) {
        const Option option{.key = key, .value = value};
        written += std::string(option.key) + "=" + option.value + ";";
    }
    EXPECT_EQ(written,
              "board=cube 4;seed=5;four-chance=25;spawn=anywhere;twist-tiles=2;merge=pairs;"
              "merge-order=leading;goal=2048;");
}

TEST(ReleasedHeaders, RecordsAreReadAndWritten) {
    const Game game = read_record(two_slides);
    EXPECT_EQ(write_record(game),
              "cube2048: 1\nboard: flat 4\nseed: 7\nfour-chance: 10\nspawn: anywhere\n"
              "twist-tiles: 1\nmerge: pairs\nmerge-order: leading\ngoal: 2048\nmoves:\nleft up\n");
    std::istringstream stream{std::string(two_slides)};
    EXPECT_EQ(read_record(stream).position(), game.position());

    RecordReader reader;
    reader.feed(two_slides.substr(0, 20));
    reader.feed(two_slides.substr(20));
    EXPECT_EQ(reader.finish().position(), game.position());

    RecordReader cut_off;
    cut_off.feed(std::string(two_slides) + "dow");
    const std::optional<Game> salvaged = cut_off.salvage();
    EXPECT_EQ(salvaged.value_or(Game()).position(), game.position());
}

TEST(ReleasedHeaders, RecordErrorsSayWhere) {
    try {
        read_record("cube2048: 1\nmoves:\nsideways\n");
        ADD_FAILURE();
    } catch (const RecordError& error) {
        EXPECT_EQ(error.line(), 3U);
        EXPECT_EQ(error.text(), "sideways");
        EXPECT_STREQ(RecordError(3, error.text(), error.cause()).what(), error.what());
    }
    static_assert(std::is_base_of_v<std::runtime_error, RecordError>);
    EXPECT_EQ(RecordError::too_large().line(), 0U);
}

}  // namespace
