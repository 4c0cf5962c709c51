#include "cube2048/pasted_moves.hpp"

#include "tests/engine/pasted.hpp"

namespace cube2048::test {
namespace {

std::string record_of(std::string_view moves) {
    return "cube2048: 1\ntwist-tiles: 0\nmoves:\n" + std::string(moves);
}

std::string repeated(std::string_view text, int times) {
    std::string all;
    for (int i = 0; i < times; ++i) {
        all += text;
    }
    return all;
}

using Pairs = std::initializer_list<std::pair<std::string, std::string>>;

TEST(CubersNotation, ExpandsAsCubersMeanIt) {
    for (const auto& [text, plain] : Pairs{
             {"(R U)3", "R U R U R U"},
             {"(R U)'", "U' R'"},
             {"(R U2)2' (F D)'2", "U' U' R' U' U' R' D' F' D' F'"},
             {"( R, U )*2 (F)×2", "R U R U F F"},
             {"[R, U]", "R U R' U'"},
             {"[R,U]'", "U R U' R'"},
             {"[R F : U]2", "R F U F' R' R F U F' R'"},
             {"[F: [R, U]]", "F R U R' U' F'"},
             {"[[R: U], (D, y)]", "R U R' D y R U' R' y' D'"},
             {"[R U]", "R U"},
             {"[R: left]", "R left R'"},
             {"(R // one\n\nU # two\n)2", "R U R U"},
             {"R3 U3' F'3 x10", "R R R U' U' U' F' F' F' x x"},
             {"RUR'U'", "R U R' U'"},
             {"2R2U2'xM(RU)2F", "2R 2R U' U' x M R U R U F"},
             {"R3 undo3 (four-chance = 50 % R)", "R R R undo undo undo four-chance=50 R"},
             {"R` U´ F‘ Dʼ L＇ B’ // setup", "R' U' F' D' L' B'"},
             {"R//U\nF", "R F"},
             {repeated("(", 16) + "R" + repeated(")", 16), "R"},
             {repeated("R2U'", 300), repeated("R R U' ", 300)},
             {repeated("(2R)[U:F]", 100), repeated("2R U F U' ", 100)},
         }) {
        expect_reads_as(record_of(text), record_of(plain));
    }
}

TEST(CubersNotation, AMistakeNamesItsLineTextAndCause) {
    for (const auto& [text, message] : Pairs{
             {"RUQ", "4: \"RUQ\": this is not a slide"},
             {"R0", "4: \"R0\": this is not a slide"},
             {"R''", "4: \"R''\": this is not a slide"},
             {"R / U", "4: \"/\": this is not a slide"},
             {"(R U) 3", "4: \"3\": this is not a slide"},
             {"(R\nlfet)", "5: \"lfet)\": this is not a slide"},
             {"Rw", "4: \"Rw\": face letters are capitals"},
             {"RU2Fw'", "4: \"RU2Fw'\": face letters are capitals"},
             {"(R u)", "4: \"u)\": face letters are capitals"},
             {"4R3", "4: \"4R3\": this cube has no such layer"},
             {"left'", "4: \"left'\": only twists and turns"},
             {"(R left)'", "4: \"left)'\": only twists and turns"},
             {"[R, undo]", "4: \"undo]\": only twists and turns"},
             {"F (R\nU", "4: \"(R U\": this bracket is never closed"},
             {"R U)", "4: \"U)\": this bracket closes none"},
             {"(R U]", "4: \"U]\": this bracket closes none"},
             {"[R, U, F]", "4: \"U,\": square brackets take one"},
             {"[R, ]", "4: \"]\": moves are missing"},
             {"()99", "4: \"()99\": moves are missing"},
             {"(R U)x3", "4: \"U)x3\": write (R U)3"},
             {"(R\nundo2)", "4: \"(R undo2)\": there is nothing to undo"},
             {repeated("(", 17), "4: \"(((((((((((((((((\": brackets may not be nested"},
         }) {
        expect_refusal(record_of(text), "line " + message);
    }
}

TEST(CubersNotation, RepeatsAreCountedBeforeAnyIsPlayed) {
    for (const std::string& text : std::initializer_list<std::string>{
             "R20000001", "x99999999999999999999999", "(R U)10000001", "((((hint)99)99)99)99",
             repeated("(", 16) + "R" + repeated(")999", 16)}) {
        RecordReader reader;
        try {
            reader.feed(record_of(text + '\n'));
            ADD_FAILURE() << text;
        } catch (const RecordError& error) {
            EXPECT_NE(error.cause().find("20 million"), std::string::npos) << text;
        }
        EXPECT_EQ(reader.salvage()->position().moves, 0);
    }
}

TEST(CubersNotation, TheLimitIsForAllRepeatsTogether) {
    const auto ignore = [](std::string_view, std::span<const Token>) { return nullptr; };
    EXPECT_NO_THROW(read_moves("x4 [R, U] (y)2", {}, ignore, 10));
    EXPECT_THROW(read_moves("x4 [R, U] (y)3", {}, ignore, 10), RecordError);
}

TEST(CubersNotation, ATypedLineSplitsIntoPlainWords) {
    using Words = std::vector<std::string>;
    EXPECT_EQ(split_words("LEFT R2 [2R, U`] x3 // F"),
              (Words{"LEFT", "R2", "2R", "U'", "2R'", "U", "x", "x", "x"}));
    EXPECT_EQ(split_words("R (3R)2"), (Words{"R", "(3R)2"}));
    EXPECT_EQ(split_words("R Q (U)9999999"), (Words{"R", "Q", "(U)9999999"}));
}

TEST(PastedMoves, PlayOnFromAGame) {
    const Game before = read_record(record_of("F y"));
    const std::string expected = write_record(read_record(record_of("F y R U R' U'")));
    for (const char* text :
         {"[R, U]", "`RUR'U'`", "> R U\n> R' U'\n\nThanks!", "```text\n[R,U]\n```\nD"}) {
        EXPECT_EQ(write_record(with_moves(before, text)), expected) << text;
    }
    EXPECT_THROW(with_moves(before, "\n\nThanks!"), RecordError);
}

TEST(PastedMoves, DealNoTilesOnAPosition) {
    const Game game = read_record("2 2 0\n0 0 0\n0 0 4");
    const Position after = with_moves(game.rules(), game.position(), "right down");
    EXPECT_EQ(after.board[Cell(8)], 3);
    EXPECT_EQ(empty_cells(game.rules().shape, after.board), 8);
    EXPECT_THROW(with_moves(game.rules(), after, "down"), RecordError);
    EXPECT_THROW(with_moves(game.rules(), after, "undo"), RecordError);
}

}  // namespace
}  // namespace cube2048::test
