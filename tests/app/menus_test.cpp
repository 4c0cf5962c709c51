#include <gtest/gtest.h>

#include <set>

#include "tests/app/games.hpp"
#include "tests/app/rig.hpp"

namespace cube2048::test {
namespace {

TEST(Menus, TheDirectionPadAloneReachesEveryControlAndScrollsToIt) {
    Rig rig(scrambled({}, 9), {{640, 480}});
    rig.keys({"Ctrl+N"});
    const Focus& focus = rig.app().overlay().focus();
    for (const Screen screen :
         {Screen::Menu, Screen::Home, Screen::More, Screen::Send, Screen::Ladder,
          Screen::ProgressPage, Screen::Daily, Screen::Endless, Screen::Flat, Screen::Backup,
          Screen::Unsaved, Screen::Custom, Screen::Puzzles, Screen::PastGames, Screen::Export,
          Screen::Open, Screen::Controls, Screen::Keys, Screen::Settings}) {
        rig.session().navigation().open(screen);
        rig.settle();
        std::set<std::ptrdiff_t> reached;
        const auto index = [&] { return focus.focused() - focus.controls().data(); };
        const auto sweep = [&](std::string_view key, auto at_each) {
            for (std::ptrdiff_t last = -1; last != index();) {
                reached.insert(index());
                EXPECT_TRUE((Rect{{0, 60}, {640, 480}}.contains(focus.focused()->rect.centre())))
                    << focus.focused()->label;
                at_each();
                last = index();
                rig.keys({key});
            }
        };
        const auto nothing = [] {};
        sweep("Pad Up", nothing);
        sweep("Pad Down", [&] {
            for (const char* key : {"Pad Right", "Pad Left"}) {
                if (!focus.focused()->adjustable) {
                    sweep(key, nothing);
                }
            }
        });
        EXPECT_EQ(reached.size(), focus.controls().size()) << static_cast<int>(screen);
        rig.keys({"Pad B"});
        EXPECT_EQ(rig.screen(), std::nullopt);
    }
}

TEST(Menus, AGamepadStartsAndPlaysAGame) {
    Rig rig;
    rig.keys({"Pad Start", "Pad Down", "Pad A", "Pad Down", "Pad Down", "Pad Right", "Pad A",
              "Pad Down", "Pad Down", "Pad A"});
    ASSERT_NE(rig.tutorial(), nullptr);
    rig.keys({"Pad Start"});
    EXPECT_EQ(rig.game().rules(), Rules::hard(rig.game().rules().seed));
    rig.post_key("Pad X", Press::Down);
    rig.keys({"Pad Left", "Pad Y", "Pad Y"});
    EXPECT_EQ(rig.game().plies().at(0).move, std::get<Move>(token("U")));
    EXPECT_TRUE(rig.status().ends_with("Pad Y plays it."));
    rig.keys({"Pad Start"});
    EXPECT_TRUE(rig.has_control("Preview the plan"));
}

TEST(Menus, ACustomGameTakesEveryOptionByKeyboard) {
    Rig rig;
    rig.keys({"N"});
    rig.tab_to("More");
    rig.tab_to("Custom");
    for (const char* option : {"Board", "Chance of a 4", "New tiles appear",
                               "New tiles after a twist", "Merge rule", "Merge order", "Goal"}) {
        rig.tab_to(option, "Right");
    }
    rig.keys({"F1", "Esc"});
    rig.tab_to("Game number", "Home");
    rig.type("12x");
    rig.keys({"Enter"});
    EXPECT_EQ(rig.screen(), Screen::Custom);
    rig.keys({"Backspace", "Enter"});
    EXPECT_EQ(rig.game().rules(), read_record("cube2048: 1\nboard: cube 4\nfour-chance: 26\nspawn: "
                                              "front\ntwist-tiles: 2\nmerge: chain\n"
                                              "merge-order: trailing\ngoal: 4096\nseed: 12")
                                      .rules());
    rig.keys({"D"});
    EXPECT_NE(rig.game().position().hold, Hold());

    rig.session().activity().take(token("U"));
    rig.session().games().start(Game());
    rig.keys({"N"});
    rig.tab_to("More");
    rig.tab_to("Custom");
    rig.tab_to("Start");
    EXPECT_EQ(rig.game().rules().shape, Shape::cube(4)) << "the last custom rules come back";
}

TEST(Menus, SettingsAndKeysChangeAndPersist) {
    Rig rig(nearly_won());
    rig.keys({"F2"});
    rig.tab_to("Theme", "Right");
    rig.tab_to("Reduce motion");
    rig.tab_to("Music volume", "Right");
    rig.tab_to("Change keys");
    rig.tab_to("Slide up");
    rig.keys({"K"});
    rig.restart();
    EXPECT_EQ(&rig.session().preferences().theme(), &theme_or_default("light"));
    EXPECT_TRUE(rig.session().stage().motion.reduced);
    EXPECT_FLOAT_EQ(rig.host.mix.music_volume, 0.55F);
    rig.keys({"Up"});
    EXPECT_EQ(rig.game().position().moves, 0U);
    rig.keys({"K"});
    EXPECT_EQ(rig.game().position().moves, 1U);
}

TEST(Menus, AScaleStopsAtItsEnds) {
    Rig rig;
    rig.keys({"Esc"});
    rig.tab_to("Speed", "Left");
    rig.keys({"Left", "Left"});
    EXPECT_EQ(rig.session().activity().pace.step, 0);
}

TEST(Menus, LabelsNameTheKeysOfThePlayersLayout) {
    Rig rig;
    rig.host.legends = {{letter_key('W'), "Z"}, {letter_key('Z'), "W"}, {letter_key('1'), "&"}};
    const Preferences& preferences = rig.session().preferences();
    EXPECT_EQ(preferences.key_label(Action::TurnUp), "Z");
    EXPECT_EQ(preferences.key_label(Action::Undo), "Ctrl+Z");
    EXPECT_EQ(preferences.key_label(Action::Layer1), "1");
}

TEST(Menus, LayoutsOfOtherScriptsGoByTheirLatinLetters) {
    Rig rig;
    const Preferences& preferences = rig.session().preferences();
    // What Hebrew, Arabic, Thai and Russian layouts have on A and on W.
    for (const auto& [a, w] : {std::pair{"ש", "'"}, {"ش", "ص"}, {"ฟ", "ไ"}, {"ф", "ц"}}) {
        rig.host.legends = {{letter_key('A'), a}, {letter_key('W'), w}};
        EXPECT_EQ(preferences.key_label(Action::TurnLeft), "A") << a;
        EXPECT_EQ(preferences.key_label(Action::TurnUp), "W") << a;
    }
    rig.host.legends = {{letter_key('A'), "U"}, {letter_key('E'), "ğ"}};
    EXPECT_EQ(preferences.key_label(Action::RollRight), "ğ") << "Turkish F is a Latin layout";
}

}  // namespace
}  // namespace cube2048::test
