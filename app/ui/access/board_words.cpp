#include "app/ui/access/board_words.hpp"

#include <algorithm>
#include <functional>

#include "app/play/stage/slides.hpp"
#include "app/ui/access/outline.hpp"
#include "app/wording/advice_text.hpp"
#include "app/wording/namer.hpp"
#include "app/wording/phrases.hpp"
#include "cube2048/geometry.hpp"
#include "cube2048/msgid.hpp"

namespace cube2048::access {

BoardWords::BoardWords(const Translator& translator, const Rules& rules, const Position& position)
    : tr(translator),
      rules_(rules),
      position_(position),
      seen_(Geometry::of(rules.shape).to_seen(position.hold, position.board)),
      fittings_(Geometry::of(rules.shape).fittings_seen(position.hold, position.fittings)) {}

std::vector<Face> BoardWords::faces() const {
    return {faces_in_reading_order.begin(), rules_.shape.is_cube()
                                                ? faces_in_reading_order.end()
                                                : faces_in_reading_order.begin() + 1};
}

std::vector<Rank> BoardWords::ranks() const {
    std::vector<Rank> present;
    for (Rank rank = rank_limit; rank != no_tile; --rank) {
        if (std::ranges::count(seen_.ranks, rank) > 0) {
            present.push_back(rank);
        }
    }
    return present;
}

std::string BoardWords::tile(Rank rank) const {
    // In full and unparted: "128K" and "1,024, 2" are hard to follow by ear.
    // TRANSLATORS: A cell with no tile, in a row that is read aloud. Keep it short.
    return rank == no_tile ? tr("blank") : std::to_string(value_of_tile(rules_.tiles, rank));
}

std::string BoardWords::tiles(const std::vector<Tile>& some) const {
    std::vector<Rank> sorted(some.size());
    std::ranges::transform(some, sorted.begin(), &Tile::rank);
    std::ranges::sort(sorted, std::greater());
    std::string text;
    for (const Rank rank : sorted) {
        append_clause(text, tile(rank));
    }
    return text;
}

std::string BoardWords::face_name(Face seen) const {
    constexpr std::array names{msgid("Top face"),    msgid("Right face"), msgid("Front face"),
                               msgid("Bottom face"), msgid("Left face"),  msgid("Back face")};
    return rules_.shape.is_cube() ? tr(names[static_cast<int>(seen)]) : tr("Board");
}

std::string BoardWords::cell(Place seen) const {
    const Cell at = rules_.shape.cell(seen);
    return fitted_text(tr, tile(seen_[at]), fittings_[at]);
}

std::string BoardWords::place(Place seen) const {
    return rules_.shape.is_cube()
               ? tr("{}, row {}, column {}", Namer(tr, rules_, Hold()).place(seen.face),
                    seen.row + 1, seen.column + 1)
               : tr("row {}, column {}", seen.row + 1, seen.column + 1);
}

std::string BoardWords::tile_at(Cell body) const {
    const Place seen = rules_.shape.place(Geometry::of(rules_.shape).to_seen(position_.hold, body));
    std::string text = cell(seen);
    append_clause(text, place(seen));
    return text;
}

std::string BoardWords::target(TwistTarget target) const {
    const Cell seen = Geometry::of(rules_.shape).to_seen(position_.hold, target.cell);
    std::string text = place(rules_.shape.place(seen));
    append_clause(text, move_text(tr, target.twist, rules_.shape));
    return text;
}

std::string BoardWords::mark_of(Face seen) const {
    // TRANSLATORS: Each face of the cube bears a small shape. This is said after a turn.
    constexpr std::array names{msgid("Diamond face."), msgid("Plus face."), msgid("Dot face."),
                               msgid("Square face."),  msgid("Ring face."), msgid("Cross face.")};
    return tr(names[static_cast<int>(position_.hold.to_body(seen))]);
}

std::string BoardWords::line(Place first, int row_step, int column_step) const {
    std::string text;
    bool has_tile = false;
    for (int i = 0; i < rules_.shape.size; ++i) {
        const Place at{first.face, first.row + i * row_step, first.column + i * column_step};
        const Cell index = rules_.shape.cell(at);
        has_tile = has_tile || seen_[index] != no_tile || is_stone(fittings_[index]);
        append_clause(text, cell(at));
    }
    return has_tile ? text : "";
}

std::string BoardWords::rows(Face seen) const {
    std::string text;
    for (int row = 0; row < rules_.shape.size; ++row) {
        if (const std::string cells = line({seen, row, 0}, 0, 1); !cells.empty()) {
            append(text, tr("Row {}: {}.", row + 1, cells));
        }
    }
    return text.empty() ? tr("Empty.") : text;
}

std::string BoardWords::face(Face seen) const { return face_name(seen) + ". " + rows(seen); }

std::string BoardWords::and_next_tile(std::string text) const {
    if (position_.deck.next != no_tile) {
        // TRANSLATORS: The value of the tile that will be dealt next, read aloud after each move.
        append(text, tr("Next up: {}.", tile(position_.deck.next)));
    }
    return text;
}

std::string BoardWords::front() const { return and_next_tile(face(Face::Front)); }

std::string BoardWords::all_faces() const {
    std::string text;
    for (const Face seen : faces()) {
        append(text, face(seen));
    }
    return and_next_tile(text);
}

std::string BoardWords::merges_on(Face seen) const {
    constexpr std::array one_way{msgid("Left makes {}."), msgid("Right makes {}."),
                                 msgid("Up makes {}."), msgid("Down makes {}.")};
    constexpr std::array both_ways{msgid("Left or right makes {}."), msgid("Up or down makes {}.")};
    const Hold hold = hold_showing(position_.hold, seen);
    std::array<std::string, all_directions.size()> made;
    std::ranges::transform(all_directions, made.begin(), [&](Direction direction) {
        return tiles(try_slide(rules_, position_, {hold, direction}).merges);
    });
    std::string text;
    for (std::size_t way = 0; way < made.size(); ++way) {
        const bool alike = made[way] == made[way ^ 1];
        if (!made[way].empty() && (!alike || way % 2 == 0)) {
            append(text, tr(alike ? both_ways[way / 2] : one_way[way], made[way]));
        }
    }
    return text;
}

std::string BoardWords::merges() const {
    std::string text;
    for (const Face seen : faces()) {
        if (const std::string waiting = merges_on(seen); !waiting.empty()) {
            append(text, rules_.shape.is_cube() ? face_name(seen) + ". " + waiting : waiting);
        }
    }
    return text.empty() ? tr("No slide merges anything.") : text;
}

std::string BoardWords::whereabouts(Rank rank) const {
    const Shape shape = rules_.shape;
    std::string places;
    for (const Face seen : faces()) {
        for (int i = 0; i < shape.face_cells(); ++i) {
            if (const Place at{seen, i / shape.size, i % shape.size};
                seen_[shape.cell(at)] == rank) {
                std::string text = fittings_[shape.cell(at)] == Fitting::None ? "" : cell(at);
                append_clause(text, place(at));
                append(places, text, "; ");
            }
        }
    }
    // TRANSLATORS: {1} is a tile's value, and {2} lists where those tiles are.
    return tr.plural("{1}, {0} tile: {2}.", "{1}, {0} tiles: {2}.",
                     std::ranges::count(seen_.ranks, rank), tile(rank), places);
}

std::string BoardWords::twisted_line(Move body_twist) const {
    const Move twist = Geometry::of(rules_.shape).to_seen(position_.hold, body_twist);
    if (twist.axis() == Axis::Z) {
        return twist.layer() == 0 ? face(Face::Front) : "";
    }
    const bool is_row = twist.axis() == Axis::Y;
    const int index = is_row ? twist.layer() : rules_.shape.size - 1 - twist.layer();
    const std::string cells =
        is_row ? line({Face::Front, index, 0}, 0, 1) : line({Face::Front, 0, index}, 1, 0);
    return tr(is_row ? msgid("Row {}: {}.") : msgid("Column {}: {}."), index + 1,
              cells.empty() ? tile(no_tile) : cells);
}

std::string BoardWords::outcome(const Events& events) const {
    // TRANSLATORS: The values of the tiles that a slide's merges made.
    std::string text = events.merges.empty() ? "" : tr("Made {}.", tiles(events.merges));
    if (events.twist) {
        append(text, twisted_line(*events.twist));
    }
    for (const Tile dealt : events.new_tiles) {
        const Cell at = Geometry::of(rules_.shape).to_seen(position_.hold, dealt.cell);
        // TRANSLATORS: A tile's value, and where it has been dealt.
        append(text, tr("New {}, {}.", tile(dealt.rank), place(rules_.shape.place(at))));
    }
    return events.new_tiles.empty() ? text : and_next_tile(text);
}

}  // namespace cube2048::access
