#pragma once

#include <array>
#include <string>
#include <vector>

#include "app/play/stage/twist_targets.hpp"
#include "app/wording/translator.hpp"
#include "cube2048/position.hpp"

namespace cube2048::access {

/// The front, the three that one turn to the left after another brings round, and the other two.
inline constexpr std::array faces_in_reading_order{Face::Front, Face::Right, Face::Back,
                                                   Face::Left,  Face::Up,    Face::Down};

/// A position in words. Faces, rows and columns are those of the net, as the player holds the cube.
/// It tells only what a sighted player could see.
class BoardWords {
public:
    BoardWords(const Translator& translator, const Rules& rules, const Position& position);

    /// Those that the board has, in reading order.
    std::vector<Face> faces() const;
    /// The tiles on the board, each once, from the largest down.
    std::vector<Rank> ranks() const;

    std::string face_name(Face seen) const;
    std::string cell(Place seen) const;
    /// Both take a body cell: "64, in front, row 1, column 2".
    std::string tile_at(Cell body) const;
    /// Where a twist would carry a tile, and which twist that is.
    std::string target(TwistTarget target) const;
    /// The mark that tells a face from the others, however the cube is held.
    std::string mark_of(Face seen) const;
    /// Row by row, leaving out the empty ones.
    std::string rows(Face seen) const;
    /// Its name, and its rows.
    std::string face(Face seen) const;
    /// The front face, and the next tile if one is shown.
    std::string front() const;
    std::string all_faces() const;
    /// What a slide of each face would make.
    std::string merges() const;
    std::string whereabouts(Rank rank) const;

    /// What the move that led to this position made, brought to the front, and dealt;
    /// and the next tile.
    std::string outcome(const Events& events) const;

private:
    std::string and_next_tile(std::string text) const;
    std::string tile(Rank rank) const;
    std::string tiles(const std::vector<Tile>& some) const;
    std::string place(Place seen) const;
    std::string line(Place first, int row_step, int column_step) const;
    std::string merges_on(Face seen) const;
    std::string twisted_line(Move body_twist) const;

    const Translator& tr;  // NOLINT(readability-identifier-naming): po/extract looks for this name
    const Rules& rules_;
    const Position& position_;
    Board seen_;
    Fittings fittings_;
};

}  // namespace cube2048::access
