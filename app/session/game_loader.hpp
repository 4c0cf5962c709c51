#pragma once

#include <functional>
#include <optional>
#include <string>

#include "app/progress/puzzle_ideas.hpp"
#include "app/session/lessons.hpp"
#include "cube2048/link.hpp"

namespace cube2048 {

/// Where the player's game comes from: a new one, a past one, a file, a link or the clipboard.
/// The game that it replaces is kept among the past games.
class GameLoader {
public:
    GameLoader(Context& context, Navigation& navigation, Playing& playing, Lessons& lessons)
        : context_(context), navigation_(navigation), playing_(playing), lessons_(lessons) {}

    /// `first` if there is one, or else the saved game. With none in progress, Home opens.
    void load_at_startup(std::optional<Game> first);

    void start(Game game, store::Origin origin = store::Origin::Fresh);
    /// The same game from its start, against the same friend.
    void retry();

    /// Undo would bring back the game that this one replaced.
    bool can_take_back() const { return replaced_id_ && playing_.game().plies().empty(); }
    void take_back();

    void resume(const std::string& id);
    /// Goes back to the latest game for which `wanted` holds. False if none is kept.
    bool resume_latest(const std::function<bool(const progress::GameResult&)>& wanted);
    /// Calls `then` with a past game once it is read, unless another load overtakes it.
    void with_past_game(const std::string& id, std::function<void(Game)> then);
    void forget_past_game(const std::string& id);

    /// Each may hold a record, a link or a backup.
    void open_text(std::string text);
    void open_file(const std::string& path);
    void open_clipboard();
    /// The end of a web address. Fragments that sites add for tracking mean nothing.
    void open_address(const std::string& fragment);
    /// After a reload, goes back to the game that this tab had.
    void return_to(const std::string& id);

    /// The game that the last import brought to play on, or null.
    const progress::GameResult* arrived() const;
    void play_arrived();

    /// The idea that the next puzzles should need.
    std::optional<progress::Idea> puzzle_theme;

private:
    void take_game(Game game);
    void answer_challenge(Game rival);
    void follow_link(Link link);
    void offer_warm_up();
    void open_fetched(Task<std::string> text, const std::string& failure);
    void read_text(std::string text, const std::string& failure);
    void import_backup(std::string text);
    void finish_import(store::Imported imported);

    Context& context_;
    Navigation& navigation_;
    Playing& playing_;
    Lessons& lessons_;
    /// The last game with moves that another took the place of.
    std::optional<std::string> replaced_id_;
    std::optional<std::string> arrived_id_;
};

}  // namespace cube2048
