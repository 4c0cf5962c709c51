#include <gtest/gtest.h>
#include <malloc.h>

#include <array>
#include <cstdlib>
#include <random>
#include <set>

#include "tests/app/games.hpp"
#include "tests/app/rig.hpp"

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

/// Does whatever a player could, at random.
class Monkey {
public:
    Monkey(Rig& rig, unsigned long seed) : rig_(rig), random_(seed) {}

    void act() {
        const int roll = below(100);
        if (roll < 38) {
            rig_.post_tap(pick(std::array{"Left", "Right", "Up", "Down", "Pad Left", "Pad Down",
                                          "W", "A", "S", "D", "Q", "E"}));
        } else if (roll < 46) {
            rig_.post_key(pick(std::array{"1", "2", "3", "4", "5", "Left"}),
                          static_cast<Press>(below(3)));
        } else if (roll < 54) {
            rig_.post_tap(
                pick(std::array{"Ctrl+Z", "Ctrl+Z", "Ctrl+Y", "H", "H", "P", "Enter", "Tab"}));
        } else if (roll < 58 || (roll < 64 && rig_.screen())) {
            rig_.post_tap(rig_.screen() || !rig_.session().is_playing() ? "Esc" : "H");
        } else if (roll < 78) {
            rig_.post_pointer(anywhere());
        } else if (roll < 92) {
            rig_.post_button(below(2) == 0, below(4) == 0 ? Button::Right : Button::Left);
        } else if (roll < 95) {
            click_a_control();
        } else {
            do_something_rare();
        }
        // Most events arrive in bursts, between frames of any length.
        if (below(3) == 0 && rig_.frame(below(120) / 1000.0) && below(25) == 0) {
            rig_.app().draw();
        }
    }

private:
    int below(int limit) { return static_cast<int>(random_() % limit); }

    template <typename Choices>
    typename Choices::value_type pick(const Choices& choices) {
        return choices[below(static_cast<int>(choices.size()))];
    }

    glm::vec2 anywhere() {
        const glm::vec2 share{below(1100) - 50, below(1100) - 50};
        return rig_.app().layout().size * share / 1000.F;
    }

    void click_a_control() {
        const Overlay& overlay = rig_.app().overlay();
        const auto& controls = overlay.focus().controls().empty()
                                   ? overlay.footprint().pointer_controls
                                   : overlay.focus().controls();
        if (!controls.empty()) {
            rig_.post_click(pick(controls).rect.centre());
        }
        rig_.frame();
    }

    void do_something_rare() {
        switch (below(12)) {
            case 0: return rig_.app().post(FocusLost{});
            case 1: return rig_.app().post(WheelEvent{static_cast<float>(below(7) - 3)});
            case 2: return rig_.app().post(TextEvent{static_cast<char32_t>('0' + below(12))});
            case 3:
                return rig_.resize({pick(std::array<glm::vec2, 6>{
                    {{640, 480}, {480, 640}, {700, 500}, {641, 487}, {0, 0}, {37, 19}}})});
            case 4: {
                const Shape shape =
                    below(3) == 0 ? Shape::flat(3 + below(6)) : Shape::cube(2 + below(4));
                rig_.host.clipboard = write_record(scrambled(shape, below(60)));
                return rig_.post_tap("Ctrl+V");
            }
            default:
                rig_.post_tap(
                    pick(std::array{"N", "N", "Esc", "Ctrl+N", "Ctrl+O", "Ctrl+R", "Ctrl+C",
                                    "Ctrl+S", "F1", "F2", "F3", "M", "Pad Start"}));
                rig_.frame();
        }
    }

    Rig& rig_;
    std::mt19937 random_;
};

void check_at_rest(Rig& rig) {
    Session& session = rig.session();
    rig.resize({{640, 480}});
    rig.app().post(FocusLost{});
    rig.settle();
    session.take_over();
    rig.run_until([&] {
        return !session.stage().is_moving() &&
               (session.tutorial() == nullptr || !session.tutorial()->next_step_at());
    });

    const Position& shown = session.viewer() != nullptr ? session.viewer()->position()
                                                        : session.shown_game().position();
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
    rig.app().draw();
    glFinish();
    ASSERT_EQ(glGetError(), static_cast<GLenum>(GL_NO_ERROR));
}

/// CUBE2048_SOAK_EVENTS and CUBE2048_SOAK_SEED choose a longer or another run.
TEST(Soak, AMonkeyBreaksNothing) {
    const unsigned long events = from_environment("CUBE2048_SOAK_EVENTS", 4000);
    Rig rig(Game(), {{640, 480}});
    Monkey monkey(rig, from_environment("CUBE2048_SOAK_SEED", 1));
    // The driver's buffers come and go, so compare the early peak with the late floor.
    std::size_t early_peak = 0;
    std::size_t late_floor = SIZE_MAX;
    std::set<Screen> screens;
    for (unsigned long event = 1; event <= events; ++event) {
        monkey.act();
        if (const auto screen = rig.screen()) {
            screens.insert(*screen);
        }
        if (event % 100 == 0) {
            ASSERT_NO_FATAL_FAILURE(check_at_rest(rig)) << "after event " << event;
            rig.host.sounds.clear();
            // Left to itself, the monkey would in time rebind every key that it knows.
            rig.session().set_setting(&store::Settings::bindings, store::Bindings());
            early_peak = event <= events / 2 ? std::max(early_peak, heap_bytes()) : early_peak;
            late_floor = event > events * 3 / 4 ? std::min(late_floor, heap_bytes()) : late_floor;
        }
    }
    const std::size_t games = rig.session().store().past_games().size();
    constexpr std::size_t slack_bytes = 4 << 20;
    constexpr std::size_t bytes_per_game = 2 << 10;
    EXPECT_LT(late_floor, early_peak + slack_bytes + games * bytes_per_game);
    EXPECT_GE(screens.size(), 6U);
    std::cout << events << " events, " << games << " games, " << screens.size() << " screens; heap "
              << early_peak / 1000 << " kB at most in the first half, and " << late_floor / 1000
              << " kB at least in the last quarter\n";
}

}  // namespace
}  // namespace cube2048::test
