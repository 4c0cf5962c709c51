#include <algorithm>
#include <array>

#include "app/wording/lesson_text.hpp"
#include "app/wording/luck.hpp"
#include "app/wording/namer.hpp"

namespace cube2048 {
namespace {

/// The sentences of one plan.
class PlanWording {
public:
    PlanWording(const Namer& names, const Position& position, const Plan& plan)
        : tr(names.tr), names_(names), position_(position), plan_(plan) {}

    std::string text() const {
        if (plan_.aim == Plan::Aim::Waits) {
            return tr("The board is empty, so any twist will do.");
        }
        switch (plan_.reason.kind) {
            case Reason::Kind::NothingCanMerge:
                return tr("No tiles can merge any more, so the {} stays the largest.", first());
            case Reason::Kind::GoalOutOfReach:
                return tr("The goal is out of reach from here.") + ' ' + purpose();
            case Reason::Kind::SolvesPuzzle:
                return purpose() + ' ' +
                       tr.plural("The goal is {} move away.", "The goal is {} moves away.",
                                 plan_.reason.count);
            default: break;
        }
        const std::string sentences = purpose() + sequel();
        // Keeping a corner is worth a word once its tile is a 32.
        return plan_.anchor && plan_.anchor->rank >= 5 && plan_.aim != Plan::Aim::Keeps
                   ? sentences + ' ' +
                         tr("The {} stays in its corner.", names_.tile(plan_.anchor->rank))
                   : sentences;
    }

private:
    std::string first() const { return names_.tile(plan_.tiles[0].rank); }
    std::string second() const { return names_.tile(plan_.tiles[1].rank); }
    std::string both() const { return names_.some(plan_.tiles); }
    std::string place(int tile) const { return names_.place(plan_.tiles[tile].from); }

    /// Picks the form for a flat board, for tiles on one face, or for tiles on two.
    std::string located(const char* flat, const char* one_face, const char* two_faces) const {
        if (!names_.shape().is_cube()) {
            return tr(flat, both());
        }
        return names_.face_of(plan_.tiles[0].from) == names_.face_of(plan_.tiles[1].from)
                   ? tr(one_face, both(), place(0))
                   : tr(two_faces, first(), place(0), second(), place(1));
    }

    std::string purpose() const {
        switch (plan_.aim) {
            case Plan::Aim::Merges: return merging();
            case Plan::Aim::LinesUp:
                return located(msgid("Lines up {}."), msgid("Lines up {} {}."),
                               msgid("Lines up the {} {} with the {} {}."));
            case Plan::Aim::ClearsWay:
                return names_.shape().is_cube() ? tr("Clears the way for {} {}.", both(), place(0))
                                                : tr("Clears the way for {}.", both());
            case Plan::Aim::Approaches:
                return located(msgid("Starts to line up {}."), msgid("Starts to line up {} {}."),
                               msgid("Brings the {} {} towards the {} {}."));
            case Plan::Aim::Prepares:
                return located(msgid("Prepares to merge {}."), msgid("Prepares to merge {} {}."),
                               msgid("Prepares to merge the {} {} with the {} {}."));
            case Plan::Aim::Gathers:
                return tr("Puts the {} beside the {}, to keep the largest tiles together.", first(),
                          second());
            case Plan::Aim::Keeps:
                return plan_.anchor ? tr("Keeps the {} in its corner until a merge comes.", first())
                                    : tr("Keeps the {} in place until a merge comes.", first());
            case Plan::Aim::Shifts:
                return tr("Moves the {} to where it can best wait for a merge.", first());
            case Plan::Aim::Waits: break;
        }
        return {};
    }

    /// Whether the last slide makes one other merge, of tiles that cannot be taken for the plan's.
    bool has_one_other_pair() const {
        return plan_.merges.size() == 2 && plan_.merges[1].parts.size() == 2 &&
               plan_.merges[1].parts[0].rank != plan_.tiles[0].rank;
    }

