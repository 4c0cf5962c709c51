#include <gtest/gtest.h>

#include <fstream>
#include <nlohmann/json.hpp>

#include "cube2048/geometry.hpp"
#include "cube2048/record.hpp"

namespace cube2048 {
namespace {

nlohmann::json state_of(const Game& game) {
    const Shape shape = game.rules().shape;
    const Tiles tiles = game.rules().tiles;
    const Position& position = game.position();
    const Board seen = Geometry::of(shape).to_seen(position.hold, position.board);
    nlohmann::json faces;
    for (int i = 0; i < shape.cell_count(); ++i) {
        faces[std::string(1, face_letter(shape.place(Cell(i)).face))].push_back(
            value_of_tile(tiles, seen[Cell(i)]));
    }
    nlohmann::json state{{"faces", faces},
                         {"score", position.score},
                         {"moves", position.moves},
                         {"won", game.is_won()},
                         {"top", value_of_tile(tiles, position.top)},
                         {"over", game.is_over()}};
    if (position.deck.next != no_tile) {
        state["next"] = value_of_tile(tiles, position.deck.next);
    }
    if (!game.rules().fittings.empty()) {
        const Fittings fittings =
            Geometry::of(shape).fittings_seen(position.hold, position.fittings);
        state["fittings"] = nlohmann::json::object();
        for (int i = 0; i < shape.cell_count(); ++i) {
            if (fittings[Cell(i)] != Fitting::None) {
                state["fittings"][std::to_string(i)] = key_of(fittings[Cell(i)]);
            }
        }
    }
    return state;
}

TEST(RuleCases, EveryCaseHolds) {
    const auto cases =
        nlohmann::json::parse(std::ifstream(CUBE2048_SOURCE_DIR "/tests/rule-cases.json"));
    ASSERT_EQ(cases.size(), 137U);
    for (const auto& rule_case : cases) {
        SCOPED_TRACE(rule_case["name"].get<std::string>());
        const auto record = rule_case["record"].get<std::string>();
        try {
            const Game game = read_record(record);
            ASSERT_TRUE(rule_case.contains("state")) << "it was not refused";
            EXPECT_EQ(state_of(game), rule_case["state"]);
            EXPECT_EQ(state_of(read_record(write_record(game))), rule_case["state"]);
        } catch (const RecordError& error) {
            ASSERT_TRUE(rule_case.contains("refused")) << error.what();
            EXPECT_EQ(error.text(), rule_case["refused"].get<std::string>());
            EXPECT_GT(error.line(), 0U);
            ASSERT_NE(error.cause(), "");
            EXPECT_NE(std::string(error.what()).find(error.cause()), std::string::npos);
        }
    }
}

}  // namespace
}  // namespace cube2048
