#pragma once

#include <array>
#include <string>

#include "app/wording/translator.hpp"
#include "cube2048/hold.hpp"
#include "cube2048/msgid.hpp"
#include "cube2048/rules.hpp"
#include "cube2048/tiles.hpp"

namespace cube2048 {

inline std::string face_text(const Translator& tr, Face seen) {
    constexpr std::array faces{msgid("the top face"),   msgid("the right face"),
                               msgid("the front face"), msgid("the bottom face"),
                               msgid("the left face"),  msgid("the back face")};
    return tr(faces[static_cast<int>(seen)]);
}

/// Names the tiles, faces and slides of one game for a player in one hold.
class Namer {
public:
    Namer(const Translator& translator, const Rules& rules, Hold hold)
        : tr(translator), rules_(rules), hold_(hold) {}

    const Rules& rules() const { return rules_; }
    Shape shape() const { return rules_.shape; }
    Hold hold() const { return hold_; }
    Face face_of(Cell cell) const { return shape().place(cell).face; }

    std::string tile(Rank rank) const { return tile_label(rules_.tiles, rank); }

    std::string pair(Rank first, Rank second) const {
        // TRANSLATORS: Two tiles by their values, to stand in a sentence: "the two 64s".
        return first == second ? tr("the two {}s", tile(first))
                               : tr("the {} and the {}", tile(first), tile(second));
    }

    /// Of one tile or more: the first two.
    template <class TileList>
    std::string some(const TileList& tiles) const {
        return tiles.size() == 1 ? tr("the {}", tile(tiles[0].rank))
                                 : pair(tiles[0].rank, tiles[1].rank);
    }

    std::string place(Face body) const {
        // TRANSLATORS: Where on the cube a tile is: "the 64 on top".
        constexpr std::array places{msgid("on top"),      msgid("on the right"),
                                    msgid("in front"),    msgid("underneath"),
                                    msgid("on the left"), msgid("at the back")};
        return tr(places[static_cast<int>(hold_.to_seen(body))]);
    }
    std::string place(Cell cell) const { return place(face_of(cell)); }

    std::string face(Face body) const { return face_text(tr, hold_.to_seen(body)); }

    const Translator& tr;

private:
    const Rules& rules_;
    Hold hold_;
};

}  // namespace cube2048
