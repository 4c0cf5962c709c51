#include <gtest/gtest.h>

#include <set>

#include "app/progress/puzzles.hpp"
#include "tests/app/games.hpp"
#include "tests/app/rig.hpp"

namespace cube2048::test {
namespace {

TEST(Translator, TranslatesPluralsAndNumbersAndKeepsArgumentsAsText) {
    const Translator tr(translation_catalogue("es"));
    EXPECT_EQ(tr("Menu"), "Menú");
    EXPECT_EQ(tr("not in the catalogue"), "not in the catalogue");
    EXPECT_EQ(tr.plural("{} move", "{} moves", 1), "1 jugada");
    EXPECT_EQ(tr.plural("{} move", "{} moves", 1234567), "1.234.567 jugadas");
    EXPECT_EQ(tr("Saved as {}", std::string("{0} %s")), "Guardada como {0} %s");
    EXPECT_EQ(Translator().plural("{} move", "{} moves", 1000), "1,000 moves");
}

TEST(Translator, ACatalogueCutShortLeavesEnglish) {
    const std::string_view whole = translation_catalogue("es");
    for (const std::size_t length : {1, 7, 30, 4000}) {
        EXPECT_EQ(Translator(whole.substr(0, length))("Menu"), "Menu");
    }
}

TEST(Language, FollowsTheSystemUntilItIsSet) {
    Rig rig;
    rig.host.system.languages = {"xx", "es", "en"};
    rig.restart();
    EXPECT_EQ(rig.session().translator()("Undo"), "Deshacer");
    rig.session().set_setting(&store::Settings::language, "en");
    EXPECT_EQ(rig.session().translator()("Undo"), "Undo");
}

/// Visits every screen. Gathers the text that did not fit, and controls too small for a finger.
std::set<std::string> misfits_anywhere(Rig& rig) {
    std::set<std::string> misfits;
    const auto look = [&] {
        rig.keys({"F9"});
        const Overlay& overlay = rig.app().overlay();
        misfits.insert(overlay.footprint().clipped.begin(), overlay.footprint().clipped.end());
        for (const auto* all :
             {&overlay.focus().controls(), &overlay.footprint().pointer_controls}) {
            for (const Control& control : *all) {
                const glm::vec2 size = control.rect.size();
                if (rig.app().layout().touch && std::min(size.x, size.y) < fingertip - 0.01F) {
                    misfits.insert("too small: " + control.label);
                }
            }
        }
    };
    Session& session = rig.session();
    for (const Game& game :
         {progress::sprint_game(rig.session().store().today()),
          progress::daily_game(rig.session().store().today()), progress::level_game(1),
          progress::retry(progress::bundled_puzzles().front()), scrambled({}, 45)}) {
        session.start(game);
        rig.keys({"H"});
        look();
        rig.keys({"H"});
        look();
        for (const Screen card : {Screen::Won, Screen::Over}) {
            session.open_screen(card);
            look();
            session.close_screen();
        }
    }
    rig.keys({"Ctrl+R"});
    look();
    session.watch_reviewed(session.reviewing()->result()->mistakes.at(0).ply);
    look();
    session.drill_mistakes();
    look();
    rig.keys({"H"});
    look();
    session.analyse(session.game().rules(), session.game().position());
    look();
    for (int screen = 0; screen <= static_cast<int>(Screen::Settings); ++screen) {
        if (static_cast<Screen>(screen) != Screen::Review &&
            static_cast<Screen>(screen) != Screen::Editor) {
            session.open_screen(static_cast<Screen>(screen));
            look();
            session.close_screen();
        }
    }
    for (session.start_tutorial(); session.tutorial() != nullptr; rig.follow_lesson()) {
        look();
    }
    return misfits;
}

class EveryScreen : public testing::TestWithParam<const char*> {};

TEST_P(EveryScreen, FitsTheSmallestWindowsAndPhones) {
    for (const Viewport& viewport : {Viewport{{640, 480}}, Viewport{{480, 640}}, phone(),
                                     Viewport{.size = {568, 320}, .touch = true}}) {
        Rig rig(Game(), viewport);
        rig.session().set_setting(&store::Settings::language, GetParam());
        rig.session().set_setting(&store::Settings::show_clock, true);
        EXPECT_EQ(misfits_anywhere(rig), std::set<std::string>()) << viewport.size.x;
    }
}

INSTANTIATE_TEST_SUITE_P(Language, EveryScreen, testing::Values("en", "es"));

TEST(Language, AThirteenDigitScoreFitsEverywhere) {
    for (const Viewport& viewport : {Viewport{}, phone()}) {
        Rig rig(read_record("cube2048: 1\nboard: flat 3\nmove-limit: 1\n"
                            "start: 1099511627776 1099511627776 . . . . . . ."),
                viewport);
        rig.keys({"Left"});
        ASSERT_EQ(rig.game().position().score, 2'199'023'255'552U);
        for (const Screen screen : {Screen::Over, Screen::Scores}) {
            rig.session().open_screen(screen);
            rig.settle();
            EXPECT_EQ(rig.app().overlay().footprint().clipped, std::vector<std::string>());
        }
    }
}

TEST(Language, ALongTitleIsCutShortAndStaysText) {
    const std::string title = "%s %n {} ##id " + std::string(300, 'W');
    Rig rig(Game({}, {.title = title}));
    EXPECT_EQ(rig.app().overlay().footprint().clipped, std::vector{title});
}

}  // namespace
}  // namespace cube2048::test
