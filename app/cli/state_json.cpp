#include "app/cli/state_json.hpp"

#include "app/cli/io.hpp"
#include "cube2048/geometry.hpp"

namespace cube2048::cli {

Json state_json(const Game& game) {
    const Shape shape = game.rules().shape;
    const Tiles tiles = game.rules().tiles;
    const Position& position = game.position();
    const Board seen = Geometry::of(shape).to_seen(position.hold, position.board);
    Json faces;
    for (int i = 0; i < shape.cell_count(); ++i) {
        const Cell cell(i);
        faces[std::string(1, face_letter(shape.place(cell).face))].push_back(
            value_of_tile(tiles, seen[cell]));
    }
    Json legal = Json::array();
    for (const Move move : legal_moves(game.rules(), position)) {
        legal.push_back(to_text(move, shape));
    }
    Json state{
        {"faces", faces},
        {"score", position.score},
        {"moves", position.moves},
        {"top", value_of_tile(tiles, position.top)},
        {"won", game.is_won()},
        {"over", game.is_over()},
        {"assisted", game.is_assisted()},
        {"legal", legal},
    };
    if (position.deck.next != no_tile) {
        state["next"] = value_of_tile(tiles, position.deck.next);
    }
    if (!game.rules().fittings.empty()) {
        const Fittings fittings =
            Geometry::of(shape).fittings_seen(position.hold, position.fittings);
        state["fittings"] = Json::object();
        for (int i = 0; i < shape.cell_count(); ++i) {
            if (const Fitting fitting = fittings[Cell(i)]; fitting != Fitting::None) {
                state["fittings"][std::to_string(i)] = key_of(fitting);
            }
        }
    }
    return state;
}

void print_json(const Json& value) {
    print(value.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n');
}

}  // namespace cube2048::cli
