#include <gtest/gtest.h>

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

/// Visits every screen, and gathers the text that did not fit.
std::vector<std::string> clipped_anywhere(Rig& rig) {
    std::vector<std::string> clipped;
    const auto look = [&] {
        rig.keys({"F9"});
        const auto& found = rig.app().overlay().footprint().clipped;
        clipped.insert(clipped.end(), found.begin(), found.end());
    };
    Session& session = rig.session();
    for (const Game& game :
         {progress::sprint_game(rig.session().store().today()),
          progress::daily_game(rig.session().store().today()), progress::level_game(1),
          progress::retry(progress::bundled_puzzles().front()), scrambled({}, 45)}) {
        session.start(game);
        rig.keys({"H", "H", "H"});
        look();
        for (const Screen card : {Screen::Won, Screen::Over}) {
            session.open_screen(card);
            look();
            session.close_screen();
        }
    }
    rig.keys({"Ctrl+R"});
    look();
    for (int screen = 0; screen <= static_cast<int>(Screen::Settings); ++screen) {
        if (static_cast<Screen>(screen) != Screen::Review) {
            session.open_screen(static_cast<Screen>(screen));
            look();
        }
    }
    session.watch_reviewed(session.reviewing()->result()->costliest.at(0).ply);
    look();
    for (session.start_tutorial(); session.tutorial() != nullptr; rig.frame(2)) {
        look();
        const Suggestion gesture = session.tutorial()->gesture().value();
        session.play(gesture.move.value_or(gesture.turns.empty() ? Move() : gesture.turns[0]));
    }
    return clipped;
}

TEST(Language, NothingClipsInTheSmallestWindows) {
    for (const char* language : {"en", "es"}) {
        for (const glm::vec2& size : {glm::vec2(640, 480), glm::vec2(480, 640)}) {
            Rig rig(Game(), {size});
            rig.session().set_setting(&store::Settings::language, language);
            EXPECT_EQ(clipped_anywhere(rig), std::vector<std::string>()) << size.x;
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
