#include "tools/puzzle_generator/measure.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "app/progress/puzzles.hpp"
#include "tools/puzzle_generator/likeness.hpp"
#include "tools/puzzle_generator/solutions.hpp"

namespace cube2048::puzzles {
namespace {

using progress::Idea;

/// Tiles are a cell and a value.
Rules puzzle_of(Shape shape, std::uint64_t goal,
                std::initializer_list<std::pair<int, std::uint64_t>> tiles) {
    Rules rules{.shape = shape, .spawn = Spawn::None, .move_limit = 6};
    rules.goal = *tile_of_value(Tiles::Twos, goal);
    rules.start.resize(shape.cell_count());
    for (const auto& [cell, value] : tiles) {
        rules.start[cell] = *tile_of_value(Tiles::Twos, value);
    }
    return rules;
}

std::string ideas_of(const Rules& rules) {
    const progress::Ideas ideas = measure(rules)->ideas;
    std::string keys;
    for (const progress::IdeaRow& row : progress::all_ideas) {
        keys += ideas.has(row.idea) ? std::string(row.key) + ' ' : "";
    }
    return keys;
}

TEST(PuzzleStudy, SmallPuzzlesNeedTheIdeasThatTheyWereMadeFor) {
    const Shape cube = Shape::cube(3);
    const Shape flat = Shape::flat(4);
    EXPECT_EQ(ideas_of(puzzle_of(cube, 8, {{18, 4}, {20, 4}})), "");
    EXPECT_EQ(ideas_of(puzzle_of(cube, 8, {{10, 4}, {22, 4}})), "round ");
    EXPECT_EQ(ideas_of(puzzle_of(flat, 8, {{0, 2}, {1, 2}, {2, 2}, {3, 2}})), "double ");
    EXPECT_EQ(ideas_of(puzzle_of(cube, 16, {{21, 8}, {22, 2}, {23, 8}})), "clear slice ");
    EXPECT_EQ(ideas_of(puzzle_of(flat, 16, {{0, 2}, {1, 2}, {2, 4}, {3, 8}})), "ladder ");
}

/// One shortest solution, played by the plain rules.
struct PlayedMove {
    Position before;
    Events events;
};
using PlayedLine = std::vector<PlayedMove>;

std::vector<PlayedMove> every_move(const Rules& rules, const Position& position,
                                   std::vector<Position>& after) {
    std::vector<PlayedMove> moves;
    for (const Face face : all_faces) {
        Position held = position;
        held.hold = Hold().facing(face);
        for (const Move move : legal_moves(rules, held)) {
            if (move.is_slide() || face == Face::Front) {
                play(rules, after.emplace_back(held), move,
                     &moves.emplace_back(PlayedMove{held, {}}).events);
            }
        }
    }
    return moves;
}

void try_every_line(const Rules& rules, const Position& position, PlayedLine& line,
                    std::vector<PlayedLine>& wins) {
    if (is_won(rules, position)) {
        wins.push_back(line);
    }
    if (position.moves == rules.move_limit) {
        return;
    }
    std::vector<Position> after;
    for (std::size_t i = 0; PlayedMove & move : every_move(rules, position, after)) {
        line.push_back(std::move(move));
        try_every_line(rules, after[i++], line, wins);
        line.pop_back();
    }
}

std::size_t count_paths(const std::vector<Waypoint>& solutions, std::size_t from) {
    std::size_t paths = solutions[from].ways.empty() ? 1 : 0;
    for (const Waypoint::Way way : solutions[from].ways) {
        paths += count_paths(solutions, way.to);
    }
    return paths;
}

bool in_every(const std::vector<PlayedLine>& lines, const auto& shows) {
    return std::ranges::all_of(
        lines, [&](const PlayedLine& line) { return std::ranges::any_of(line, shows); });
}

/// Whether a slide would merge, though no solution that comes to this board merges next.
bool must_wait(const Rules& rules, const Position& position, const std::vector<PlayedLine>& wins) {
    const auto merges_here = [&](const PlayedMove& move) {
        return move.before.board == position.board && !move.events.merges.empty();
    };
    std::vector<Position> after;
    return std::ranges::any_of(every_move(rules, position, after), merges_here) &&
           std::ranges::none_of(wins, [&](const PlayedLine& line) {
               return std::ranges::any_of(line, merges_here);
           });
}

TEST(PuzzleStudy, AgreesWithTryingEveryLine) {
    int tried = 0;
    int waits = 0;
    for (const Game& puzzle : progress::bundled_puzzles()) {
        const Rules& rules = puzzle.rules();
        if (rules.shape != Shape::cube(3) || rules.move_limit > 3U || ++tried > 20) {
            continue;
        }
        SCOPED_TRACE(puzzle.tags().puzzle);
        PlayedLine line;
        std::vector<PlayedLine> wins;
        try_every_line(rules, opening(rules), line, wins);
        const coach::Mover mover(rules);
        const auto length = static_cast<int>(*rules.move_limit);
        EXPECT_EQ(count_paths(all_solutions(mover, opening(rules).board, length), 0), wins.size());

        const progress::Ideas ideas = progress::find_puzzle_facts(puzzle.tags().puzzle)->ideas;
        EXPECT_EQ(ideas.has(Idea::DoubleMerge), in_every(wins, [](const PlayedMove& move) {
                      return move.events.merges.size() > 1;
                  }));
        EXPECT_EQ(ideas.has(Idea::UseASlice), in_every(wins, [](const PlayedMove& move) {
                      return move.events.twist && move.events.twist->layer() == 1;
                  }));
        EXPECT_EQ(ideas.has(Idea::OrderMatters), in_every(wins, [&](const PlayedMove& move) {
                      return must_wait(rules, move.before, wins);
                  }));
        waits += ideas.has(Idea::OrderMatters) ? 1 : 0;
    }
    EXPECT_GT(waits, 0);
}

TEST(PuzzleStudy, ARatingIsTheSurpriseOfASolution) {
    // Left and right merge, and draw 16 each. Down draws 1, and up changes nothing.
    // So the chance is 32 in 33, which is 0.04 halvings.
    EXPECT_EQ(measure(puzzle_of(Shape::flat(3), 8, {{0, 4}, {1, 4}}))->rating, 400);
    // Up and down merge the 2s instead, so the chance is one half.
    EXPECT_EQ(measure(puzzle_of(Shape::flat(3), 8, {{0, 4}, {1, 4}, {2, 2}, {5, 2}}))->rating, 500);
}

TEST(PuzzleStudy, NearMeansOneTileApartHoweverTheCubeIsHeldOrMirrored) {
    const Shape cube = Shape::cube(3);
    const Likeness one(puzzle_of(cube, 16, {{18, 2}, {19, 2}, {1, 4}, {12, 8}}));
    const auto is_near = [&](const Rules& rules) { return one.is_near(Likeness(rules)); };
    EXPECT_TRUE(is_near(puzzle_of(cube, 32, {{20, 4}, {19, 4}, {1, 8}, {41, 16}})));
    EXPECT_TRUE(is_near(puzzle_of(cube, 16, {{9, 2}, {10, 2}, {3, 4}, {48, 8}, {30, 2}})));
    EXPECT_TRUE(is_near(puzzle_of(cube, 16, {{18, 2}, {19, 2}, {1, 4}, {31, 8}})));
    EXPECT_FALSE(is_near(puzzle_of(cube, 16, {{18, 2}, {19, 2}, {4, 4}, {31, 8}})));
}

}  // namespace
}  // namespace cube2048::puzzles
