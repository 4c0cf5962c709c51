#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "app/store/store_worker.hpp"

namespace cube2048::store {

/// Adds the games of a backup to those here, so that no order of imports counts one twice.
///
/// A game and its copies are a *family*: they share a starting time and a seed, whatever their ids
/// have become. The window may start, resume and delete games between any two calls, and all of
/// them throw StorageError.
class Merger {
public:
    explicit Merger(StoreWorker& worker) : worker_(worker) {}

    void begin_survey();
    /// Takes stock of one more game that is here. False once it knows them all.
    bool survey_next();
    /// Each game of the backup, kept or deleted, before any is added.
    void expect(const progress::GameResult& result);

    /// Both return false if there was nothing new in it.
    bool add(SavedGame saved);
    /// The result of a game that was deleted there. These come after all the games.
    bool add(const progress::GameResult& result);

    /// The window's game in progress, as it went further elsewhere. It is not stored yet.
    std::optional<SavedGame> further_current;
    /// Of the unfinished games that were added, the one played last.
    std::optional<progress::GameResult> latest;

private:
    using Family = std::pair<progress::Time, std::optional<std::uint64_t>>;
    static Family family_of(const progress::GameResult& result) {
        return {result.started, result.seed};
    }

    /// The results here that may be of the same game.
    std::vector<progress::GameResult> relatives_of(const progress::GameResult& result);
    std::optional<SavedGame> in_window(const std::string& id) const;
    /// The deleted game that this one brings back, if there is one.
    const progress::GameResult* deleted_self(
        const progress::GameResult& result, const std::vector<progress::GameResult>& deleted) const;
    void store(const SavedGame& saved);
    void note(const progress::GameResult& result);

    StoreWorker& worker_;
    std::set<std::string> unsurveyed_;
    std::vector<SavedGame> in_other_windows_;
    std::map<Family, std::set<std::string>> ids_;
    /// Where each game of the backup stands, by its steps and its last moment.
    std::map<Family, std::set<std::pair<std::uint64_t, progress::Time>>> expected_;
};

}  // namespace cube2048::store
