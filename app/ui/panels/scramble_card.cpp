#include "app/progress/ladder.hpp"
#include "app/session/commands.hpp"
#include "app/session/game_names.hpp"
#include "app/session/phrases.hpp"
#include "app/ui/panels/panel.hpp"
#include "app/ui/panels/scramble_figures.hpp"

namespace cube2048 {
namespace {

using progress::Medal;
using progress::Mode;

/// What the next medal would have taken.
std::string medal_verdict(const Translator& tr, Medal medal, std::uint32_t moves,
                          progress::MedalLimits limits) {
    switch (medal) {
        case Medal::Bronze:
            return tr.plural("Silver was {} move away, at {}.", "Silver was {} moves away, at {}.",
                             moves - limits.silver, limits.silver);
        case Medal::Silver:
            return tr.plural("Gold was {} move away, at {}.", "Gold was {} moves away, at {}.",
                             moves - limits.gold, limits.gold);
        case Medal::BeatPar:
            return tr.plural("You beat the coach by {} move.", "You beat the coach by {} moves.",
                             limits.par - moves);
        default: break;
    }
    if (limits.par == 0) {
        return tr("Even the coach did not finish this one.");
    }
    return moves == limits.par ? tr("You matched the coach.")
                               : tr("Par is the coach's own game. Can you match it?");
}

std::string rival_verdict(const Translator& tr, std::uint32_t own, std::uint32_t theirs) {
    if (own == theirs) {
        return tr("You matched your friend.");
    }
    return own < theirs ? tr.plural("You beat your friend by {} move.",
                                    "You beat your friend by {} moves.", theirs - own)
                        : tr.plural("Your friend took {} move fewer.",
                                    "Your friend took {} moves fewer.", own - theirs);
}

std::string scramble_verdict(const Ui& ui) {
    const Translator& tr = ui.tr;
    const progress::GameResult& result = ui.session.result();
    if (!ui.session.game().is_won()) {
        return tr("Every move deals a tile. Merge small ones as you go, to keep room.");
    }
    if (!result.is_solved()) {
        return tr("These moves were not all yours, so they earn nothing.");
    }
    if (const Game* rival = ui.session.rival()) {
        return rival_verdict(tr, result.win->moves, rival->position().moves);
    }
    if (result.win->credit != progress::Credit::Unaided) {
        return tr("A medal needs a run with no undo and no hint.");
    }
    if (result.repeat) {
        return tr("That was practice: only a day's first attempt counts.");
    }
    return result.limits ? medal_verdict(tr, result.medal(), result.win->moves, *result.limits)
                         : tr("The coach is working out par…");
}

/// The first is what most players want next.
std::vector<Choice> scramble_choices(Ui& ui) {
    Session& session = ui.session;
    const Translator& tr = ui.tr;
    const progress::GameKind kind = session.result().kind;
    const auto action = [&](const std::string& label, Action chosen) {
        return Choice{label, [&session, chosen] { run_action(session, chosen); }};
    };
    const Choice again{tr("Try again"), [&] { session.retry(); }};
    const Choice par{tr("Watch par"), [&] { session.watch_par(); }};
    const Choice review = action(tr("Review"), Action::Review);
    const Choice new_game = action(tr("New game"), Action::ChooseGame);
    const bool has_par = session.result().limits && session.result().limits->par > 0;

    std::vector<Choice> choices;
    const auto add = [&](const Choice& choice, bool wanted = true) {
        if (wanted) {
            choices.push_back(choice);
        }
    };
    const bool won = session.game().is_won();
    const bool counts = !session.result().repeat;
    add({tr("Watch your friend"),
         [&] { session.watch(*session.rival(), session.screens().top()); }},
        won && session.rival() != nullptr);
    add({tr("Share result"), [&] { share_result(session, session.result()); }},
        kind.mode == Mode::Daily && counts);
    add({tr("Next level"),
         [&session, kind] { session.start(progress::level_game(kind.level + 1)); }},
        won && kind.level > 0 && progress::find_level(kind.level + 1) != nullptr &&
            session.progress().is_open(kind.level + 1));
    add(action(tr("Another"), Action::Restart), won && kind.mode == Mode::Scramble);
    add(again);
    add(action(tr("Undo"), Action::Undo), !won);
    add(par, has_par);
    add(review);
    add({tr("Challenge a friend"), [&] { share_challenge(session); }}, won);
    add(new_game);
    return choices;
}

/// The end of a Scramble, put together or not.
class ScrambleCard : public Panel {
public:
    std::string title(const Ui& ui) const override {
        if (!ui.session.game().is_won()) {
            return ui.tr("Out of room");
        }
        const Medal medal = ui.session.result().medal();
        return medal == Medal::None ? ui.tr("Whole again!")
                                    : ui.tr("{}!", medal_name(ui.tr, medal));
    }

    void draw(Ui& ui) override {
        draw_scramble_figures(ui, ui.session.result());
        ui.paragraph(scramble_verdict(ui), Type::Body, ui.theme.muted_text);
        ui.space(2);
        const std::vector<Choice> choices = scramble_choices(ui);
        if (button(ui, ui.row(46), choices.front().label, {.primary = true})) {
            choices.front().act();
        }
        button_rows(ui, {choices.begin() + 1, choices.end()}, 3);
    }
};

}  // namespace

std::unique_ptr<Panel> scramble_card() { return std::make_unique<ScrambleCard>(); }

}  // namespace cube2048
