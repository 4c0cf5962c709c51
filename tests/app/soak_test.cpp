#include <gtest/gtest.h>
#include <malloc.h>

#include <cstdlib>
#include <set>

#include "app/progress/puzzles.hpp"
#include "tests/app/monkey.hpp"

// The sanitizers replace malloc, and keep their own count.
extern "C" [[gnu::weak]] std::size_t __sanitizer_get_current_allocated_bytes();  // NOLINT

namespace cube2048::test {
namespace {

std::size_t heap_bytes() {
    return __sanitizer_get_current_allocated_bytes != nullptr
               ? __sanitizer_get_current_allocated_bytes()
               : mallinfo2().uordblks + mallinfo2().hblkhd;
}

unsigned long from_environment(const char* name, unsigned long otherwise) {
    const char* value = std::getenv(name);
    return value == nullptr ? otherwise : std::stoul(value);
}

void check_at_rest(Rig& rig) {
    Session& session = rig.session();
    rig.resize({{640, 480}});
    rig.app().post(FocusLost{});
    rig.settle();
    session.activity().take_over();
    rig.run_until([&] {
        return !session.stage().is_moving() &&
               (rig.tutorial() == nullptr || !rig.tutorial()->next_step_at()) &&
               (rig.drill() == nullptr || !rig.drill()->next_deadline());
    });

    const Position& shown =
        rig.viewer() != nullptr ? rig.viewer()->position() : session.activity().game().position();
    const BoardPose pose = session.stage().tiles().pose();
    Board drawn;
    for (const TileSprite& sprite : pose.sprites) {
        ASSERT_TRUE(sprite.from == sprite.to && sprite.scale == 1 && !pose.layer);
        drawn[sprite.from] = sprite.rank;
    }
    ASSERT_EQ(drawn, shown.board);
    ASSERT_GT(std::abs(glm::dot(session.stage().orientation().rotation(), rotation_of(shown.hold))),
              0.9999F);

    const Game saved = rig.saved_game();
    ASSERT_EQ(saved.position(), session.game().position());
    ASSERT_EQ(saved.plies(), session.game().plies());
    rig.host.sounds = {};
    rig.host.announcements = {};
    rig.host.buzzes = {};
    // Left to itself, the monkey would in time rebind every key that it knows.
    session.preferences().set(&store::Settings::bindings, store::Bindings());
}

/// CUBE2048_SOAK_EVENTS and CUBE2048_SOAK_SEED choose a longer or another run.
TEST(Soak, AMonkeyBreaksNothing) {
    const unsigned long events = from_environment("CUBE2048_SOAK_EVENTS", 3000);
    Rig rig(Game(), {{640, 480}});
    Monkey monkey(rig, from_environment("CUBE2048_SOAK_SEED", 1), /*draws=*/true);
    std::set<Screen> screens;
    for (unsigned long event = 1; event <= events; ++event) {
        monkey.act();
        if (const auto screen = rig.screen()) {
            screens.insert(*screen);
        }
        if (event % 100 == 0) {
            ASSERT_NO_FATAL_FAILURE(check_at_rest(rig)) << "after event " << event;
            rig.app().draw();
            glFinish();
            ASSERT_EQ(glGetError(), static_cast<GLenum>(GL_NO_ERROR));
        }
    }
    EXPECT_GE(screens.size(), 6U);
    std::cout << events << " events, " << rig.session().store().results().size() << " games, "
              << screens.size() << " screens\n";
}

/// While it lives, it counts what Dear ImGui holds, which keeps a buffer for each panel it has met.
class ImGuiHeap {
public:
    ImGuiHeap() {
        ImGui::GetAllocatorFunctions(&usual_take_, &usual_give_, &usual_data_);
        ImGui::SetAllocatorFunctions(
            [](std::size_t size, void* bytes) {
                void* block = std::malloc(size);
                *static_cast<std::ptrdiff_t*>(bytes) += malloc_usable_size(block);
                return block;
            },
            [](void* block, void* bytes) {
                *static_cast<std::ptrdiff_t*>(bytes) -= malloc_usable_size(block);
                std::free(block);
            },
            &bytes_);
    }
    ~ImGuiHeap() { ImGui::SetAllocatorFunctions(usual_take_, usual_give_, usual_data_); }
    ImGuiHeap(const ImGuiHeap&) = delete;
    ImGuiHeap& operator=(const ImGuiHeap&) = delete;

    std::ptrdiff_t bytes() const { return bytes_; }

private:
    std::ptrdiff_t bytes_ = 0;
    ImGuiMemAllocFunc usual_take_ = nullptr;
    ImGuiMemFreeFunc usual_give_ = nullptr;
    void* usual_data_ = nullptr;
};

/// Nothing is drawn, so the driver's buffers do not drown what the game itself keeps.
TEST(Soak, TheHeapGrowsOnlyByTheGamesThatAreKept) {
    constexpr int events = 2000;
    constexpr std::ptrdiff_t bytes_a_game = 1500;
    constexpr std::ptrdiff_t slack_bytes = 48'000;
    const ImGuiHeap imgui;
    Rig rig(Game(), {{640, 480}});
    Monkey monkey(rig, from_environment("CUBE2048_SOAK_SEED", 1), /*draws=*/false);
    const auto play_and_weigh = [&](int count) {
        for (int event = 1; event <= count; ++event) {
            monkey.act();
            if (event % 100 == 0) {
                check_at_rest(rig);
            }
        }
        rig.session().preferences().set({});
        rig.session().games().start(Game());
        check_at_rest(rig);
        rig.host.files.clear();
        rig.host.clipboard = {};
        auto bytes = static_cast<std::ptrdiff_t>(heap_bytes()) - imgui.bytes() -
                     std::ssize(rig.session().store().results()) * bytes_a_game;
        for (const auto& [name, text] : rig.storage.entries()) {
            bytes -= static_cast<std::ptrdiff_t>(text.capacity());
        }
        return bytes;
    };
    // Tables are made when they are first needed, which is no leak.
    for (const Shape shape : all_shapes) {
        rig.session().games().start(scrambled(shape, 2));
        rig.keys({"H", "Ctrl+R"});
    }
    rig.session().games().start(progress::retry(progress::bundled_puzzles().back()));
    const std::ptrdiff_t before = play_and_weigh(500);
    const std::ptrdiff_t growth = play_and_weigh(events) - before;
    EXPECT_LT(growth, slack_bytes);
    std::cout << "the heap grew by " << growth << " bytes beyond its games\n";

    const std::vector<char> planted_leak(std::size_t{50} * events);
    EXPECT_GE(play_and_weigh(0) - before, slack_bytes) << "50 bytes an event must be caught";
}

}  // namespace
}  // namespace cube2048::test