    std::string merging() const {
        const Plan::Merge& merge = plan_.merges[0];
        if (has_one_other_pair()) {
            return tr("Merges {} and {}.", both(), names_.some(plan_.merges[1].parts));
        }
        if (plan_.merges.size() > 1) {
            return tr.plural("Merges {1}, and {0} more pair.", "Merges {1}, and {0} more pairs.",
                             plan_.merges.size() - 1, both());
        }
        return tr(merge.parts.size() > 2 ? msgid("Merges {} in a chain that makes {}.")
                                         : msgid("Merges {} into {}."),
                  both(), names_.tile(merge.made.rank));
    }

    /// By its direction, if the player need not turn the cube for any of the line.
    std::string last_slide() const {
        constexpr std::array slides{msgid("Left"), msgid("Right"), msgid("Up"), msgid("Down")};
        constexpr std::array headings{Vector{-1, 0, 0}, Vector{1, 0, 0}, Vector{0, 1, 0},
                                      Vector{0, -1, 0}};
        Hold hold = position_.hold;
        for (const Move token : plan_.line) {
            hold = token.is_turn() ? hold.after(token) : hold;
            if (token.is_slide() &&
                names_.hold().to_seen(hold.to_body(Face::Front)) != Face::Front) {
                return tr("One slide");
            }
        }
        const Vector seen = names_.hold().to_seen(
            hold.to_body(headings[static_cast<int>(plan_.line.back().direction())]));
        return tr(slides[std::ranges::find(headings, seen) - headings.begin()]);
    }

    /// What the rest of the line does, after a space.
    std::string sequel() const {
        const auto moves = plan_.line.size() - std::ranges::count_if(plan_.line, &Move::is_turn);
        if (moves == 1) {
            return {};
        }
        if (moves > 2) {
            return ' ' + tr.plural("They can merge {} move later.",
                                   "They can merge {} moves later.", moves - 1);
        }
        if (can_be_blocked(names_.rules(), position_, plan_)) {
            // TRANSLATORS: {} is "Left", "Right", "Up", "Down" or "One slide".
            return ' ' + tr("{} then merges them, unless a new tile blocks it.", last_slide());
        }
        if (has_one_other_pair()) {
            // TRANSLATORS: The first {} is "Left", "Right", "Up", "Down" or "One slide".
            return ' ' + tr("{} then merges them and {}.", last_slide(),
                            names_.some(plan_.merges[1].parts));
        }
        return ' ' + (plan_.merges.size() == 1
                          ? tr("{} then merges them.", last_slide())
                          : tr.plural("{1} then merges them and {0} more pair.",
                                      "{1} then merges them and {0} more pairs.",
                                      plan_.merges.size() - 1, last_slide()));
    }

    const Translator& tr;  // NOLINT(readability-identifier-naming): po/extract looks for this name
    const Namer& names_;
    const Position& position_;
    const Plan& plan_;
};

}  // namespace

std::string plan_text(const Translator& tr, const Rules& rules, const Position& position,
                      const Plan& plan, Hold hold) {
    return PlanWording(Namer(tr, rules, hold), position, plan).text();
}

std::string look_text(const Translator& tr, const Rules& rules, const Plan& plan, Hold hold) {
    const Namer names(tr, rules, hold);
    if (plan.tiles.empty()) {
        return tr("The board is empty, so any twist will do.");
    }
    if (!rules.shape.is_cube()) {
        const Place place = rules.shape.place(plan.tiles[0].from);
        return tr("Look at the {} in row {}, column {}.", names.tile(plan.tiles[0].rank),
                  place.row + 1, place.column + 1);
    }
    const Face one = names.face_of(plan.tiles.front().from);
    const Face other = names.face_of(plan.tiles.back().from);
    return one == other ? tr("Look at {}.", names.face(one))
                        : tr("Look at {} and {}.", names.face(one), names.face(other));
}

}  // namespace cube2048
