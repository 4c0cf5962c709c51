#pragma once

#include <array>
#include <string>

#include "app/play/input/action.hpp"
#include "app/session/choosing.hpp"
#include "app/session/session.hpp"

/// What keys and buttons do, in terms of the session's commands.
namespace cube2048 {

/// The debug panel's chances of a 4.
inline constexpr std::array<std::uint8_t, 5> odds_presets{0, 10, 25, 50, 100};

void run_action(Session& session, Action action);

/// Makes the turns that bring the cube to this hold.
void turn_to(Session& session, Hold hold);

/// The commands that controls most often send.
SessionCommand running(Action action);
SessionCommand showing(Screen screen);
SessionCommand starting(Game game);
void close_screen(Session& session);
void go_home(Session& session);
void end_activity(Session& session);

/// Goes on from just before a ply, as a game of its own.
void play_on_from(Session& session, const Game& game, std::uint32_t ply);

/// Opens the editor on what is on the stage, or on an empty board if that would be a free hint.
void open_editor(Session& session);
/// Puts the player's position in the editor, which counts as a hint while the game is under way.
void analyse_own_game(Session& session);
/// Takes a hint in the game that the editor's board belongs to, so that the coach may speak of it.
void reveal_analysis(Session& session);
/// Whether the shortest way through this game would give away a task that the player is still at.
bool is_review_a_hint(const Session& session, const Game& game);
/// Takes a hint in that task, so that the review may show the way.
void reveal_review(Session& session);

/// A game as a file to keep or send.
Outbox::NewFile record_file(const Session& session, const Game& game);
/// Asks where a copy goes, and saves it there.
void export_game(Session& session, const Game& game);
/// A daily, a daily Scramble or a Sprint, for a chat.
Outbox::MakeText result_to_share(const Session& session, const progress::GameResult& result);
Outbox::MakeText daily_to_share(const Session& session, progress::Date date);
/// Shares the player's won Scramble, with the help that it has had.
void share_challenge(Session& session);
void save_backup(Session& session, const std::string& path);
void share_link(Session& session);

}  // namespace cube2048
