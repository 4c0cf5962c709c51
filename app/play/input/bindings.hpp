#pragma once

#include <array>
#include <bitset>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "app/play/input/action.hpp"
#include "app/play/input/key.hpp"

namespace cube2048 {

/// Which chords do what.
class Bindings {
public:
    /// Chord names by action id, for the actions that the player has changed.
    using Overrides = std::map<std::string, std::vector<std::string>>;

    explicit Bindings(const Overrides& overrides = {});

    const std::vector<Chord>& chords(Action action) const {
        return chords_[static_cast<int>(action)];
    }
    /// Where two actions share a chord, one that the player gave it to has it, so a default added
    /// later takes no key away. After that, the first in `Action`'s order has it.
    std::optional<Action> action_for(Chord chord) const;
    /// Another action that shares a chord with this one.
    std::optional<Action> conflict_of(Action action) const;
    /// Overrides that named no chord. Their actions keep the defaults.
    const std::vector<std::string>& unreadable() const { return unreadable_; }

    /// The override that gives an action this chord, in place of those on the same device.
    std::vector<std::string> rebound(Action action, Chord chord) const;

    /// One key for each twist, under the fingers that would make it on a real cube.
    static Overrides for_speedcubers();

private:
    std::array<std::vector<Chord>, action_count> chords_;
    std::bitset<action_count> changed_;
    std::vector<std::string> unreadable_;
};

}  // namespace cube2048
