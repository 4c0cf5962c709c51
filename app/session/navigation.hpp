#pragma once

#include <memory>
#include <utility>

#include "app/session/activities/playing.hpp"

namespace cube2048 {

/// Where the player is: what has the stage, and which screens cover it.
class Navigation {
public:
    Navigation(Context& context, Playing& playing) : context_(context), playing_(playing) {}

    Activity& activity() { return guest_ ? *guest_ : playing_; }
    const Activity& activity() const { return guest_ ? *guest_ : playing_; }
    bool is_at_game() const { return !guest_; }
    const Screens& screens() const { return screens_; }
    /// Home shows, or lies under the screens that do.
    bool is_at_home() const { return is_at_game() && screens_.contains(Screen::Home); }
    /// The win card is showing, over a game that is meant to go on.
    bool plays_through_card() const;
    bool can_go_back() const { return screens_.top() || !is_at_game(); }

    void open(Screen screen);
    /// Another window may have changed what the open screen lists.
    void refresh_lists();
    void close();
    void close_all() { screens_.close_all(); }
    /// Closes a screen, or else ends the activity.
    void go_back();

    /// Lends the stage to a new activity, and sets the open screens aside until it ends.
    template <typename Guest, typename... Arguments>
    Guest& begin(Arguments&&... arguments) {
        clear_stage();
        screens_.set_aside();
        auto guest = std::make_unique<Guest>(context_, std::forward<Arguments>(arguments)...);
        Guest& begun = *guest;
        guest_ = std::move(guest);
        return begun;
    }
    /// Gives the stage back to the game, with the screens as they were.
    void end_activity();
    /// The same, with no screen open.
    void show_game();
    void go_home();

    /// True if anything on screen changed. Throws what a search threw.
    bool advance();

private:
    void clear_stage();

    Context& context_;
    Playing& playing_;
    std::unique_ptr<Activity> guest_;
    Screens screens_;
};

}  // namespace cube2048
