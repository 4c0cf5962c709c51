#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace cube2048 {

/// A page or a card that covers the game.
enum class Screen : std::uint8_t {

    Won,
    Over,
    Home,
    Menu,
    Send,
    More,
    Journey,
    Ladder,
    Daily,
    Endless,
    Flat,
    Custom,
    Puzzles,
    PastGames,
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

/// The open screens. Only the last shows, and closing it goes back to the one before.
class Screens {
public:
    /// A screen that is closed and opened again is a new entry, so its panel starts afresh.
    struct Entry {
        Screen screen = Screen::Menu;
        std::uint64_t serial = 0;

        friend bool operator==(Entry, Entry) = default;
    };

    std::optional<Screen> top() const {
        return open_.size() > set_aside_ ? std::optional(open_.back().screen) : std::nullopt;
    }
    bool shows_result() const { return top() == Screen::Won || top() == Screen::Over; }

    /// Both include those that are set aside.
    const std::vector<Entry>& all() const { return open_; }
    bool contains(Screen screen) const;

    void open(Screen screen);
    /// Neither closes a screen that is set aside.
    void close();
    void close_all() { open_.resize(set_aside_); }

    /// Hides every open screen, while something else is watched or played.
    void set_aside() { set_aside_ = open_.size(); }
    /// Puts them back as they were.
    void restore();

private:
    std::vector<Entry> open_;
    /// How many of the first ones are hidden.
    std::size_t set_aside_ = 0;
    std::uint64_t opened_ = 0;
};

}  // namespace cube2048
