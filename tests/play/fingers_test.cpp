#include "app/play/input/fingers.hpp"

#include <gtest/gtest.h>

#include "tests/play/table.hpp"

namespace cube2048::test {
namespace {

using Phase = TouchEvent::Phase;

/// A phone, and what its fingers have asked for.
struct Phone {
    explicit Phone(const Rules& rules = {}) : table(Game(rules), {{390, 844}, 1, {}, true}) {}

    void send(int id, Phase phase, glm::vec2 at, double after_seconds = 0.05) {
        const Intent intent = fingers.take({id, phase, at, time += after_seconds});
        if (intent != Intent()) {
            asked.push_back(intent);
        }
    }
    /// Lands, rests, and goes a long way without lifting. Returns where it is.
    glm::vec2 drag(glm::vec2 from, glm::vec2 travel, double rest = 0.05) {
        send(1, Phase::Down, from);
        send(1, Phase::Move, from + travel / 4.F, rest);
        send(1, Phase::Move, from + travel);
        return from + travel;
    }
    glm::vec2 front() const { return table.pixel_of({Face::Front, 1, 1}); }
    glm::vec2 side() const { return table.pixel_of({Face::Right, 0, 1}); }
    glm::vec2 net() const { return table.layout.net_slot_centre(net_slot(Face::Left)); }

    Table table;
    Gestures gestures{table.stage, table.layout};
    Fingers fingers{gestures, table.stage};
    std::vector<Intent> asked;
    double time = 0;
};

std::vector<Intent> only(Intent intent) { return {intent}; }

constexpr glm::vec2 far_left{-150, -15};
constexpr glm::vec2 background{385, 130};

TEST(Fingers, ASwipeFromAnywhereOnTheMatBesideTheNetSlidesTheFrontFace) {
    for (const glm::vec2& slot : {glm::vec2(0, 0), {2, 0}, {3, 0}, {0, 2}, {2, 2}, {3, 2}}) {
        for (const Direction direction : all_directions) {
            Phone phone;
            const glm::vec2 from = phone.table.layout.net_slot_centre(slot);
            phone.send(1, Phase::Up, phone.drag(from, heading_of(direction) * 60.F), 2);
            EXPECT_EQ(phone.asked, only(FaceSlide{{}, direction}));
        }
    }
}

TEST(Fingers, AFlickWithNoMoveEventSlides) {
    Phone phone;
    const glm::vec2 pad = phone.table.layout.thumb_pad().centre();
    phone.send(1, Phase::Down, pad);
    phone.send(1, Phase::Up, pad + far_left);
    EXPECT_EQ(phone.asked, only(FaceSlide{{}, Direction::Left}));
}

TEST(Fingers, TheFrontFaceTwistsWhetherOrNotTheFingerRestsFirst) {
    for (const double rest : {0.01, 2.0}) {
        Phone phone;
        phone.send(1, Phase::Up, phone.drag(phone.front(), far_left, rest));
        EXPECT_EQ(phone.asked, only(std::get<Move>(token("E'"))));
    }
}

TEST(Fingers, AnEdgeArrowSlidesWhenTappedAndTwistsWhenDragged) {
    Phone phone;
    // With a net, the thumb pad has the arrows.
    phone.table.layout.net = {};
    const glm::vec2 arrow =
        slide_button_patch(phone.table.stage, phone.table.layout, Direction::Right).pixel();
    phone.send(1, Phase::Down, arrow);
    phone.send(1, Phase::Up, arrow);
    phone.send(1, Phase::Up, phone.drag(arrow, far_left));
    EXPECT_EQ(phone.asked,
              (std::vector<Intent>{Move::slide(Direction::Right), std::get<Move>(token("E'"))}));
}

TEST(Fingers, TheOtherFacesTwistAtOnce) {
    Phone phone;
    phone.send(1, Phase::Up, phone.drag(phone.side(), {-130, 70}));
    EXPECT_EQ(phone.asked, only(std::get<Move>(token("U"))));
}

TEST(Fingers, TheNetSlidesAndTheBackgroundTurns) {
    Phone phone;
    phone.send(1, Phase::Up, phone.drag(phone.net(), {0, 40}));
    EXPECT_EQ(phone.asked, only(FaceSlide{hold_showing({}, Face::Left), Direction::Down}));
    phone.asked.clear();
    phone.send(1, Phase::Up, phone.drag(background, far_left));
    EXPECT_EQ(phone.asked, only(hold_showing({}, Face::Right)));
}

/// Begins every kind of gesture, lets `spoil` end it, and expects no move and a stage at rest.
template <typename Spoil>
void expect_no_move(Spoil spoil) {
    for (int kind = 0; kind < 6; ++kind) {
        Phone phone(kind == 5 ? Rules::classic() : Rules());
        const std::array starts{phone.front(), phone.front(), phone.side(),
                                phone.net(),   background,    phone.front()};
        spoil(phone, phone.drag(starts[kind], far_left, kind == 1 ? 0.4 : 0.05));
        EXPECT_EQ(phone.asked, std::vector<Intent>()) << kind;
        EXPECT_FALSE(phone.fingers.is_touching());
        phone.table.settle();
        EXPECT_FALSE(phone.table.stage.pose().layer || phone.table.stage.attention.aim) << kind;
        EXPECT_EQ(phone.table.stage.orientation().rotation(), rotation_of(Hold())) << kind;
    }
}

TEST(Fingers, ACancelledTouchMakesNoMove) {
    expect_no_move([](Phone& phone, glm::vec2 at) {
        phone.send(1, Phase::Cancel, at);
        phone.send(1, Phase::Up, at);
    });
}

TEST(Fingers, ASecondFingerMakesNoMoveWhicheverLiftsFirst) {
    for (const int first : {1, 2}) {
        expect_no_move([&](Phone& phone, glm::vec2 at) {
            phone.send(2, Phase::Down, phone.front());
            phone.send(first, Phase::Up, at);
            phone.send(3 - first, Phase::Move, at + far_left);
            phone.send(3 - first, Phase::Up, at + far_left);
        });
    }
}

TEST(Fingers, TwoZoomAndThenOnePlaysAgain) {
    Phone phone;
    phone.send(4, Phase::Down, {100, 300});
    phone.send(9, Phase::Down, {300, 300});
    phone.send(9, Phase::Move, {260, 300});
    EXPECT_FLOAT_EQ(phone.table.stage.zoom(), 0.8F);
    phone.send(4, Phase::Move, {40, 300});
    EXPECT_FLOAT_EQ(phone.table.stage.zoom(), 1.1F);
    phone.send(4, Phase::Up, {40, 300});
    phone.send(9, Phase::Up, {260, 300});
    phone.send(1, Phase::Up, phone.drag(phone.front(), far_left));
    EXPECT_EQ(phone.asked, only(std::get<Move>(token("E'"))));
}

}  // namespace
}  // namespace cube2048::test
