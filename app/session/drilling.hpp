#pragma once

#include <optional>
#include <vector>

#include "app/play/perform.hpp"
#include "app/session/coach_service.hpp"

namespace cube2048 {

/// "Learn from your mistakes": sets each position again, until a good move is found in it.
class Drilling {
public:
    /// How an exercise went, told once: at the first wrong move, look at the answer, or right move.
    struct Answer {
        Game exercise;
        bool right = false;
    };

    /// Each exercise is a game that stands where the player once went wrong. There must be one.
    Drilling(std::vector<Game> exercises, Stage& stage, CoachService& coach);

    const Game& game() const { return game_; }
    /// From 0.
    int number() const { return number_; }
    int count() const { return static_cast<int>(exercises_.size()); }
    int right_first_time() const { return right_first_time_; }
    /// Of the last move tried in this exercise.
    const std::optional<Verdict>& verdict() const { return verdict_; }
    /// The coach's move, once it has been asked for and found.
    const std::optional<RankedMove>& solution() const { return solution_; }
    const Position& set_position() const { return exercises_[number_].position(); }
    bool is_thinking() const { return judging_.is_pending() || solving_.is_pending(); }
    bool is_finished() const { return finished_; }
    std::optional<double> next_step_at() const { return next_step_at_; }

    /// Nothing while the last attempt is still playing out.
    std::optional<Outcome> play(Move move);
    void show_solution();
    void skip();

    /// True if anything changed. Throws what a search threw.
    bool advance(double now);
    std::optional<Answer> take_answer() { return std::exchange(answer_, std::nullopt); }

private:
    void set_up();
    void note_answer(bool right);

    std::vector<Game> exercises_;
    Stage& stage_;
    CoachService& coach_;
    int number_ = 0;
    Game game_;
    Task<Verdict> judging_;
    Task<std::vector<RankedMove>> solving_;
    std::optional<Verdict> verdict_;
    std::optional<RankedMove> solution_;
    bool answered_ = false;
    std::optional<Answer> answer_;
    int right_first_time_ = 0;
    std::optional<double> next_step_at_;
    bool finished_ = false;
};

}  // namespace cube2048
