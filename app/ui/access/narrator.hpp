#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "app/session/session.hpp"
#include "app/ui/access/outline.hpp"

namespace cube2048::access {

/// Says what a player who cannot see needs to hear. It only watches the session and the
/// overlay's outline, so whatever changes them is told, whichever device or command did it.
class Narrator {
public:
    /// With no voice its words go to the host, whose screen reader tells of the focus by itself.
    Narrator(Session& session, Host& host, Voice* voice)
        : session_(session), host_(host), voice_(voice) {}

    /// Carries out an action that asks for words. False if this is not one.
    bool obey(Action action);
    /// True if it has just told the player that the voice has failed.
    bool advance();
    /// Notes what has happened on the board. Call it after each event, so that no move is missed.
    void follow_board();
    /// Says all that is due as one announcement. One that answers input cuts off those before it.
    void speak(const Outline& outline, bool answers_input);

private:
    /// What is on the stage.
    struct Sight {
        std::string game_id;
        Rules rules;
        Position position;
    };

    bool is_heard() const;
    bool is_racing() const;
    void toggle_speech();
    void announce(const std::string& text, bool interrupts);
    void say(std::string_view words);

    std::optional<std::string> change_since(const Position& before) const;
    std::optional<std::string> move_since(Position before) const;
    std::string find(int step);
    std::string reading(Action action, const Outline& outline);

    void follow_panel(const Outline& outline);
    void follow_focus(const Outline& outline);
    void follow_game(const Outline& outline);
    void follow_status();
    void follow_arrows();
    void follow_choice();

    Session& session_;
    Host& host_;
    Voice* voice_;
    std::string due_;
    std::string last_said_;
    std::vector<Action> asked_;
    bool guided_ = false;

    std::optional<Sight> sight_;
    /// The board has changed by more than a move, and is yet to be read.
    bool board_is_new_ = true;
    /// The value last found, and whether its tiles are still where they were said to be.
    Rank found_ = no_tile;
    bool found_holds_ = false;

    // What was showing when the last announcement was made.
    std::string title_;
    std::optional<Screen> screen_;
    std::optional<Node> focus_;
    std::string notice_;
    std::vector<std::string> live_;
    std::string status_;
    std::uint64_t remarks_ = 0;
    std::optional<bool> hint_is_gentle_;
    std::optional<Suggestion> arrows_;
    std::optional<Cell> choice_;
    /// Advice stands on the screen for as long as it applies, but is said once a game.
    std::set<std::string> advised_;
};

}  // namespace cube2048::access
