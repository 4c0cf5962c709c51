// The start of the ladder and a daily, with one kind of input alone.

#include <cstdlib>
#include <thread>

#include "app/session/coaching.hpp"
#include "tests/play/drags.hpp"
#include "tests/window/desktop.hpp"

namespace cube2048::test {
namespace {

/// CUBE2048_LADDER_LEVELS chooses a longer climb.
int levels_to_climb() {
    const char* wanted = std::getenv("CUBE2048_LADDER_LEVELS");
    return wanted == nullptr ? 2 : std::stoi(wanted);
}

enum class Hands : std::uint8_t { Pointer, Keys };

class Climb : public Desktop, public testing::WithParamInterface<Hands> {
protected:
    /// Plays the coach's moves in the window, and in the twin, which shows where things are.
    void finish_game() {
        const Coach coach(twin.game().rules());
        ASSERT_TRUE(saves(twin.game().position()));
        while (!twin.game().is_won()) {
            const Table table(twin.game());
            // A drag takes hold of what is under it, so the cube must have come to rest.
            twin.settle();
            xdotool({"mousemove", "5", "5"});
            const Layout& layout = table.layout;
            ASSERT_TRUE(looks_like(
                twin, {{0, layout.header.max.y}, {layout.size.x, layout.message.min.y}}));
            const Advice advice = coach.advise(table.game.position(), Level::Strong).value();
            const Suggestion next = suggestion_from(advice, {}, table.stage.hold());
            std::vector<Move> moves = next.turns;
            moves.push_back(*next.move);
            if (GetParam() == Hands::Pointer) {
                const Drag gesture = tracing(table.stage, layout, next);
                drag(gesture.from, gesture.to);
                const auto slide = next.slide_from(table.stage.hold());
                twin.session().activity().take_in(*next.move,
                                                  slide ? slide->hold : table.stage.hold());
            } else {
                Game pressed = table.game;
                play_by_keys(pressed, moves);
                for (const Move move : moves) {
                    twin.session().activity().take(move);
                }
            }
            ASSERT_TRUE(saves(twin.game().position())) << write_record(twin.game());
        }
        twin.settle();
        ASSERT_EQ(twin.screen(), Screen::Won);
    }

    /// Waits until the window shows the control, and chooses it there and in the twin.
    void choose(const std::string& label) {
        const glm::vec2 spot = twin.control(label).min + glm::vec2(14, 5);
        const Colour wanted = twin.picture().at(spot);
        xdotool({"mousemove", "5", "5"});
        ASSERT_TRUE(eventually([&] { return screen()(spot) == wanted; })) << label;
        if (GetParam() == Hands::Pointer) {
            click(twin.control(label).centre());
        } else {
            // A card ignores keys for its first moment.
            std::this_thread::sleep_for(std::chrono::milliseconds(700));
            twin.frame(1);
            for (; twin.app().overlay().focus().focused()->label != label; twin.keys({"Tab"})) {
                keys({"Tab"});
            }
            keys({"Return"});
        }
        twin.click(label);
        twin.post_pointer(nowhere);
        twin.settle();
    }

    void go_home() {
        if (GetParam() == Hands::Pointer) {
            choose("Home");
        } else {
            keys({"n"});
            twin.keys({"N"});
        }
    }

    Rig twin{progress::level_game(1)};
};

TEST_P(Climb, LevelsAndADailyArePlayedToTheirEnds) {
    twin.epoch = store::system_time();
    twin.utc_offset = store::system_zone(twin.epoch);
    const auto game = launch({write_game(progress::level_game(1))});
    for (int level = 1; level <= levels_to_climb(); ++level) {
        ASSERT_NO_FATAL_FAILURE(finish_game()) << "level " << level;
        ASSERT_NO_FATAL_FAILURE(level < levels_to_climb() ? choose("Next level") : go_home());
    }
    ASSERT_NO_FATAL_FAILURE(choose("Calendar"));
    ASSERT_NO_FATAL_FAILURE(choose("Play today's"));
    ASSERT_NO_FATAL_FAILURE(finish_game());
    EXPECT_TRUE(saved()->is_won());
    EXPECT_EQ(saved()->assists(), Assists{});
}

INSTANTIATE_TEST_SUITE_P(Desktop, Climb, testing::Values(Hands::Pointer, Hands::Keys),
                         [](const auto& each) {
                             return each.param == Hands::Pointer ? "ByPointer" : "ByKeys";
                         });

}  // namespace
}  // namespace cube2048::test
