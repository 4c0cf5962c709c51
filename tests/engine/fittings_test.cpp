// What tests/rule-cases.json leaves open: errors, links, events and the calls that screens make.
#include <gtest/gtest.h>

#include <random>

#include "cube2048/geometry.hpp"
#include "cube2048/link.hpp"
#include "cube2048/option_table.hpp"
#include "cube2048/options.hpp"
#include "cube2048/record.hpp"

namespace cube2048 {
namespace {

Game fitted(const std::string& start, const std::string& more = "spawn: none\n") {
    return read_record("cube2048: 1\nstart: " + start + '\n' + more);
}

/// A cube 2 with a bolt on the top face, and one of each other fitting.
Game fitted_cube() { return fitted("4! . . 4 / X . . 2 / . 2* . . / . . 8 . / . . . . / 2 . . ."); }

void expect_start_error(const std::string& start, const std::string& options, int cell,
                        std::string_view cause) {
    try {
        fitted(start, options);
        ADD_FAILURE() << "it was accepted: " << start << '\n' << options;
    } catch (const RecordError& error) {
        EXPECT_EQ(error.line(), 2);
        EXPECT_EQ(error.cell(), cell);
        EXPECT_TRUE(error.cause().starts_with(cause)) << error.what();
        EXPECT_TRUE(std::string(error.what()).ends_with("(cell " + std::to_string(cell) + ')'));
    }
}

TEST(Fittings, ABadCellIsNamedWithItsCause) {
    for (const auto& [word, cause] : {std::pair{".*", "ice needs a tile"},
                                      {"*", "ice needs a tile"},
                                      {"X*", "ice needs a tile"},
                                      {"0!", "a bolt needs a tile or a stone"},
                                      {"4*!", "a cell may have only one mark"},
                                      {"X!!", "a cell may have only one mark"},
                                      {"3*", "each cell of start must be"},
                                      {"XX", "each cell of start must be"}}) {
        expect_start_error("2 . . . . " + std::string(word) + " . . .", "spawn: none\n", 5, cause);
    }
}

TEST(Fittings, OtherOptionsMustSuitThem) {
    const std::string start = "2 . . X . . . 2* .";
    expect_start_error(start, "", 3, "spawn must be none");
    expect_start_error(start, "spawn: none\ntiles: threes\n", 3, "tiles must be twos");
    expect_start_error(start, "spawn: none\nmerge: chain\n", 3, "merge must be pairs");
    expect_start_error(start, "spawn: none\nmerge-order: trailing\n", 3, "merge-order must be");
}

TEST(Fittings, RulesAreInvalidIfAFittingDoesNotSuitItsCell) {
    const Rules valid = fitted("2 . . X . . . 2* .").rules();
    for (const auto& [cell, fitting] : {std::pair{0, Fitting::Stone},
                                        {1, Fitting::Ice},
                                        {1, Fitting::Bolt},
                                        {9, Fitting::Stone}}) {
        Rules rules = valid;
        rules.fittings.set(Cell(cell), fitting);
        EXPECT_FALSE(rules.is_valid()) << cell;
    }
}

TEST(Fittings, AStartThatIsTooLongIsRefused) {
    std::string start;
    for (int cell = 0; cell < 300; ++cell) {
        start += "X ";
    }
    EXPECT_THROW(fitted(start), RecordError);
}

TEST(Fittings, ReadInRowsInAnyCaseAndWithUnits) {
    EXPECT_EQ(fitted("1k* . .\n. x! 2\nx . 4!").rules(), fitted("1024* . . . X! 2 X . 4!").rules());
}

TEST(Fittings, RecordsLinksAndUndoKeepThem) {
    std::mt19937_64 random(1);
    Game game = fitted_cube();
    const Position start = game.position();
    while (game.position().moves < 40) {
        game.play(Move::turn(all_axes[random() % 3], Spin::Clockwise));
        const std::vector<Move> legal = legal_moves(game.rules(), game.position());
        game.play(legal[random() % legal.size()]);
    }
    ASSERT_NE(game.position().fittings, start.fittings);
    for (const Game& copy : {read_record(write_record(game)), read_pasted(write_link(game)).game}) {
        EXPECT_EQ(copy.rules(), game.rules());
        EXPECT_EQ(copy.position(), game.position());
    }
    while (!game.play(Command::Undo)) {
    }
    EXPECT_EQ(game.position().fittings, start.fittings);
}

TEST(Fittings, ARefusedTwistNamesItsBoltInEveryHold) {
    const Game game = fitted_cube();
    for (int hold = 0; hold < Hold::count; ++hold) {
        int refused = 0;
        for (const Move move : Geometry::of(game.rules().shape).moves()) {
            Position position = game.position();
            position.hold = Hold(hold);
            const std::vector<Cell> bolts = bolts_holding(game.rules().shape, position, move);
            const bool is_held = play(game.rules(), position, move) == Refusal::Bolted;
            EXPECT_EQ(bolts, std::vector<Cell>(is_held ? 1 : 0, Cell(0)));
            refused += is_held ? 1 : 0;
        }
        EXPECT_EQ(refused, 6);
    }
}

TEST(Fittings, StonesFillTheCube) {
    Game game = fitted("X X X X X X X X 2 2 X X X X X X X X X X X X X X");
    const Move twist = Move::twist(Axis::X, 0, Spin::Clockwise);
    EXPECT_EQ(game.play(twist), Refusal::CubeFull);
    EXPECT_FALSE(game.is_over());
    EXPECT_TRUE(can_slide_face(game.rules(), game.position(), Face::Front));
    EXPECT_FALSE(can_slide_face(game.rules(), game.position(), Face::Up));
    game.play(Move::slide(Direction::Left));
    EXPECT_EQ(free_cells(game.rules().shape, game.position()), 1);
    EXPECT_EQ(game.play(twist), std::nullopt);
}

TEST(Fittings, AFixedTileGlidesOnTheSpotAndTakesTheMerge) {
    Game game = fitted(". 4* 4 . . . X . .");
    Events events;
    game.play(Move::slide(Direction::Left), &events);
    ASSERT_EQ(events.glides.size(), 2);
    EXPECT_TRUE(events.glides[0].from == Cell(1) && events.glides[0].to == Cell(1));
    EXPECT_TRUE(events.glides[1].from == Cell(2) && events.glides[1].to == Cell(1));
    EXPECT_EQ(events.merges, (std::vector<Tile>{{Cell(1), 3}}));
}

TEST(Fittings, AnEditorsPositionBecomesAStart) {
    Position position;
    position.board[Cell(3)] = 6;
    position.fittings.set(Cell(3), Fitting::Bolt);
    position.fittings.set(Cell(40), Fitting::Stone);
    const Game game(starting_from({.merge = MergeRule::Chain, .scramble = 8}, position));
    EXPECT_EQ(game.position().board, position.board);
    EXPECT_EQ(game.position().fittings, position.fittings);
}

TEST(Fittings, GiveWayToAnOptionThatDoesNotSuitThem) {
    const Rules rules = with_option(Rules::classic(), "start", "2 X . . . . . . . . . . . . . 2*");
    ASSERT_TRUE(rules.is_valid());
    EXPECT_EQ(with_option(rules, "goal", "4").fittings[Cell(1)], Fitting::Stone);
    for (const auto& [key, value] : {std::pair{"spawn", "front"},
                                     {"merge", "chain"},
                                     {"tiles", "threes"},
                                     {"board", "flat 5"},
                                     {"scramble", "4"},
                                     {"start", "none"}}) {
        const Rules changed = with_option(rules, key, value);
        EXPECT_TRUE(changed.is_valid() && changed.fittings.empty()) << key;
    }
}

}  // namespace
}  // namespace cube2048
