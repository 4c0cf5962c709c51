#include <gtest/gtest.h>

#include <fstream>
#include <map>

#include "app/progress/puzzles.hpp"
#include "cube2048/record.hpp"
#include "tools/puzzle_generator/likeness.hpp"
#include "tools/puzzle_generator/measure.hpp"

namespace cube2048::puzzles {
namespace {

using progress::bundled_puzzles;
using progress::puzzle_facts;

constexpr std::size_t course_size = 64;
constexpr std::size_t proof_shards = 4;

class PuzzleProofs : public testing::TestWithParam<std::size_t> {};

TEST_P(PuzzleProofs, EachLengthIsShortestAndEachRowIsAsMeasured) {
    for (std::size_t i = GetParam(); i < puzzle_facts().size(); i += proof_shards) {
        const progress::PuzzleFacts& facts = puzzle_facts()[i];
        const Game& puzzle = bundled_puzzles()[i];
        SCOPED_TRACE(facts.name);
        EXPECT_TRUE(puzzle.is_won());
        EXPECT_EQ(puzzle.position().moves, puzzle.rules().move_limit);

        const std::optional<MeasuredPuzzle> found = measure(puzzle.rules());
        ASSERT_TRUE(found);
        EXPECT_EQ(found->rules.move_limit, puzzle.rules().move_limit);
        EXPECT_EQ(found->ideas, facts.ideas);
        EXPECT_EQ(found->rating, facts.rating);
    }
}

INSTANTIATE_TEST_SUITE_P(Shard, PuzzleProofs, testing::Range<std::size_t>(0, proof_shards));

TEST(PuzzleTable, EachNameFindsItsPuzzleAndNoOtherDoes) {
    ASSERT_GE(puzzle_facts().size(), 500);
    for (const progress::PuzzleFacts& facts : puzzle_facts()) {
        ASSERT_EQ(progress::find_puzzle_facts(facts.name), &facts);
        ASSERT_EQ(progress::find_puzzle(facts.name)->tags().puzzle, facts.name);
    }
    for (const char* name : {"", "0", "1", "065", "01x", "99999", "first"}) {
        EXPECT_EQ(progress::find_puzzle(name), nullptr) << name;
    }
}

TEST(PuzzleTable, TheCourseIsTheInstalledFiles) {
    for (const Game& puzzle : bundled_puzzles().first(course_size)) {
        std::ifstream file(CUBE2048_SOURCE_DIR "/puzzles/" + puzzle.tags().puzzle + ".cube2048");
        EXPECT_EQ(read_record(file).rules(), puzzle.rules()) << puzzle.tags().puzzle;
    }
}

TEST(PuzzleTable, EveryIdeaIsThereAtEveryLevelPastTheFirst) {
    std::map<std::pair<int, progress::Idea>, int> counts;
    for (const progress::PuzzleFacts& facts : puzzle_facts().subspan(course_size)) {
        EXPECT_FALSE(facts.ideas.empty()) << facts.name;
        for (const progress::IdeaRow& row : progress::all_ideas) {
            counts[{facts.rating / 400, row.idea}] += facts.ideas.has(row.idea) ? 1 : 0;
        }
    }
    for (int level = 2; level <= 4; ++level) {
        for (const progress::IdeaRow& row : progress::all_ideas) {
            EXPECT_GE((counts[{level, row.idea}]), 5) << row.key << " from " << 400 * level;
        }
    }
}

TEST(PuzzleTable, NoneAfterTheCourseIsNearAnEarlierOne) {
    std::vector<Likeness> earlier;
    for (const Game& puzzle : bundled_puzzles()) {
        const Likeness likeness(puzzle.rules());
        for (std::size_t i = 0; earlier.size() >= course_size && i < earlier.size(); ++i) {
            ASSERT_FALSE(earlier[i].is_near(likeness)) << puzzle.tags().puzzle << " and " << i + 1;
        }
        earlier.push_back(likeness);
    }
}

}  // namespace
}  // namespace cube2048::puzzles
