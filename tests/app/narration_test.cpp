#include <gtest/gtest.h>

#include <sstream>
#include <utility>

#include "app/ui/access/move_words.hpp"
#include "cube2048/geometry.hpp"
#include "tests/app/games.hpp"
#include "tests/app/rig.hpp"

namespace cube2048::test {
namespace {

/// All that is said in answer to these keys.
std::string heard(Rig& rig, std::initializer_list<std::string_view> keys) {
    rig.host.announcements.clear();
    rig.keys(keys);
    std::string text;
    for (const std::string& one : rig.host.announcements) {
        access::append(text, one);
    }
    return text;
}

/// Two 2s in front, and two 8s one above the other on top.
Game two_pairs() {
    return set_position({}, {{{Face::Front, 0, 0}, 1},
                             {{Face::Front, 0, 2}, 1},
                             {{Face::Right, 2, 1}, 3},
                             {{Face::Up, 0, 1}, 3},
                             {{Face::Up, 2, 1}, 3}});
}

TEST(Narration, TellsTheManualsGameMoveByMove) {
    Rig rig(Game(Rules::standard(7)));
    EXPECT_EQ(heard(rig, {"Left"}), "New 4, on the right, row 1, column 2.");
    EXPECT_EQ(heard(rig, {"Down"}), "Made 8. New 2, underneath, row 2, column 3.");
    rig.post_key("3", Press::Down);
    EXPECT_EQ(heard(rig, {"Up"}), "Column 3: blank, 2, blank. New 2, on top, row 3, column 3.");
    rig.post_key("3", Press::Up);
    EXPECT_EQ(heard(rig, {"Ctrl+Z"}), "Taken back. Front face. Row 3: 8, blank, blank.");
    EXPECT_EQ(heard(rig, {"A"}), "Plus face. Row 1: blank, 4, blank.");
}

TEST(Narration, ReadsFacesMergesAndTiles) {
    Rig rig(two_pairs());
    EXPECT_EQ(heard(rig, {"F"}), "Front face. Row 1: 2, blank, 2.");
    EXPECT_EQ(heard(rig, {"Shift+F"}),
              "Front face. Row 1: 2, blank, 2. Right face. Row 3: blank, 8, blank. Back face. "
              "Empty. Left face. Empty. Top face. Row 1: blank, 8, blank. Row 3: blank, 8, blank. "
              "Bottom face. Empty.");
    const std::string merges = "Front face. Left or right makes 4. Top face. Up or down makes 16.";
    EXPECT_EQ(heard(rig, {"G"}), merges);
    EXPECT_EQ(heard(rig, {"R"}), merges);
    EXPECT_EQ(heard(rig, {"Pad RB"}), merges);
    EXPECT_EQ(heard(rig, {"T"}),
              "8, 3 tiles: on the right, row 3, column 2; on top, row 1, column 2; on top, row 3, "
              "column 2.");
    EXPECT_EQ(heard(rig, {"T"}),
              "2, 2 tiles: in front, row 1, column 1; in front, row 1, column 3.");
    rig.keys({"A"});
    EXPECT_TRUE(heard(rig, {"T"}).starts_with("2, 2 tiles: on the left"));
    EXPECT_TRUE(heard(rig, {"Shift+T"}).starts_with("8, 3 tiles: in front"));
    EXPECT_NE(heard(rig, {"I"}).find("Score, 0, "), std::string::npos);
    EXPECT_FALSE(rig.game().assists().hint);
}

TEST(Narration, KnowsTheArithmeticOfThrees) {
    Rig rig(
        read_record("cube2048: 1\nboard: flat 3\ntiles: threes\nspawn: none\n"
                    "start: 1 2 . 6 6 . 2 . 2\n"));
    EXPECT_EQ(heard(rig, {"G"}), "Left makes 12, 3.");
    EXPECT_EQ(heard(rig, {"Left"}), "Made 12, 3.");
}

TEST(Narration, AGamepadFindsEveryReadingInTheMenu) {
    Rig rig(two_pairs());
    rig.keys({"Pad Start"});
    rig.tab_to("Read the board", "Pad A");
    for (const char* start : {"Front face. Left", "Front face. Row", "Right", "Back", "Left", "Top",
                              "Bottom", "8, 3 tiles", "2, 2 tiles"}) {
        const std::string words = access::words_of(*rig.app().overlay().outline().focused());
        EXPECT_TRUE(words.starts_with(start)) << words;
        rig.keys({"Pad Down"});
    }
}

TEST(Narration, SaysARefusalEachTimeAndAdviceOnce) {
    Rig rig(two_pairs());
    for (int i = 0; i < 2; ++i) {
        EXPECT_EQ(heard(rig, {"Up"}), "Nothing on the front face slides that way.");
    }
    rig.frame(10);
    EXPECT_EQ(heard(rig, {"F9"}), "");
    EXPECT_EQ(heard(rig, {"D"}),
              "Ring face. Empty. Nothing slides on the front face, but another face can.");
    rig.keys({"A"});
    EXPECT_EQ(heard(rig, {"D"}), "Ring face. Empty.");
}

TEST(Narration, AHintGivesItsKeysOneTurnAfterAnother) {
    Rig rig(set_position({}, {{{Face::Right, 0, 0}, 10}, {{Face::Right, 0, 1}, 10}}));
    EXPECT_EQ(heard(rig, {"H"}), "Merge the 1024 now. H again gives the plan.");
    EXPECT_NE(heard(rig, {"H"}).find("Press A, then "), std::string::npos);
    EXPECT_TRUE(heard(rig, {"A"}).starts_with("Plus face. Row 1: 1024, 1024, blank. Press "));
}

TEST(Narration, TheKeysThatItNamesMakeTheMove) {
    Rules rules = Rules::standard(1);
    rules.shape = Shape::cube(4);
    Rig rig{Game(rules)};
    for (const Move twist : Geometry::of(rules.shape).moves().subspan(all_directions.size())) {
        std::istringstream words(
            access::directions(rig.session().preferences(), {{}, twist}, rules.shape));
        std::string press, key, with, layer;
        words >> press >> key >> with >> layer;
        rig.post_key(layer, Press::Down);
        rig.post_tap(key);
        rig.post_key(layer, Press::Up);
        rig.frame();
        EXPECT_EQ(rig.game().plies().back().move, twist) << words.str();
    }
}

TEST(Narration, KeepsQuietWhileTheCoachPlays) {
    Rig rig;
    EXPECT_EQ(heard(rig, {"P"}), "The coach is playing. Any key takes over.");
    rig.host.announcements.clear();
    rig.run_until([&] { return rig.game().position().moves >= 4; });
    EXPECT_EQ(rig.host.announcements, std::vector<std::string>());
    EXPECT_NE(heard(rig, {"Esc"}).find("Front face."), std::string::npos);
}

class RecordingVoice : public Voice {
public:
    void say(Utterance utterance) override { said.push_back(std::move(utterance)); }
    bool take_failure() override { return std::exchange(failed, false); }

