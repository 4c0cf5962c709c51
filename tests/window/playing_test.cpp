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
    click(
        net_face_patch(table.stage, table.layout, table.stage.hold().to_body(Face::Left)).pixel());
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

        click(slide_button_patch(table.stage, table.layout, Direction::Right).pixel());
        const glm::vec2 grip = table.pixel_of({Face::Front, 0, shape.size - 1});
        drag(grip, grip + glm::vec2(0, 260));
        table.play("right");
        table.play(shape.is_cube() ? "R'" : "down");
        EXPECT_EQ(table.game.position().moves, 2U);
        EXPECT_TRUE(saves(table.game.position())) << shape.cell_count();
    }
}

TEST_F(Desktop, ANewPlayerFinishesTheTutorialAndMeetsLevelOne) {
    const auto game = launch({});
    Rig twin;
    twin.session().lessons().start_tutorial();
    keys({"Return"});
    for (; twin.tutorial() != nullptr; twin.follow_lesson()) {
        twin.settle();
        ASSERT_TRUE(looks_like(twin)) << static_cast<int>(twin.tutorial()->lesson());
        const Suggestion gesture = twin.tutorial()->gesture().value();
        const Table table(twin.session().activity().game());
        if (!gesture.move) {
            drag({950, 150}, {1250, 150}, 3);
        } else if (gesture.move->is_twist()) {
            drag(twin.pixel_of({Face::Front, 0, 2}), twin.pixel_of({Face::Front, 0, 0}));
        } else if (gesture.turns.empty()) {
            keys(keys_for(*gesture.move, {}));
        } else {
            const Drag swipe = swipe_for(table, gesture.slide_from(table.stage.hold()).value());
            drag(swipe.from, swipe.to);
        }
    }
    xdotool({"mousemove", "5", "5"});
    const Table level(progress::level_game(1));
    EXPECT_TRUE(shows(level.game, level.layout));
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
