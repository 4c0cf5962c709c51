#pragma once

#include <cstdint>
#include <optional>

#include "app/play/perform.hpp"

namespace cube2048 {

enum class Lesson : std::uint8_t {
    NewTile,
    DoubleMerge,
    MakeRoom,

    OneCell,
    OneAndTwo,
    Twins,
    NextTile,
    FirstTwist,
    FirstSlide,
};

/// A run of lessons.
struct Course {
    Lesson first;
    Lesson last;

    constexpr int length() const { return place_of(last) + 1; }
    constexpr int place_of(Lesson lesson) const {
        return static_cast<int>(lesson) - static_cast<int>(first);
    }
};

/// What is different once tiles are dealt.
inline constexpr Course endless_course{Lesson::NewTile, Lesson::MakeRoom};
/// What is different with `tiles: threes`, on a flat board.
inline constexpr Course trio_course{Lesson::OneCell, Lesson::NextTile};

/// For a newcomer who arrives by a link.
inline constexpr Course warm_up_course{Lesson::FirstTwist, Lesson::FirstSlide};

/// Lessons on the real board. Each waits for the player, and a wrong move is taken back.
class Tutorial {
public:
    Tutorial(Stage& stage, Course course);

    Course course() const { return course_; }
    Lesson lesson() const { return lesson_; }
    const Game& game() const { return game_; }
    bool is_finished() const { return finished_; }
    /// The lesson is learnt, and the next is about to start.
    bool is_passed() const { return passed_; }
    /// The last attempt at this lesson missed.
    bool has_slipped() const { return slip_.has_value(); }
    /// The move that missed.
    std::optional<Move> slip() const { return slip_; }
    /// The gesture to show. Nothing while an attempt plays out.
    std::optional<Suggestion> gesture() const;
    /// When `advance` next has something to do.
    std::optional<double> next_step_at() const { return next_step_at_; }

    /// Nothing if the lesson is passed already.
    std::optional<Outcome> play(Move move, Hold made_in, double now);
    void advance(double now);

private:
    void begin(Lesson lesson);
    void take_back();
    Suggestion answer() const;
    bool passes(Move move, const Outcome& outcome) const;

    Stage& stage_;
    Course course_;
    Lesson lesson_ = Lesson::NewTile;
    Game game_;
    /// The game as the lesson began.
    Game lesson_start_;

    bool passed_ = false;
    std::optional<Move> slip_;
    bool finished_ = false;
    std::optional<double> next_step_at_;
};

}  // namespace cube2048
