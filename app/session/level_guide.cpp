#include "app/session/level_guide.hpp"

#include <algorithm>

#include "app/play/stage/hint_path.hpp"
#include "app/session/coaching.hpp"
#include "cube2048/geometry.hpp"

namespace cube2048 {
namespace {

using Kind = GuideStep::Kind;
using progress::Teaches;

Advice first_move_of(const progress::JourneyLevel& level) {
    Advice advice;
    for (const Move move : level.solution) {
        if (!move.is_turn()) {
            advice.move = move;
            break;
        }
        advice.hold = advice.hold.after(move);
    }
    return advice;
}

/// Points at the tile that the twist carries, and once that is chosen, at where it goes.
GuideStep tap_step(const Stage& stage, const Advice& twist) {
    const Geometry& geometry = Geometry::of(stage.shape());
    const Carry trip =
        *std::ranges::find_if(geometry.carries(geometry.to_body(twist.hold, twist.move)),
                              [&](Carry carry) { return is_filled(stage.position(), carry.from); });
    return stage.attention.chosen == trip.from ? GuideStep{Kind::TapPlace, {}, trip.to}
                                               : GuideStep{Kind::TapTile, {}, trip.from};
}

GuideStep finishing_step(const Stage& stage) {
    const Suggestion slide = merging_slide(stage.rules(), stage.position());
    const bool merges =
        !try_slide(stage.rules(), stage.position(), *slide.slide_from(stage.hold())).merges.empty();
    return merges ? GuideStep{Kind::Slide, slide} : GuideStep{Kind::Undo};
}

std::string text_for_keys(const Preferences& preferences, Kind kind) {
    const Translator& tr = preferences.translator();
    switch (kind) {
        case Kind::Twist: return tr("Twist a layer to bring the tile round.");
        case Kind::Slide: return tr("Now slide them together.");
        case Kind::SlideInNet: return tr("Turn a face to the front to slide it.");
        case Kind::Turn: return tr("Turn the cube to look round. It is free.");
        default: return tr("{} shows where a tile can go.", preferences.carry_label());
    }
}

}  // namespace

std::optional<GuideStep> guide_step(const progress::JourneyLevel& level, const Stage& stage) {
    const Teaches teaches = level.row.teaches;
    if (teaches == Teaches::Nothing || is_won(stage.rules(), stage.position())) {
        return std::nullopt;
    }
    if (!has_same_contents(stage.position(), opening(level.rules))) {
        return teaches == Teaches::TwistAndSlide ? std::optional(finishing_step(stage))
                                                 : std::nullopt;
    }
    const Advice first = first_move_of(level);
    if (teaches == Teaches::Tap) {
        return tap_step(stage, first);
    }
    if (teaches == Teaches::Turn) {
        const auto turns = Hold().turns_to(Hold().facing(Face::Left));
        return stage.hold() == Hold()
                   ? std::optional(GuideStep{Kind::Turn, Suggestion{{turns.begin(), turns.end()}}})
                   : std::nullopt;
    }
    return GuideStep{teaches == Teaches::Net ? Kind::SlideInNet : Kind::Twist,
                     suggestion_from(first, stage.shape(), stage.hold())};
}

std::string guide_text(const Preferences& preferences, Kind kind) {
    const Translator& tr = preferences.translator();
    if (kind == Kind::Undo) {
        return tr("Undo takes a move back. It is free.");
    }
    const bool is_slide = kind == Kind::Slide || kind == Kind::SlideInNet;
    if (preferences.uses_keys() || (is_slide && !preferences.settings().show_net)) {
        return text_for_keys(preferences, kind);
    }
    switch (kind) {
        case Kind::Twist: return tr("Drag the cube to twist a layer.");
        case Kind::Slide: return tr("Swipe the unfolded cube to slide them together.");
        case Kind::SlideInNet: return tr("The unfolded net has every face. Swipe any of them.");
        case Kind::TapTile:
            return preferences.device() == Device::Touch
                       ? tr("Tap a tile to see where it can go.")
                       : tr("Click a tile to see where it can go.");
        case Kind::TapPlace: return tr("Pick a marked place to twist it there.");
        default: return tr("Drag beside the cube to turn it. It is free.");
    }
}

}  // namespace cube2048
