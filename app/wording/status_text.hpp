#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "app/progress/scores.hpp"
#include "app/wording/translator.hpp"
#include "cube2048/habits.hpp"

// The line under the board.
namespace cube2048 {

enum class Tone : std::uint8_t { Plain, Advice, Warning };

struct Message {
    std::string text;
    Tone tone = Tone::Plain;
    /// It is about pointing or looking, and is not spoken.
    bool for_the_eye = false;
};

/// Whether so few cells are free that twists are about to stop.
bool is_crowded(Shape shape, const Position& position);

/// Why a twist was refused: where its bolt is, by the rows and columns of the net.
std::string bolted_text(const Translator& tr, const Rules& rules, Hold hold, Cell bolt);

/// What the game asks, or how it has ended. `rival` is the friend's game that it answers.
std::optional<Message> task_status(const Translator& tr, const Game& game,
                                   const progress::GameResult& result,
                                   const progress::Results& results, const Game* rival);

/// What on the board needs the player's attention.
std::optional<Message> board_status(const Translator& tr, const Game& game);

/// The better move where a mistake is about to be, or else the grade of the move just made.
std::optional<Message> review_status(const Translator& tr, const Rules& rules,
                                     const Position& position, const Debrief& debrief);

/// Null if that move is not among the review's mistakes.
const Mistake* mistake_at(const Debrief& debrief, std::uint32_t ply);

}  // namespace cube2048
