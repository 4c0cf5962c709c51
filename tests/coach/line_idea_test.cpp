// Each idea is checked against its line, as the plain rules play it.
#include <map>

#include "cube2048/exact_coach.hpp"
#include "cube2048/geometry.hpp"
#include "tests/coach/plain_search.hpp"
#include "tests/coach/puzzle_maker.hpp"

namespace cube2048::coach_testing {
namespace {

using IdeaKind = LineIdea::Kind;

/// Where an idea's two tiles are after a move, and what the move did.
struct Sighting {
    Cell tile;
    Cell other;
    Events events;
};

std::vector<Sighting> watch(const Rules& rules, Position position, std::span<const Move> line,
                            const LineIdea& idea) {
    std::vector<Sighting> seen;
    Sighting now{idea.tile.cell, idea.other.cell};
    for (const Move token : line) {
        play(rules, position, token, &now.events);
        std::map<int, Cell> ends;
        for (const Events::Glide& glide : now.events.glides) {
            ends[glide.from.index] = glide.to;
        }
        if (now.events.twist) {
            for (const Carry carry : Geometry::of(rules.shape).carries(*now.events.twist)) {
                ends[carry.from.index] = carry.to;
            }
        }
        for (Cell* cell : {&now.tile, &now.other}) {
            *cell = ends.contains(cell->index) ? ends[cell->index] : *cell;
        }
        if (!token.is_turn()) {
            seen.push_back(now);
        }
    }
    return seen;
}

void check_waiting(const Rules& rules, const Way& way) {
    int slides_that_merge = 0;
    for (const Ply ply : every_ply(rules, opening(rules))) {
        Position position = opening(rules);
        position.hold = ply.hold;
        const Sighting seen = watch(rules, position, {&ply.move, 1}, way.idea).front();
        if (seen.tile == seen.other) {
            ++slides_that_merge;
            replay(rules, position, ply);
            EXPECT_EQ(plain_search(rules, position, way.moves - 1).status,
                      Solution::Status::NoSolution);
        }
    }
    EXPECT_GT(slides_that_merge, 0);
}

bool frees_bolt_and_twists(const Rules& rules, const Way& way) {
    Position position = opening(rules);
    const Cell bolt = way.idea.tile.cell;
    bool has_twisted = false;
    for (const Move token : way.line) {
        const Position as_it_began{.hold = position.hold, .fittings = rules.fittings};
        has_twisted |= std::ranges::count(bolts_holding(rules.shape, as_it_began, token), bolt) > 0;
        play(rules, position, token);
    }
    return rules.fittings[bolt] == Fitting::Bolt && has_twisted;
}

/// Whether the tile slides, and the next cell on its way holds the other.
bool stops_against(Shape shape, const Sighting& seen) {
    return std::ranges::any_of(seen.events.glides, [&](const Events::Glide& glide) {
        const Place from = shape.place(glide.from);
        const Place to = shape.place(glide.to);
        const Place beyond{to.face, to.row + std::clamp(to.row - from.row, -1, 1),
                           to.column + std::clamp(to.column - from.column, -1, 1)};
        return glide.to == seen.tile && from != to && shape.place(seen.other) == beyond;
    });
}

void check_idea(const Rules& rules, const Way& way) {
    const auto& [kind, tile, other] = way.idea;
    ASSERT_EQ(rules.start[tile.cell.index], tile.rank);
    ASSERT_EQ(rules.start[other.cell.index], other.rank);
    const std::vector<Sighting> seen = watch(rules, opening(rules), way.line, way.idea);
    const auto first_merge = std::ranges::find_if(
        seen, [](const Sighting& after) { return !after.events.merges.empty(); });
    if (kind == IdeaKind::LetWait) {
        check_waiting(rules, way);
    } else if (kind == IdeaKind::FreeBolt) {
        EXPECT_TRUE(frees_bolt_and_twists(rules, way));
    } else if (kind == IdeaKind::StopAtStone || kind == IdeaKind::StopAtTile) {
        EXPECT_EQ(is_stone(rules.fittings[other.cell]), kind == IdeaKind::StopAtStone);
        EXPECT_EQ(std::ranges::count(first_merge->events.merges, first_merge->tile, &Tile::cell),
                  1);
        EXPECT_TRUE(std::any_of(seen.begin(), first_merge, [&](const Sighting& after) {
            return stops_against(rules.shape, after);
        }));
    } else {
        EXPECT_NE(tile.cell, other.cell);
        EXPECT_EQ(first_merge->tile, first_merge->other);
        EXPECT_EQ(first_merge == seen.begin(), kind == IdeaKind::MergeNow);
        EXPECT_EQ(rules.shape.place(tile.cell).face != rules.shape.place(other.cell).face,
                  kind == IdeaKind::BringTogether);
    }
}

TEST(LineIdeas, EachIsTrueOfItsLineAndEveryKindShows) {
    Random random(6);
    std::map<IdeaKind, int> counts;
    for (int trial = 0; trial < 900 && !HasFailure(); ++trial) {
        const Shape shape = trial % 3 == 0 ? Shape::flat(4) : Shape::cube(3);
        Rules base{.shape = shape, .goal = 6, .move_limit = shape.is_cube() ? 6 : 12};
        const bool has_fittings = trial % 5 != 0;
        base.tiles = trial % 10 == 0 ? Tiles::Threes : Tiles::Twos;
        base.merge = trial % 20 == 5 ? MergeRule::Chain : MergeRule::Pairs;
        const Rules rules = random_puzzle(
            base,
            {.pieces = 3 + trial % 2, .extras = 1, .fittings = has_fittings ? 2 : 0, .faces = 2},
            random);
        const Way way = find_way(rules, opening(rules), 100'000).value();
        if (way.status == Way::Status::Shortest) {
            SCOPED_TRACE(write_record(Game(rules)));
            ++counts[way.idea.kind];
            check_idea(rules, way);
        }
    }
    EXPECT_EQ(counts[IdeaKind::None], 0);
    for (int kind = 1; kind <= static_cast<int>(IdeaKind::LineUp); ++kind) {
        EXPECT_GE(counts[static_cast<IdeaKind>(kind)], 5) << key_of(static_cast<IdeaKind>(kind));
    }
}

TEST(LineIdeas, TheRulesOwnExamplesAreNamedForTheirFittings) {
    const LineIdea stone =
        exact_hint(cube_with({{6, "1024"}, {13, "1024*"}, {20, "X"}})).value().way.idea;
    EXPECT_EQ(stone, (LineIdea{IdeaKind::StopAtStone, {Cell(6), 10}, {Cell(20), no_tile}}));
    const Phrase phrase = idea_phrase(stone, Tiles::Twos);
    EXPECT_STREQ(phrase.text, "Use a stone as a stop for the {}.");
    EXPECT_EQ(phrase.argument, "1024");
}

}  // namespace
}  // namespace cube2048::coach_testing
