#include "app/wording/challenge_text.hpp"

#include "app/progress/stars.hpp"
#include "app/wording/phrases.hpp"

namespace cube2048 {
namespace {

std::string margin_over_rival(const Translator& tr, std::uint32_t own, std::uint32_t theirs) {
    if (own == theirs) {
        return tr("You matched your friend.");
    }
    return own < theirs ? tr.plural("You beat your friend by {} move.",
                                    "You beat your friend by {} moves.", theirs - own)
                        : tr.plural("Your friend took {} move fewer.",
                                    "Your friend took {} moves fewer.", own - theirs);
}

}  // namespace

bool had_help(const Game& game) {
    return progress::earns_stars(progress::kind_of(game)) ? game.assists().hint
                                                          : game.assists() != Assists{};
}

std::string challenge_task(const Translator& tr, const Game& rival) {
    const std::uint32_t moves = rival.position().moves;
    const std::string goal = goal_text(rival.rules());
    if (progress::best_of(progress::kind_of(rival)) == moves) {
        return tr.plural("Your friend made {1} in {0} move, the fewest. Can you?",
                         "Your friend made {1} in {0} moves, the fewest. Can you?", moves, goal);
    }
    return had_help(rival)
               ? tr.plural("With help, your friend made {1} in {0} move. Can you beat that?",
                           "With help, your friend made {1} in {0} moves. Can you beat that?",
                           moves, goal)
               : tr.plural("Your friend made {1} in {0} move. Can you beat that?",
                           "Your friend made {1} in {0} moves. Can you beat that?", moves, goal);
}

std::string challenge_verdict(const Translator& tr, const Game& game,
                              const progress::GameResult& result, const Game& rival) {
    const std::uint32_t theirs = rival.position().moves;
    const progress::Earnings earned = result.earned();
    const bool goes_on = !result.objective().win_ends_game;
    if (goes_on ? !earned.solved : !game.is_won() || result.credit() == progress::Credit::NotOwn) {
        return tr.plural("Your friend wins, with {} move.", "Your friend wins, with {} moves.",
                         theirs);
    }
    const bool own_help = goes_on ? earned.credit != progress::Credit::Unaided : had_help(game);
    std::string margin = margin_over_rival(tr, goes_on ? result.win->moves : result.moves, theirs);
    if (own_help && had_help(rival)) {
        return margin + " " + tr("You both had help.");
    }
    if (own_help || had_help(rival)) {
        return margin + " " + (own_help ? tr("You had help.") : tr("Your friend had help."));
    }
    return margin;
}

}  // namespace cube2048
