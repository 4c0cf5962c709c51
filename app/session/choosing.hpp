#pragma once

#include "app/session/session.hpp"

namespace cube2048 {

// What the cards of Home and its screens start. Each `play_` goes on with a game that is under way.

/// Null if no game that counts is wanted.
const progress::GameResult* latest_result(
    const Session& session, const std::function<bool(const progress::GameResult&)>& wanted);

/// A new game, after its lesson if the player is new to it.
void start_mode(Session& session, progress::Mode mode);
void start_next_puzzle(Session& session);

void play_level(Session& session, int level);
/// A daily or a Sprint.
void play_dated(Session& session, progress::Mode mode, progress::Date date);
/// It reads the date when it runs, so a screen that was left open starts the right one.
void play_todays_daily(Session& session);
/// In the endless mode that was played last.
void play_endless(Session& session);
void play_puzzle(Session& session);

}  // namespace cube2048
