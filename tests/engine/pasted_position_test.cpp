#include <nlohmann/json.hpp>

#include "cube2048/options.hpp"
#include "tests/engine/pasted.hpp"

namespace cube2048::test {
namespace {

const std::string flat_position =
    "cube2048: 1\nboard: flat 4\nstart: 2 8 . . . 4 . . . . . . . . . 131072\n";
const std::string nested_grid = "[[2,8,0,0],[0,4,0,0],[0,0,0,0],[0,0,0,128K]]";

TEST(PastedPosition, AGridReadsAloneOrAsStartHoweverItIsWrapped) {
    for (const std::string& grid : std::initializer_list<std::string>{
             nested_grid,
             "[[2, 8, 0, 0],\n [0, 4, 0, 0], [0, 0,\n 0, 0],\n [0, 0, 0, 128k]];",
             nlohmann::json::parse("[[2,8,0,0],[0,4,null,0],[0,0,0,0],[0,0,0,131072]]").dump(2),
             "[[2. 8. 0. 0.]\n [0. 4.0 0. 0.]\n [0. 0. 0. 0.]\n [0. 0. 0. 131072.]]",
             "{{2,8,0,0},{0,4,0,0},{0,0,0,0},{0,0,0,128K}}",
             "2 8 0 0 0 4 0 0 0 0 0 0 0 0 0 128K",
             "2 8 0 0\n0 4 0 0\n0 0 0 0\n0 0 0 128K",
             "2\t8\t.\t.\r\n\r\n_ 4 _ _ // two\r\n- - - -\r\n0,0,0,128K",
             "2|8|0|0\n0 | 4 | 0 | 0\n|0|0|0|0|\n| | | | 128K |",
             "2 8 0 0 | 0 4 0 0 | 0 0 0 0 | 0 0 0 128K",
             "|2|8|0|0|\n|:-:|---|---|---|\n|0|4|0|0|\n|0|0|0|0|\n|0|0|0|128K|",
             "| | | | |\n|---|---|---|---|\n|2|8| | |\n| |4| | |\n| | | | |\n| | | |128K|",
             "+--+--+\n|2|8| | |\n+--+--+\n| |4| | |\n| | | | |\n| | | |128K|\n+--+--+",
             "┌─┬─┐\n│2│8│ │ │\n├─┼─┤\n│ │4│ │ │\n│ │ │ │ │\n│ │ │ │128K│\n└─┴─┘",
         }) {
        for (const char* before : {"", "2048 help: why?\n\n", "start: ", "cube2048: 1\nstart:\n"}) {
            expect_reads_as(before + grid, flat_position);
            expect_reads_as(before + grid + "\n\nThanks!", flat_position);
            expect_reads_as("```\n" + (before + grid) + "\n```\nleft or up?", flat_position);
            expect_reads_as(before + grid + "\nseed: 3\nmoves: down",
                            flat_position + "seed: 3\nmoves: down");
        }
    }
    expect_reads_as("> board = " + nested_grid, flat_position);
    expect_reads_as('`' + nested_grid + '`', flat_position);
}

TEST(PastedPosition, TheNumberOfCellsDecidesABoardThatIsNotGiven) {
    for (const Shape shape : all_shapes) {
        std::string cells = "1M";
        for (int cell = 1; cell < shape.cell_count(); ++cell) {
            cells += " 0";
        }
        RulesBuilder flags;
        flags.set("start", '[' + cells + ']');
        const Rules rules = read_record(cells).rules();
        EXPECT_EQ(flags.build(), rules);
        EXPECT_EQ(rules.shape, shape);
        EXPECT_EQ(rules.start.front(), 20);
        EXPECT_EQ(rules.four_chance, default_four_chance(shape));
    }
    expect_refusal("cube2048: 1\nstart: " + nested_grid + "\nboard: cube 3", "line 2: \"start: [[");
}

TEST(PastedPosition, AGridAboveARecordIsProse) {
    expect_reads_as(nested_grid + "\ncube2048: 1\n", "cube2048: 1");
}

TEST(PastedPosition, ABadGridSaysWhere) {
    expect_refusal("2 O 0\n0 0 0\n0 0 0", "line 1: \"2 O 0\": each cell");
    expect_refusal("2 0 0\n0 5 0\n0 0 0", "line 2: \"0 5 0\": each cell");
    expect_refusal("2 0 0\n0 O 0\n0 0 0", "line 2: \"0 O 0\": correct or");
    expect_refusal("2 0 0\n0 0 0 0\n0 0", "line 1: \"2 0 0\": the rows");
    expect_refusal("[[2,0,0],[0,0,0],[0,0,5K]]",
                   "line 1: \"[[2,0,0],[0,0,0],[0,0,5K]]\": each cell");
    expect_refusal("[[2,0,0],[0,0,0]]", "line 1: \"[[2,0,0],[0,0,0]]\": start must list");
    expect_refusal(nested_grid + "\n\nleft up", "line 3: \"left up\": correct or");
    expect_refusal("Hello\n2048\n", "this is not a Cube 2048 record");
}

nlohmann::json original_game_state() {
    nlohmann::json cells(4, nlohmann::json(4, nullptr));
    for (const auto [x, y, value] : {std::array{0, 0, 2}, {1, 0, 8}, {1, 1, 4}, {3, 3, 131072}}) {
        cells[x][y] = {{"position", {{"x", x}, {"y", y}}}, {"value", value}};
    }
    return {{"grid", {{"size", 4}, {"cells", cells}}}, {"score", 12}, {"keepPlaying", false}};
}

TEST(PastedPosition, TheOriginalsSaveIsIndexedByColumn) {
    const nlohmann::json state = original_game_state();
    expect_reads_as(state.dump(), flat_position);
    expect_reads_as("My grid:\n```json\n" + state.dump(4) + "\n```\nThanks", flat_position);
    expect_reads_as("> gameState: " + nlohmann::json(state.dump()).dump(), flat_position);
}

TEST(PastedPosition, ADamagedOriginalSaveSaysWhy) {
    const auto cause_with = [](const char* pointer, const nlohmann::json& value) {
        nlohmann::json state = original_game_state();
        state[nlohmann::json::json_pointer(pointer)] = value;
        const std::string message = reading_of(state.dump());
        return message.substr(message.rfind(": ") + 2);
    };
    EXPECT_TRUE(cause_with("/grid/size", 5).ends_with("do not fit its size"));
    EXPECT_TRUE(cause_with("/grid/cells/2", {nullptr}).ends_with("do not fit its size"));
    EXPECT_TRUE(cause_with("/grid/cells/0/0/value", 3).starts_with("each cell"));
    const std::string whole = original_game_state().dump();
    for (std::size_t length = 9; length < whole.find("},\"keep"); ++length) {
        EXPECT_TRUE(reading_of(whole.substr(0, length)).ends_with("cut short or damaged"))
            << length;
    }
}

}  // namespace
}  // namespace cube2048::test