    std::vector<Utterance> said;
    bool failed = false;
};

TEST(Narration, AVoiceSpeaksOnlyWhenAskedAndTellsTheFocus) {
    RecordingVoice voice;
    Rig rig(two_pairs());
    rig.keys({"Right"});
    rig.voice = &voice;
    rig.restart();
    rig.host.announcements.clear();
    const auto spoken = [&](std::string_view key) {
        voice.said.clear();
        rig.keys({key});
        return voice.said.empty() ? "" : voice.said.back().text;
    };
    EXPECT_EQ(spoken("Left"), "");
    EXPECT_EQ(spoken("F"), "");
    EXPECT_EQ(rig.status(), "Speech is off. F8 turns it on.");
    rig.keys({"Esc"});
    EXPECT_EQ(spoken("F8"), "Speech on, Menu, Resume");
    EXPECT_NE(spoken("Esc").find("Row 1: 4, blank, blank. F reads the front"), std::string::npos);
    EXPECT_EQ(spoken("Esc"), "Menu, Resume");
    EXPECT_EQ(spoken("Tab"), "Home");
    EXPECT_EQ(spoken("F2"), "Settings, Display, Theme, As the system, adjustable");
    rig.tab_to("Show the clock", "F9");
    EXPECT_EQ(spoken("Enter"), "switched on");
    EXPECT_TRUE(voice.said.back().interrupts);

    voice.failed = true;
    rig.settle();
    EXPECT_NE(rig.notice().find("Speech Dispatcher"), std::string::npos);
    EXPECT_EQ(spoken("F8"), "Speech off");
    EXPECT_EQ(spoken("Tab"), "");
    EXPECT_EQ(rig.host.announcements, std::vector<std::string>());
}

TEST(Outline, HasEveryControlOfEveryScreenByName) {
    Rig rig(scrambled({}, 9));
    const Overlay& overlay = rig.app().overlay();
    for (int screen = 0; screen <= static_cast<int>(Screen::Settings); ++screen) {
        if (static_cast<Screen>(screen) == Screen::Editor) {
            rig.session().lessons().analyse(rig.game().rules(), rig.game().position());
        } else if (static_cast<Screen>(screen) == Screen::Review) {
            rig.session().lessons().review(rig.game());
        } else {
            rig.session().navigation().open(static_cast<Screen>(screen));
        }
        rig.settle();
        const std::vector<access::Node>& nodes = overlay.outline().nodes();
        EXPECT_NE(overlay.outline().title(), "");
        EXPECT_EQ(std::ranges::count_if(nodes, &access::Node::is_control),
                  overlay.focus().controls().size() + overlay.footprint().pointer_controls.size());
        for (const access::Node& node : nodes) {
            EXPECT_NE(node.name, "") << overlay.outline().title();
            EXPECT_EQ(node.focused,
                      node.in_focus_order && node.rect == overlay.focus().focused()->rect);
        }
        rig.session().navigation().close();
    }
}

TEST(Outline, ACaptionGoesWithItsOwnControl) {
    Rig rig;
    rig.session().navigation().open(Screen::Language);
    rig.settle();
    rig.tab_to("Deutsch", "F9");
    const access::Outline& outline = rig.app().overlay().outline();
    EXPECT_EQ(access::words_of(*outline.focused()), "Deutsch, model-translated");
    EXPECT_TRUE(outline.lead_in(*outline.focused()).empty());
}

TEST(Outline, AReaderWorksAControlThatIsOutOfView) {
    Rig rig(Game(), phone());
    rig.keys({"F2"});
    const auto music = [&] {
        return *std::ranges::find(rig.app().overlay().outline().nodes(), "Music volume",
                                  &access::Node::name);
    };
    ASSERT_GT(music().rect.min.y, phone().size.y);
    rig.app().post(ControlEvent{std::get<ControlId>(music().target), ControlEvent::Verb::Lower});
    rig.settle();
    EXPECT_EQ(music().value, "45%");
    EXPECT_EQ(music().notch, (access::Notch{9, 20}));
    EXPECT_TRUE(music().focused);
    EXPECT_LT(music().rect.max.y, phone().size.y);
}

}  // namespace
}  // namespace cube2048::test
