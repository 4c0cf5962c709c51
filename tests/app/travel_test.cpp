#include <gtest/gtest.h>

#include "app/store/windowless.hpp"
#include "tests/app/rig.hpp"

namespace cube2048::test {

namespace {

/// Only one rig can run at a time, so the other device is a backup.
std::string backup_from(Rig& rig) {
    rig.session().save_now();
    return store::read_backup(rig.storage, rig.epoch, [](const store::Notice&) {});
}

void take_backup(Rig& rig, const std::string& backup) {
    rig.session().games().open_text(backup);
    rig.settle();
}

TEST(Travel, AGameIsOfferedWhereItArrivesAndComesBackAtItsFurthestMove) {
    std::optional<Rig> rig(std::in_place);
    rig->keys({"Left", "Up"});
    const Position sent = rig->game().position();
    const std::string outward = backup_from(*rig);

    rig.emplace(std::nullopt);
    rig->epoch += std::chrono::hours(1);
    rig->session().navigation().open(Screen::Backup);
    take_backup(*rig, outward);
    rig->click("Resume · Standard · " + Translator().plural("{} move", "{} moves", sent.moves));
    EXPECT_EQ(rig->game().position(), sent);
    rig->keys({"Right", "Down", "Left"});
    const Position furthest = rig->game().position();
    const std::string backup = backup_from(*rig);

    rig.emplace(std::nullopt);
    take_backup(*rig, outward);
    rig->session().games().play_arrived();
    rig->session().messages().dismiss_notice();
    rig->settle();
    ASSERT_EQ(rig->game().position(), sent);
    take_backup(*rig, backup);
    EXPECT_EQ(rig->session().stage().position(), furthest);
    EXPECT_NE(rig->notice().find("is now at move"), std::string::npos);
    EXPECT_TRUE(rig->session().store().past_games().empty());
}

TEST(Travel, AnImportThatTheStorageStopsSaysSo) {
    std::optional<Rig> rig(std::in_place);
    rig->keys({"Left", "Up"});
    const std::string backup = backup_from(*rig);
    rig.emplace(std::nullopt);
    rig->storage.stop_at(rig->storage.operations());
    take_backup(*rig, backup);
    std::string told;
    for (; !rig->notice().empty(); rig->session().messages().dismiss_notice()) {
        told += rig->notice();
    }
    EXPECT_NE(told.find("Imported 0 games. The rest could not be stored."), std::string::npos);
}

TEST(Travel, APasteThatWorksClearsTheErrorOfTheLast) {
    Rig rig;
    rig.session().games().open_text("What now?");
    rig.settle();
    EXPECT_NE(rig.notice().find("four rows of four numbers"), std::string::npos);
    rig.session().games().open_text("x x 2\nx x 2\nx x x\nWhat now?");
    rig.settle();
    EXPECT_EQ(rig.notice(), "");
    EXPECT_EQ(rig.game().rules().shape, Shape::flat(3));
}

}  // namespace

}  // namespace cube2048::test
