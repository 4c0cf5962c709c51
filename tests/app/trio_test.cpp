#include <gtest/gtest.h>

#include "app/progress/drills.hpp"
#include "app/progress/set_position.hpp"
#include "app/store/result_json.hpp"
#include "app/ui/access/board_words.hpp"
#include "app/wording/shared_text.hpp"
#include "tests/app/rig.hpp"

namespace cube2048::test {
namespace {

void choose_trio(Rig& rig, std::string_view menu, std::string_view offer) {
    rig.session().navigation().open(Screen::Home);
    rig.settle();
    rig.click(menu);
    rig.click(offer);
}

TEST(Trio, ANewcomerHasTheLessonOnceAndThenTheGame) {
    Rig rig;
    choose_trio(rig, "More", "Trio");
    for (int step = 0; step < trio_course.length(); ++step) {
        ASSERT_NE(rig.tutorial(), nullptr);
        rig.follow_lesson();
    }
    ASSERT_TRUE(rig.session().navigation().is_at_game());
    EXPECT_EQ(rig.session().result().kind.mode, progress::Mode::Trio);
    rig.keys({"Left", "Up", "Right"});
    EXPECT_EQ(rig.saved_game().position(), rig.game().position());

    choose_trio(rig, "Modes", "Trio cube");
    EXPECT_TRUE(rig.session().navigation().is_at_game());
    EXPECT_EQ(rig.session().result().kind.mode, progress::Mode::TrioCube);
}

TEST(Trio, AResultKeepsTheValuesOfItsTiles) {
    Rig rig(read_record("cube2048: 1\ntiles: threes\nstart: 384 384 . . . . . . ."));
    rig.keys({"Left"});
    EXPECT_EQ(rig.screen(), Screen::Won);
    const progress::GameResult& result = rig.session().result();
    const std::string json = store::to_json(result);
    EXPECT_NE(json.find("\"top\":768"), std::string::npos) << json;
    EXPECT_EQ(store::parse_result(json).result, result);
    EXPECT_NE(shared_result(Translator(), result, {}, {}, "").find("top tile 768"),
              std::string::npos);
}

TEST(Trio, OddsThatHaveNoEffectDoNotRankAGameApart) {
    Rules rules = Rules::threes(4);
    rules.four_chance = 70;
    EXPECT_EQ(progress::kind_of(rules, {}).mode, progress::Mode::Trio);
}

TEST(Trio, AHintNamesTheOneAndTheTwo) {
    Rig rig(read_record("cube2048: 1\ntiles: threes\nstart: 1 2 6  6 12 24  12 24 48"));
    rig.keys({"H", "H"});
    EXPECT_NE(rig.status().find(" into 3."), std::string::npos) << rig.status();
}

TEST(Trio, ADrillAndAnAnalysedPositionKeepTheNextTile) {
    Game game(Rules::threes(2));
    for (int move = 0; move < 8; ++move) {
        game.play(legal_moves(game.rules(), game.position()).at(0));
        const Position& position = game.position();
        EXPECT_EQ(progress::answer_drill({}, game, false, {}).value().game().position(), position);
        EXPECT_EQ(progress::game_from(game.rules(), position).value().position().deck.next,
                  position.deck.next);
    }
}

TEST(Trio, AMoveIsSpokenWithItsValuesAndTheNextTile) {
    Game game(dealing_first(
        read_record("cube2048: 1\ntiles: threes\nstart: 3 3 . . . . . . .").rules(), 1));
    const Translator tr;
    EXPECT_EQ(access::BoardWords(tr, game.rules(), game.position()).front(),
              "Board. Row 1: 3, 3, blank. Next up: 1.");
    Events events;
    game.play(Move::slide(Direction::Left), &events);
    EXPECT_EQ(access::BoardWords(tr, game.rules(), game.position()).outcome(events),
              "Made 6. New 1, row 1, column 3. Next up: " +
                  std::to_string(game.position().deck.next) + ".");
}

}  // namespace
}  // namespace cube2048::test
