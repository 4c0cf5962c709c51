#include "app/ui/hud/hud.hpp"
#include "app/ui/kit/widgets.hpp"

namespace cube2048 {
namespace {

struct LessonText {
    std::string title;
    std::string task;
};

LessonText lesson_text(const Translator& tr, Lesson lesson) {
    switch (lesson) {
        case Lesson::NewTile:
            return {tr("New tiles"), tr("Here every move deals a new tile, dotted in its corner. "
                                        "Merge the two 2s, and watch.")};
        case Lesson::DoubleMerge:
            return {tr("Merge twice"), tr("One merge only makes up for the new tile. Two in one "
                                          "slide win back space: make both at once.")};
        case Lesson::OneCell:
            return {tr("One cell at a time"),
                    tr("In Trio a slide moves the tiles just one cell. Slide right. Hold a swipe "
                       "to see the step first.")};
        case Lesson::OneAndTwo:
            return {tr("1 and 2 make 3"), tr("A round 1 fits only the ring of a 2. Tiles merge "
                                             "when pushed against an edge, so slide down.")};
        case Lesson::Twins:
            return {tr("Then equal tiles"), tr("From 3 up, equal tiles merge: 6, 12, 24 and on to "
                                               "768. Push the two 3s against the edge.")};
        case Lesson::NextTile:
            return {tr("The next tile"), tr("The next tile shows above: a 2. It comes in behind a "
                                            "line that moved. Bring it in beside the 1.")};
        case Lesson::FirstTwist:
            return {tr("Two moves to learn"),
                    tr("Drag a row of the cube to twist it. Bring the two 1024s onto one face.")};
        case Lesson::FirstSlide:
            return {tr("Now slide"), tr("Swipe that face of the unfolded cube, and they merge. "
                                        "Then your friend's game begins.")};
        case Lesson::MakeRoom: break;
    }
    return {tr("Make room"), tr("A full cube cannot twist, and with no pair left the game is over. "
                                "Merge the two 64s to save it.")};
}

std::string slip_text(const Translator& tr, Lesson lesson, Move slip) {
    return slip.is_slide() || lesson == Lesson::FirstTwist
               ? tr("Not quite. Follow the arrow and try again.")
               : tr("To slide, swipe the net and not the cube.");
}

/// One dash for each lesson, along the card's top edge.
void draw_lessons_done(const Ui& ui, Rect strip, const Tutorial& tutorial) {
    const Course course = tutorial.course();
    for (int i = 0; i < course.length(); ++i) {
        ui.pen.fill(column_of(strip, i, course.length(), ui.px(4)),
                    i <= course.place_of(tutorial.lesson()) ? ui.theme.accent : ui.theme.control,
                    ui.px(1.5F));
    }
}

}  // namespace

void draw_tutorial_bar(Ui& ui, const Tutoring& tutoring) {
    const Tutorial& tutorial = tutoring.tutorial();
    const Rect card = narrowed(ui.layout.footer, ui.px(680));
    ui.footprint.solids.push_back(card);
    ui.pen.fill(card, ui.theme.panel, ui.px(14));
    Rect content = inset(card, {ui.px(14), ui.px(6)});
    draw_lessons_done(ui, cut_top(content, ui.px(3), ui.px(ui.layout.touch ? 4 : 7)), tutorial);
    Rect top = cut_top(content, ui.px(ui.target(30)), ui.px(3));

    const std::string skip = ui.tr("Skip");
    const bool skipped = button(ui, cut_right(top, button_width(ui, skip), ui.px(12)), skip,
                                {.tooltip = ui.session.preferences().key_label(Action::Menu)});
    const LessonText text = lesson_text(ui.tr, tutorial.lesson());
    ui.outline.add({.name = text.title, .rect = card, .live = true});
    ui.pen.label(top, text.title, Type::Heading, ui.theme.text);
    const auto fits = [&](Type type) {
        return ui.pen.measure(text.task, type, content.size().x).y <= content.size().y + 1;
    };
    ui.pen.paragraph(content, text.task, fits(Type::Body) ? Type::Body : Type::Caption,
                     ui.theme.text);
    if (!fits(Type::Caption)) {
        ui.footprint.clipped.push_back(text.task);
    }
    if (tutorial.is_passed()) {
        const std::string praise = ui.tr("That's it!");
        ui.outline.add({.name = praise, .rect = ui.layout.message, .live = true});
        ui.pen.text(ui.layout.message, praise, Type::Heading, ui.theme.good, Align::Centre);
    } else if (tutorial.has_slipped()) {
        const std::string advice = slip_text(ui.tr, tutorial.lesson(), *tutorial.slip());
        ui.outline.add({.name = advice, .rect = ui.layout.message, .live = true});
        ui.pen.label(ui.layout.message, advice, Type::Body, ui.theme.accent, Align::Centre);
    }
    if (skipped) {
        ui.send(end_activity);
    }
}

}  // namespace cube2048
