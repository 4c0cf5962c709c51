#pragma once

#include <array>
#include <random>

#include "tests/app/games.hpp"
#include "tests/app/rig.hpp"

namespace cube2048::test {

/// Does whatever a player could, at random.
class Monkey {
public:
    Monkey(Rig& rig, unsigned long seed, bool draws) : rig_(rig), random_(seed), draws_(draws) {}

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
            rig_.post_tap(rig_.screen() || !rig_.session().navigation().is_at_game() ? "Esc" : "H");
        } else if (roll < 68) {
            rig_.post_touch(static_cast<TouchEvent::Phase>(below(4)), anywhere(), below(2));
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
        if (below(3) == 0 && rig_.frame(below(120) / 1000.0) && below(25) == 0 && draws_) {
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
    bool draws_;
};

}  // namespace cube2048::test
