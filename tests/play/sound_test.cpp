#include "app/play/sound.hpp"

#include <gtest/gtest.h>

#include "tests/play/table.hpp"

namespace cube2048::test {
namespace {

using Cues = std::vector<audio::Cue>;

TEST(Cues, MergesBuildAndTheLargestSetsThePitch) {
    const std::array effects{audio::Effect::Merge, audio::Effect::DoubleMerge,
                             audio::Effect::TripleMerge};
    for (int merges = 1; merges <= 3; ++merges) {
        Rules rules = set_position({}, {{{Face::Back, 0, 0}, 9}}).rules();
        for (int cell = 0; cell < 3 * merges; ++cell) {
            rules.start[18 + cell] = static_cast<Rank>(1 + cell / 3);
        }
        Table table{Game(rules)};
        EXPECT_EQ(audio::cues_of(table.play("left")),
                  (Cues{{effects[merges - 1], static_cast<Rank>(merges + 1)}}));
        EXPECT_EQ(audio::cues_of(table.play("undo")), Cues{{audio::Effect::Slide}});
    }
}

TEST(Cues, EachKindOfMoveHasItsOwn) {
    Table table(set_position({}, {{{Face::Front, 0, 0}, 10}, {{Face::Front, 0, 1}, 10}}));
    EXPECT_EQ(audio::cues_of(table.play("up")), Cues{{audio::Effect::Refusal}});
    EXPECT_EQ(audio::cues_of(table.play("D")), Cues{{audio::Effect::Twist}});
    EXPECT_EQ(audio::cues_of(table.play("left")),
              (Cues{{audio::Effect::Merge, 11}, {audio::Effect::Win}}));
    EXPECT_EQ(audio::cues_of(table.play("y")), Cues());
}

}  // namespace
}  // namespace cube2048::test
