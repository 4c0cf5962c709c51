#include "app/ui/hud/hud.hpp"
#include "app/ui/kit/widgets.hpp"

namespace cube2048 {
namespace {

struct LessonText {
    std::string title;
    std::string task;
};

LessonText lesson_text(const Ui& ui, const Tutorial& tutorial) {
    const Translator& tr = ui.tr;
    const auto key = [&](Action action) { return ui.session.preferences().key_label(action); };
    switch (tutorial.lesson()) {
        case Lesson::Slide:
            return {tr("Slide"), tr("Press {}, or click the arrow on the front face's right edge. "
                                    "Tiles slide as far as they can.",
                                    key(Action::SlideRight))};
        case Lesson::Merge:
            return {tr("Merge"),
                    tr("Equal tiles that meet become one. Press {} to slide these two together.",
                       key(Action::SlideLeft))};
        case Lesson::DoubleMerge:
            return {tr("Merge twice"), tr("One merge only makes up for the new tile. Two in one "
                                          "slide win back space: make both at once.")};
        case Lesson::Net:
            return {tr("Play on the net"),
                    tr("The map shows all six faces, and a badge counts the merges on each. Swipe "
                       "the face with the badge to turn there and slide.")};
        case Lesson::Turn:
            if (tutorial.game().position().hold != Hold() && !tutorial.is_passed()) {
                return {tr("Turn"), tr("The 8 is on another side now. Follow the arrow, or click "
                                       "its face in the net.")};
            }
            return {tr("Turn"), tr("An 8 is hiding on the left face. Drag the background to the "
                                   "right, or press {}. Turning is always free.",
                                   key(Action::TurnRight))};
        case Lesson::Twist:
            return {tr("Twist"), tr("Tiles merge only on one face. Drag the top row to the left, "
                                    "or hold {} and press {}, to bring the 8 round.",
                                    key(Action::Layer1), key(Action::SlideLeft))};
        case Lesson::MergeTwisted:
            return {tr("Twist, then slide"), tr("They line up, so slide them together. That is the "
                                                "whole game, all the way to 2048.")};
        case Lesson::FullCube:
            return {tr("Mind the space"), tr("In a real game every slide and twist adds a tile, "
                                             "and this cube has filled up. Try to twist it.")};
        case Lesson::MakeRoom: break;
    }
    return {tr("Make room"), tr("A full cube cannot twist, and with no pair left the game is over. "
                                "Merge the two 64s to save it.")};
}

}  // namespace

void draw_tutorial_bar(Ui& ui, const Tutorial& tutorial) {
    const Rect card = narrowed(ui.layout.footer, ui.px(680));
    ui.footprint.solids.push_back(card);
    ui.pen.fill(card, ui.theme.panel, ui.px(14));
    Rect content = inset(card, {ui.px(16), ui.px(9)});
    Rect top = cut_top(content, ui.px(30), ui.px(3));

    const std::string skip = ui.tr("Skip");
    const bool skipped = button(ui, cut_right(top, button_width(ui, skip), ui.px(12)), skip,
                                {.tooltip = ui.session.preferences().key_label(Action::Menu)});
    Rect dots = cut_right(top, ui.px(13) * lesson_count, ui.gap());
    for (int i = 0; i < lesson_count; ++i) {
        const bool reached = i <= static_cast<int>(tutorial.lesson());
        ui.pen.disc(cut_left(dots, ui.px(13)).centre(), ui.px(4),
                    reached ? ui.theme.accent : ui.theme.control);
    }

    const LessonText text = lesson_text(ui, tutorial);
    ui.pen.text(top, text.title, Type::Heading, ui.theme.text);
    ui.pen.paragraph(content, text.task, Type::Body, ui.theme.text);
    if (tutorial.is_passed()) {
        ui.pen.text(ui.layout.message, ui.tr("That's it!"), Type::Heading, ui.theme.good,
                    Align::Centre);
    } else if (tutorial.has_slipped()) {
        ui.pen.text(ui.layout.message, ui.tr("Not quite. Follow the arrow and try again."),
                    Type::Body, ui.theme.accent, Align::Centre);
    }
    if (skipped) {
        ui.session.return_to_game();
    }
}

}  // namespace cube2048
