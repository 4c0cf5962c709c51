#include <gtest/gtest.h>

#include "app/store/windowless.hpp"
#include "tests/app/rig.hpp"

namespace cube2048::test {

namespace {

void send_backup(Rig& from, Rig& to) {
    from.session().save_now();
    to.session().games().open_text(
        store::read_backup(from.storage, from.epoch, [](const store::Notice&) {}));
    to.settle();
}

TEST(Travel, AGameIsOfferedWhereItArrivesAndComesBackAtItsFurthestMove) {
    Rig phone_rig;
    Rig computer(std::nullopt);
    computer.epoch += std::chrono::hours(1);
    phone_rig.keys({"Left", "Up"});
    computer.session().navigation().open(Screen::Backup);
    send_backup(phone_rig, computer);
    computer.click("Resume · Standard · " +
                   Translator().plural("{} move", "{} moves", phone_rig.game().position().moves));
    EXPECT_EQ(computer.game().position(), phone_rig.game().position());
    computer.keys({"Right", "Down", "Left"});

    send_backup(computer, phone_rig);
    EXPECT_EQ(phone_rig.session().stage().position(), computer.game().position());
    EXPECT_NE(phone_rig.notice().find("is now at move"), std::string::npos);
    EXPECT_TRUE(phone_rig.session().store().past_games().empty());
}

TEST(Travel, AnImportThatTheStorageStopsSaysSo) {
    Rig from;
    from.keys({"Left", "Up"});
    Rig to;
    to.storage.stop_at(to.storage.operations());
    send_backup(from, to);
    std::string told;
    for (; !to.notice().empty(); to.session().messages().dismiss_notice()) {
        told += to.notice();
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
