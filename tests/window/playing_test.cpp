#include "tests/app/games.hpp"
#include "tests/play/drags.hpp"
#include "tests/window/desktop.hpp"

namespace cube2048::test {
namespace {

/// The same game with no window, to learn where the overlay puts a control.
glm::vec2 place_of(std::string_view label,
                   std::initializer_list<std::string_view> keys_first = {}) {
    Rig twin;
    twin.keys(keys_first);
    return twin.control(label).centre();
}

TEST_F(Desktop, KeysDragsAndClicksPlayTheGameThatIsDrawn) {
    const glm::vec2 undo = place_of("Undo");
    const glm::vec2 only_fours = place_of("Only 4s", {"F3"});
    const auto game = launch({"--seed", "7"});
    Table table{Game(Rules::standard(7))};
    const auto expect = [&](std::initializer_list<std::string_view> words) {
        for (const std::string_view word : words) {
            table.play(word);
        }
        table.settle();
        EXPECT_TRUE(saves(table.game.position()));
        EXPECT_TRUE(shows(table.game, table.layout));
    };

    keys({"Left", "Down", "1+Right", "2+e", "w"});
    expect({"left", "down", "U'", "S", "x"});
    drag(table.pixel_of({Face::Front, 2, 2}), table.pixel_of({Face::Front, 0, 2}));
    expect({"R"});
    drag(table.pixel_of({Face::Up, 2, 0}), table.pixel_of({Face::Up, 2, 2}));
    expect({"F"});
    drag({1240, 500}, {940, 500});
    expect({"y"});
    drag({640, 300}, {640, 600}, 3);
    expect({"x'"});
    click(undo);
    expect({"undo"});
    const Drag swipe = tracing(table.stage, table.layout, {{std::get<Move>(token("y'"))}, {}});
    drag(swipe.from, swipe.to);
    xdotool({"mousemove", "5", "5"});
    expect({"y'"});

    keys({"F3"});
    click(only_fours);
    keys({"3+Up", "F3"});
    expect({"four-chance=100", "R"});
    EXPECT_EQ(game->output(), "");
}

TEST_F(Desktop, EveryKindOfBoardTakesASlideAndADrag) {
    const auto game = launch({"--seed", "1"});
    for (const Shape shape : {Shape::cube(2), Shape::cube(3), Shape::cube(4), Shape::cube(5),
                              Shape::flat(3), Shape::flat(4), Shape::flat(8)}) {
        Table table(set_position(shape, {{{Face::Front, 0, 0}, 3}, {{Face::Front, 1, 0}, 4}}));
        const auto clipboard =
            spawn({"xclip", "-quiet", "-selection", "clipboard", write_game(table.game)});
        ASSERT_TRUE(eventually([&] { return !clipboard->output().empty(); }));
        keys({"ctrl+v"});
        ASSERT_TRUE(saves(table.game.position()));

        const Rect pad = table.layout.thumb_pad();
        click(shape.is_cube()
                  ? pad.centre() + glm::vec2(0.36F * pad.size().x, 0)
                  : slide_button_patch(table.stage, table.layout, Direction::Right).pixel());
        const glm::vec2 grip = table.pixel_of({Face::Front, 0, shape.size - 1});
        drag(grip, grip + glm::vec2(0, 260));
        table.play("right");
        table.play(shape.is_cube() ? "R'" : "down");
        EXPECT_EQ(table.game.position().moves, 2U);
        EXPECT_TRUE(saves(table.game.position())) << shape.cell_count();
    }
}

TEST_F(Desktop, ANewPlayerFollowsThePointerThroughLevelOne) {
    const auto game = launch({});
    Rig twin(std::nullopt);
    keys({"Return"});
    twin.click("Start the Journey");
    while (!twin.game().is_won()) {
        ASSERT_TRUE(saves(twin.game().position()));
        const Stage& stage = twin.session().stage();
        const Suggestion gesture = stage.attention.suggestion.value();
        const Drag arrow = tracing(stage, twin.app().layout(), gesture);
        drag(arrow.from, arrow.to);
        twin.session().activity().take(gesture.move.value());
        twin.frame();
        twin.settle();
    }
    EXPECT_TRUE(saves(twin.game().position()));
}

TEST_F(Desktop, TracingEachOfThe42HintsMakesItsMoveAtAPhonesSizeBothWaysUp) {
    const Game start = every_move_differs();
    for (const glm::ivec2& size : {glm::ivec2(360, 740), glm::ivec2(740, 360)}) {
        const Table table(start, {size});
        const auto game = launch(
            {write_game(start), "--size", std::to_string(size.x) + "x" + std::to_string(size.y)});
        for (const Suggestion& suggestion : every_suggestion({}, {})) {
            const Drag arrow = tracing(table.stage, table.layout, suggestion);
            for (const bool slowly : {true, false}) {
                slowly ? drag_slowly(arrow.from, arrow.to) : drag(arrow.from, arrow.to);
                ASSERT_TRUE(saves(after(start, suggestion).position())) << size.x;
                keys({"ctrl+z"});
                ASSERT_TRUE(saves(start.position()));
            }
        }
        quit(*game);
    }
}

TEST_F(Desktop, ResizingKeepsPickingTrue) {
    const auto game = launch({"--seed", "7", "--size", "1000x700"});
    Game expected(Rules::standard(7));
    for (const glm::ivec2& size : {glm::ivec2(1, 1), glm::ivec2(640, 480), glm::ivec2(500, 790)}) {
        xdotool({"windowsize", "--sync", window, std::to_string(size.x), std::to_string(size.y)});
        if (size.x > 1) {
            const Table table(expected, {size});
            ASSERT_TRUE(shows(expected, table.layout));
            EXPECT_TRUE(eventually([&] {
                const auto pixel_at = screen();
                return pixel_at({1, 1}) != rgb(0) && pixel_at(size - 2) != rgb(0);
            })) << "the backdrop reaches the corners";
            drag(table.pixel_of({Face::Front, 0, 2}), table.pixel_of({Face::Front, 0, 0}));
            expected.play(token("U"));
            EXPECT_TRUE(saves(expected.position()));
        }
    }
}

}  // namespace
}  // namespace cube2048::test
