#pragma once

#include "app/progress/result.hpp"
#include "app/wording/translator.hpp"

namespace cube2048 {

/// Whether a friend's game is told as one with help. Where stars are earned, Undo is none.
bool had_help(const Game& game);

/// What there is to beat.
std::string challenge_task(const Translator& tr, const Game& rival);
/// Who won, for a game that has just been won or has ended.
std::string challenge_verdict(const Translator& tr, const Game& game,
                              const progress::GameResult& result, const Game& rival);

}  // namespace cube2048
