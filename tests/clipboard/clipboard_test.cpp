#include "app/desktop/clipboard.hpp"

#include <GLFW/glfw3.h>
#include <gtest/gtest.h>

#include <csignal>
#include <cstdlib>
#include <fstream>
#include <future>
#include <sstream>

#include "app/tasks/thread_tasks.hpp"
#include "tests/store/scratch_folder.hpp"
#include "tests/window/process.hpp"

// Last, because its macros clash with GoogleTest's names.
#include <X11/Xlib.h>

namespace cube2048::test {
namespace {

using namespace std::chrono_literals;

/// No two pieces of it are alike, so one that is lost, repeated or out of order shows.
std::string counting_text(std::size_t bytes) {
    std::string text;
    for (int number = 0; text.size() < bytes; ++number) {
        text += std::to_string(number) + ' ';
    }
    text.resize(bytes);
    return text;
}

class XClipboard : public testing::Test {
protected:
    void SetUp() override {
        for (int tries = 0; !server_.output().ends_with('\n'); ++tries) {
            ASSERT_LT(tries, 3000) << "Xvfb did not start";
            std::this_thread::sleep_for(10ms);
        }
        const int display = std::stoi(server_.output());
        setenv("DISPLAY", (":" + std::to_string(display)).c_str(), /*overwrite=*/1);
        unsetenv("WAYLAND_DISPLAY");
        ASSERT_EQ(glfwInit(), GLFW_TRUE);
    }
    void TearDown() override { glfwTerminate(); }

    /// Runs GLFW's events as the game's loop does.
    static void run_until(const std::function<bool()>& done) {
        while (!done()) {
            glfwWaitEventsTimeout(0.005);
        }
    }

    static std::string text_of(Task<std::string> task) {
        run_until([&] { return task.is_ready(); });
        return task.take().value_or("not ready");
    }

    static std::string failure_of(Task<std::string> task) {
        try {
            return "read " + std::to_string(text_of(std::move(task)).size()) + " bytes";
        } catch (const ClipboardError& error) {
            return error.what();
        }
    }

    /// Returns once another program holds the text.
    Process& copy_elsewhere(const std::string& text, const std::string& target = "UTF8_STRING") {
        folder_.write("copied", text);
        Process& owner = owner_.emplace(Words{"xclip", "-quiet", "-selection", "clipboard",
                                              "-target", target, folder_ / "copied"},
                                        folder_ / "owner.log");
        Display* display = XOpenDisplay(nullptr);
        run_until([&] {
            return XGetSelectionOwner(display, XInternAtom(display, "CLIPBOARD", False)) != None;
        });
        XCloseDisplay(display);
        return owner;
    }

