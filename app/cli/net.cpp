#include "app/cli/net.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <initializer_list>

#include "cube2048/geometry.hpp"
#include "cube2048/options.hpp"

namespace cube2048::cli {
namespace {

constexpr std::string_view face_gap = "   ";

class NetPrinter {
public:
    NetPrinter(const Rules& rules, const Position& position)
        : shape_(rules.shape),
          tiles_(rules.tiles),
          seen_(Geometry::of(shape_).to_seen(position.hold, position.board)),
          fittings_(Geometry::of(shape_).fittings_seen(position.hold, position.fittings)),
          cell_width_(
              std::max<std::size_t>(3, std::to_string(value_of_tile(tiles_, position.top)).size() +
                                           1 + (fittings_.empty() ? 0 : 1))) {}

    /// Faces side by side under their letters, `indent` faces from the left.
    std::string band(std::size_t indent, std::initializer_list<Face> faces) const {
        const std::size_t face_width = cell_width_ * shape_.size;
        std::string text;
        for (int row = shape_.is_cube() ? -1 : 0; row < shape_.size; ++row) {
            text.append(indent * (face_width + face_gap.size()), ' ');
            for (const Face face : faces) {
                text += row < 0 ? fmt::format(" {:-^{}}", face_letter(face), face_width - 1)
                                : tiles(face, row);
                text += face_gap;
            }
            text.replace(text.size() - face_gap.size(), face_gap.size(), "\n");
        }
        return text;
    }

private:
    std::string tiles(Face face, int row) const {
        std::string text;
        for (int column = 0; column < shape_.size; ++column) {
            const Cell cell = shape_.cell({face, row, column});
            text +=
                fmt::format("{:>{}}", cell_text(tiles_, seen_[cell], fittings_[cell]), cell_width_);
        }
        return text;
    }

    Shape shape_;
    Tiles tiles_;
    Board seen_;
    Fittings fittings_;
    std::size_t cell_width_;
};

}  // namespace

std::string net_text(const Game& game) {
    const Position& position = game.position();
    const NetPrinter printer(game.rules(), position);
    const std::string net =
        game.rules().shape.is_cube()
            ? printer.band(1, {Face::Up}) +
                  printer.band(0, {Face::Left, Face::Front, Face::Right, Face::Back}) +
                  printer.band(1, {Face::Down})
            : printer.band(0, {Face::Front});
    const Tiles tiles = game.rules().tiles;
    const std::uint64_t next = value_of_tile(tiles, position.deck.next);
    return fmt::format("{}score {}, moves {}, top {}{}{}{}\n", net, position.score, position.moves,
                       value_of_tile(tiles, position.top),
                       next > 0 ? fmt::format(", next {}", next) : "", game.is_won() ? ", won" : "",
                       game.is_over() ? ", game over" : "");
}

}  // namespace cube2048::cli
