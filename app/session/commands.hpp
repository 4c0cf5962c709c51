#pragma once

#include <array>
#include <string>

#include "app/play/input/action.hpp"
#include "app/session/session.hpp"

/// What keys and buttons do, beyond moving tiles.
namespace cube2048 {

/// The debug panel's chances of a 4.
inline constexpr std::array<std::uint8_t, 5> odds_presets{0, 10, 25, 50, 100};

void run_action(Session& session, Action action);

std::filesystem::path suggested_export_path(const Game& game);
/// A path as a player types it: from `~`, naming only a folder, or with no ending.
std::filesystem::path typed_export_path(const std::string& typed, const Game& game);
/// Tells the player where the copy went, or why it could not be made.
bool export_game(Session& session, const Game& game, const std::filesystem::path& path);

void open_file(Session& session, const std::filesystem::path& path);
void copy_text(Session& session, const std::string& text);
/// Today's, where the player left it, or afresh if it is not under way.
void play_daily(Session& session);
/// A fresh attempt at a puzzle, with none of the solution that its record holds.
void start_puzzle(Session& session, const Game& puzzle);
/// Goes on from just before a ply, as a game of its own.
void play_on_from(Session& session, const Game& game, std::uint32_t ply);

}  // namespace cube2048
