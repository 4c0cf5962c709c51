#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "app/play/tutorial.hpp"
#include "app/session/analysis.hpp"
#include "app/session/navigation.hpp"
#include "app/session/reviewing.hpp"

namespace cube2048 {

/// All that teaches: the tutorial, replays, previews, reviews, drills and the editor.
class Lessons {
public:
    Lessons(Context& context, Navigation& navigation, Playing& playing)
        : context_(context), navigation_(navigation), playing_(playing) {}

    void start_tutorial(Course course);
    void watch(Game game);
    void watch_par();

    /// Steps through a line with no new tiles.
    void preview(const Rules& rules, const Position& position, std::span<const Move> line,
                 std::string caption);
    void preview_hint();

    /// Each lasts for as long as its screen is open.
    const Reviewing* reviewing() const { return reviewing_ ? &*reviewing_ : nullptr; }
    const Analysis* analysis() const { return analysis_ ? &*analysis_ : nullptr; }
    Analysis* analysis() { return analysis_ ? &*analysis_ : nullptr; }

    void review(Game game);
    /// Watches the reviewed game from just before a ply.
    void watch_reviewed(std::uint32_t ply);
    /// Steps through the shortest way from where the reviewed game lost it.
    void preview_shortest_way();
    /// Sets the reviewed game's mistakes again.
    void drill_mistakes();
    /// Sets the positions that were missed on earlier days, and are due.
    void drill_due();

    /// Opens the editor. While it shows, pasted and dropped text goes there.
    void analyse(const Rules& rules, const Position& position);
    /// Moves apply to the editor's board. Anything else may be a position or a game.
    void analyse_text(std::string text, const std::string& failure);
    /// The game in which the editor's board is a hint: the player's, or a puzzle that is unrated.
    const Game* spoiled_game() const { return spoiled_; }

    /// Changes the editor's position in a way that `undo_edit` takes back.
    void edit(const std::function<void(Analysis&)>& change);
    bool can_undo_edit() const { return !edited_.empty(); }
    void undo_edit();

    bool is_thinking() const;
    /// True if anything on screen changed. Throws what a search threw.
    bool advance();

private:
    void drill(std::vector<Game> exercises);
    void open_editor(const Rules& rules, const Position& position, bool from_spoiler);
    /// Notes which game it is, if any.
    bool is_spoiler(Shape shape, const Board& board);
    void keep_for_undo();

    Context& context_;
    Navigation& navigation_;
    Playing& playing_;
    std::optional<Reviewing> reviewing_;
    std::optional<Analysis> analysis_;
    struct Edited {
        Rules rules;
        Position position;
        bool was_withheld = false;
    };
    /// What the editor held before each change, the latest last.
    std::vector<Edited> edited_;
    const Game* spoiled_ = nullptr;
};

}  // namespace cube2048
