#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

namespace cube2048 {

/// A panel that covers the game.
enum class Screen : std::uint8_t {
    Welcome,
    Won,
    Over,
    Menu,
    NewGame,
    Ladder,
    Daily,
    Endless,
    Flat,
    Custom,
    Puzzles,
    PastGames,
    Scores,
    ProgressPage,
    Review,
    Editor,
    Export,
    Open,
    Backup,
    Unsaved,
    Words,
    Controls,
    Keys,
    Language,
    Settings,
};

/// The open panels. Only the last shows, and closing it goes back to the one before.
class Screens {
public:
    std::optional<Screen> top() const {
        return open_.empty() ? std::nullopt : std::optional(open_.back());
    }
    const std::vector<Screen>& all() const { return open_; }
    bool shows_result() const { return top() == Screen::Won || top() == Screen::Over; }
    bool contains(Screen screen) const { return std::ranges::find(open_, screen) != open_.end(); }

    void open(Screen screen) {
        open_.erase(std::ranges::find(open_, screen), open_.end());
        open_.push_back(screen);
    }
    void close() { open_.resize(std::max<std::size_t>(open_.size(), 1) - 1); }
    void close_all() { open_.clear(); }

private:
    std::vector<Screen> open_;
};

}  // namespace cube2048
