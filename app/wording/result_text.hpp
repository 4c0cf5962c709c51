#pragma once

#include <string>

#include "app/progress/scores.hpp"
#include "app/wording/translator.hpp"

namespace cube2048 {

/// A game that has just been won or lost, with all that its card may speak of.
struct Ending {
    const Game& game;
    const progress::GameResult& result;
    const progress::Results& results;
    /// The friend's game that it answers, if any.
    const Game* rival = nullptr;
    /// The card is for reaching the goal, and not for running out of moves.
    bool won = false;
    /// In a level of the Journey: the ply that left the shortest way.
    std::optional<std::uint32_t> slip;
};

struct ResultText {
    std::string title;
    std::string summary;
};

ResultText result_text(const Translator& tr, const Ending& ending);

/// What the first undo or hint would take away. Empty if there is nothing left to lose.
std::string help_cost_text(const Translator& tr, const progress::GameResult& result,
                           const progress::Results& results);

/// What it costs to be shown a move of a level of the Journey.
std::string star_cost_text(const Translator& tr);

}  // namespace cube2048
