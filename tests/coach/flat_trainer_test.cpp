#include <gtest/gtest.h>

#include <memory>
#include <numeric>

#include "tools/flat_trainer/trainer.hpp"

namespace cube2048::trainer {
namespace {

TEST(FlatTrainer, LearnsAndResumesAsIfItHadNeverStopped) {
    const auto straight = std::make_unique<Training>();
    Trainer trainer(*straight);
    trainer.train_to(20'000);
    const double at_first = straight->course.take_survival()[0];
    const auto resumed = std::make_unique<Training>(*straight);
    trainer.train_to(30'000);
    Trainer(*resumed).train_to(30'000);
    EXPECT_TRUE(std::ranges::equal(resumed->learner.weights(), straight->learner.weights()));

    trainer.train_to(150'000);
    EXPECT_GT(straight->course.take_survival()[0], at_first + 0.2);
}

TEST(FlatTrainer, KeepsWeightsThatItStartsFromThroughAFirstError) {
    const auto learner = std::make_unique<Learner>();
    learner->start_from(std::vector<coach::ntuple::Weight>(coach::ntuple::weight_count, 10));
    Features features{};
    std::iota(features.begin(), features.end(), 0);
    EXPECT_EQ(learner->value(features), 480);
    EXPECT_NEAR(learner->learn(features, 5000, 1, features), 480, 1);
    EXPECT_GT(learner->learn(features, 5000, 1, features), 3000);
}

TEST(FlatTrainer, PlaysDangerousLegsMostAndUnreachedOnesNever) {
    const auto course = std::make_unique<Course>();
    for (int round = 0; round < 3000; ++round) {
        course->note_finish(0, {.board = 0x9, .total = 512});
        course->note_loss(1);
    }
    Dice dice;
    std::array<int, Course::legs> picks{};
    for (int round = 0; round < 1000; ++round) {
        ++picks[course->pick_leg(dice)];
    }
    EXPECT_GT(picks[0], 0);
    EXPECT_GT(picks[1], 10 * picks[0]);
    EXPECT_EQ(picks[0] + picks[1], 1000);
    EXPECT_EQ(course->pick_start(1, dice).board, 0x9);
}

}  // namespace
}  // namespace cube2048::trainer
