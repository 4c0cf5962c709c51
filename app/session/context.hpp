#pragma once

#include <cstdint>
#include <exception>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "app/play/perform.hpp"
#include "app/progress/progress.hpp"
#include "app/session/deadline.hpp"
#include "app/session/messages.hpp"
#include "app/session/pending_tasks.hpp"
#include "app/session/preferences.hpp"
#include "app/session/services.hpp"

namespace cube2048 {

/// What every part of a session works with.
class Context {
public:
    Context(Services platform, Stage& borrowed, store::Clock clock, store::Zone zone,
            std::optional<std::string> theme);
    Context(const Context&) = delete;
    Context& operator=(const Context&) = delete;

    const Translator& translator() const { return preferences.translator(); }
    const progress::Progress& progress() const;
    /// Those of a game that is stored here. None for any other.
    progress::CoachMoves coach_moves_of(const Game& game) const;

    /// Sounds what a token did, and buzzes for the player's own merges.
    void sound(const Outcome& outcome, bool buzzes = true);
    /// Returns what it said.
    std::string complain(const std::string& failure, const std::exception_ptr& fault);
    /// Tells of those earned since the last call. The first call only takes stock.
    void tell_achievements();
    /// Warns, once, if the coach lacks what it has learned for these rules.
    void check_weights(const Rules& rules);

    /// Drops the load that is under way, for one that is about to be added to `loads`.
    void begin_load();
    /// Keys pressed just after a slow request are meant for its answer, if that comes soon.
    void hold_input_briefly();
    Deadline input_held_until() const {
        return now < patient_until_ ? Deadline(patient_until_) : std::nullopt;
    }

    Services services;
    Stage& stage;
    store::Store store;
    Preferences preferences;
    Messages messages;
    PendingTasks tasks;
    /// Games on their way to the stage. A later one, or any change of what is shown, cancels them.
    PendingTasks loads;
    double now = 0;

private:
    /// Why the last load failed, which is no longer true once another begins.
    std::string load_complaint_;
    double patient_until_ = 0;
    bool checked_weights_ = false;
    std::optional<std::set<std::string_view>> achieved_;
    mutable progress::Progress progress_;
    mutable std::optional<std::uint64_t> progress_revision_;
};

}  // namespace cube2048