    std::string paste_elsewhere() {
        Process paster({"xclip", "-out", "-selection", "clipboard"}, folder_ / "pasted");
        const auto status = std::async(std::launch::async, [&] { return paster.wait(); });
        run_until([&] { return status.wait_for(0s) == std::future_status::ready; });
        std::ostringstream text;
        text << std::ifstream(folder_ / "pasted").rdbuf();
        return text.str();
    }

private:
    ScratchFolder folder_;
    Process server_{
        {"sh", "-c",
         "exec Xvfb -displayfd 1 -screen 0 64x64x24 -nolisten tcp -noreset 2>/dev/null"},
        folder_ / "display"};
    std::optional<Process> owner_;

protected:
    ThreadTasks tasks;
    Clipboard clipboard{tasks, {.patience = 60s}};
};

/// Stops a program for as long as this object lives.
class Frozen {
public:
    explicit Frozen(const Process& process) : id_(process.id()) { kill(id_, SIGSTOP); }
    ~Frozen() { kill(id_, SIGCONT); }
    Frozen(const Frozen&) = delete;
    Frozen& operator=(const Frozen&) = delete;

private:
    pid_t id_;
};

TEST_F(XClipboard, IsEmptyWithoutAnOwner) { EXPECT_EQ(text_of(clipboard.read()), ""); }

TEST_F(XClipboard, ReadsAnotherProgramsText) {
    copy_elsewhere("moves: R’ left\n");
    EXPECT_EQ(text_of(clipboard.read()), "moves: R’ left\n");
}

TEST_F(XClipboard, ReadsLatin1AsUtf8) {
    copy_elsewhere("title: a\xf1o", "STRING");
    EXPECT_EQ(text_of(clipboard.read()), "title: año");
}

TEST_F(XClipboard, ReadsLargeTextInPieces) {
    const std::string text = counting_text(std::size_t{17} << 20);
    copy_elsewhere(text);
    EXPECT_TRUE(text_of(clipboard.read()) == text);
}

TEST_F(XClipboard, ReadsUpToTheLimitAndNoFurther) {
    copy_elsewhere("12345678");
    EXPECT_EQ(text_of(Clipboard(tasks, {.bytes = 8}).read()), "12345678");
    EXPECT_EQ(failure_of(Clipboard(tasks, {.bytes = 7}).read()),
              "The text on the clipboard is too large to be a game.");
}

TEST_F(XClipboard, PiecesCountTowardsTheLimit) {
    constexpr std::size_t size = std::size_t{4} << 20;
    copy_elsewhere(counting_text(size));
    EXPECT_EQ(failure_of(Clipboard(tasks, {.bytes = size - 1}).read()),
              "The text on the clipboard is too large to be a game.");
}

TEST_F(XClipboard, ASlowOwnerHoldsUpOnlyTheTask) {
    const Process& owner = copy_elsewhere("late");
    Task<std::string> task;
    {
        const Frozen frozen(owner);
        task = clipboard.read();
        glfwWaitEventsTimeout(0.1);
        EXPECT_FALSE(task.is_ready());
    }
    EXPECT_EQ(text_of(std::move(task)), "late");
}

TEST_F(XClipboard, GivesUpOnAStoppedOwner) {
    const Frozen frozen(copy_elsewhere("never"));
    EXPECT_EQ(failure_of(Clipboard(tasks, {.patience = 50ms}).read()),
              "The program that holds the clipboard does not answer.");
}

TEST_F(XClipboard, ACancelledReadLetsTheProgramQuit) {
    const Frozen frozen(copy_elsewhere("never"));
    // The destructor waits for the reading thread, so this hangs unless that ends.
    ThreadTasks own_tasks;
    Task<std::string> task = Clipboard(own_tasks, {.patience = 24h}).read();
    glfwWaitEventsTimeout(0.1);
    EXPECT_FALSE(task.is_ready());
    task.cancel();
}

TEST_F(XClipboard, HandsOverTheLargestTextThatItAccepts) {
    const std::string text = counting_text(Clipboard::max_write_bytes);
    ASSERT_TRUE(clipboard.write(text));
    EXPECT_TRUE(paste_elsewhere() == text);
    EXPECT_TRUE(text_of(clipboard.read()) == text);
}

TEST_F(XClipboard, RefusesLargerTextAndKeepsTheOld) {
    ASSERT_TRUE(clipboard.write("old"));
    EXPECT_FALSE(clipboard.write(std::string(Clipboard::max_write_bytes + 1, 'x')));
    EXPECT_EQ(paste_elsewhere(), "old");
}

TEST_F(XClipboard, OutlivesAProgramThatAsksAndLeaves) {
    ASSERT_TRUE(clipboard.write("mine"));
    // No events run while it waits, so it has gone by the time that GLFW answers.
    Task<std::string> impatient = Clipboard(tasks, {.patience = 1ms}).read();
    while (!impatient.is_ready()) {
        std::this_thread::sleep_for(1ms);
    }
    EXPECT_THROW(impatient.take(), ClipboardError);
    EXPECT_EQ(paste_elsewhere(), "mine");
}

}  // namespace
}  // namespace cube2048::test
