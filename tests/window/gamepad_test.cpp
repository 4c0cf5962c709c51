// A pad that GLFW's table does not list, made by fake_pad.cpp.

#include <linux/input.h>
#include <sys/stat.h>

#include <fstream>
#include <thread>

#include "tests/window/desktop.hpp"

namespace cube2048::test {
namespace {

/// As SDL writes it, with a checksum in the GUID. Its first button is the one that the tests press.
std::string mapping_to(const std::string& control) {
    return "0300abcdedfe00004820000001000000,Test pad," + control + ":b0,start:b9,platform:Linux,";
}

class NewPad : public Desktop {
protected:
    NewPad() {
        create_directories(file("input"));
        create_directories(file("data"));
    }

    std::unique_ptr<Process> start(const Words& environment = {}) {
        return launch({"--seed", "7"},
                      environment + Words{"LD_PRELOAD=" CUBE2048_FAKE_PAD,
                                          "CUBE2048_FAKE_INPUT=" + file("input").string()});
    }

    void plug_in() {
        ASSERT_EQ(mkfifo(file("input/event0").c_str(), 0600), 0);
        pad_.open(file("input/event0"));
    }

    /// A pad is polled, so a press can go unseen, and a player would press again.
    bool press_until(const std::function<bool()>& holds) {
        return eventually([&] {
            for (const int down : {1, 0}) {
                const input_event event{.type = EV_KEY, .code = BTN_GAMEPAD, .value = down};
                pad_.write(reinterpret_cast<const char*>(&event), sizeof event).flush();
                std::this_thread::sleep_for(std::chrono::milliseconds(100));
            }
            return holds();
        });
    }

    bool first_move_comes_to_be(std::string_view word) {
        return press_until([&] { return saved() && !saved()->plies().empty(); }) &&
               saved()->branch(1).position() ==
                   read_record("cube2048: 1\nseed: 7\nmoves: " + std::string(word)).position();
    }

private:
    std::fstream pad_;
};

TEST_F(NewPad, PlaysByTheFileInTheDataFolderWhenPluggedInLater) {
    const auto game = start();
    std::ofstream(file("data/gamecontrollerdb.txt")) << "# Mine\r\n" << mapping_to("dpleft");
    plug_in();
    EXPECT_TRUE(first_move_comes_to_be("left"));
}

TEST_F(NewPad, PlaysByTheEnvironmentAheadOfTheFile) {
    std::ofstream(file("data/gamecontrollerdb.txt")) << mapping_to("dpleft");
    plug_in();
    const auto game = start({"SDL_GAMECONTROLLERCONFIG=" + mapping_to("dpright")});
    EXPECT_TRUE(first_move_comes_to_be("right"));
}

TEST_F(NewPad, WithNoMappingIsNamedOnceAButtonIsPressed) {
    plug_in();
    const auto game = start();
    Rig twin(Game(Rules::standard(7)));
    const Rect corner{{0, 0}, {450, 100}};
    ASSERT_TRUE(looks_like(twin, corner)) << "a pad that is left alone is no news";

    twin.session().messages().post_notice(
        {"The game does not know the buttons of this gamepad: Pad {0} %s. Put a "
         "mapping for it in this file, and plug it in again.\n" +
             file("data/gamecontrollerdb.txt").string(),
         Tone::Warning});
    twin.frame();
    const Image wanted = twin.picture();
    EXPECT_TRUE(press_until([&] { return matches(wanted, corner); }));
}

}  // namespace
}  // namespace cube2048::test
