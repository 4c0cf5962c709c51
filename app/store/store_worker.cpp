#include "app/store/store_worker.hpp"

#include "cube2048/msgid.hpp"

namespace cube2048::store {

StoreWorker::StoreWorker(Storage& storage, Mailbox& mailbox, std::function<progress::Time()> clock,
                         std::vector<std::string> theme_keys, DataFolder::Access access)
    : folder(storage, mailbox, access),
      settings(folder, std::move(theme_keys)),
      results(folder, std::move(clock)),
      drills(folder),
      past(folder, results),
      autosave(folder, results, past) {}

void StoreWorker::refresh() {
    try {
        for (const std::string& name : WindowSave::names(folder)) {
            // Until this window has a save, the first one's game may be about to become its own.
            if (autosave.has_save() || name != WindowSave::first_name) {
                file_abandoned(name);
            }
        }
        std::set<std::string> ids = past.ids();
        progress::Results news = results.read_changed();
        for (const std::string& id : ids) {
            if (!results.has_read(id)) {
                remake_if_missing(news, id);
            }
        }
        for (auto& [id, result] : news) {
            folder.send(std::move(result));
        }
        for (const SavedGame& saved : autosave.unfiled()) {
            ids.insert(saved.id());
        }
        folder.send(PastList{std::move(ids), edits});
        for (auto& [id, drill] : drills.read_all()) {
            folder.send(std::move(drill));
        }
    } catch (const StorageError& error) {
        folder.warn(msgid("Past games and scores cannot be read."), error);
    }
    results.save(Storage::Flush::Later);
}

void StoreWorker::file_abandoned(const std::string& name) {
    try {
        const auto claim = WindowSave::claim(folder, name);
        auto found = claim ? results.read_save(name) : std::nullopt;
        if (!found) {
            return;
        }
        if (found->saved && found->saved->is_worth_keeping()) {
            past.adopt(*found->saved);
        }
        if (found->damage) {
            folder.move_aside(name, damage_notice(*found));
        } else {
            folder.remove(name);
        }
    } catch (const StorageError& error) {
        folder.warn(msgid("The game of a closed window could not be filed."), error);
    }
}

progress::Results StoreWorker::gather_results(const std::set<std::string>& past_ids) {
    progress::Results all = results.read_all();
    for (const std::string& id : past_ids) {
        remake_if_missing(all, id);
    }
    return all;
}

void StoreWorker::remake_if_missing(progress::Results& known, const std::string& id) {
    try {
        const auto found = known.contains(id) ? std::nullopt : past.read(id);
        if (found && found->saved) {
            known[id] = found->saved->result;
            results.put(known[id]);
        }
    } catch (const StorageError&) {
        return;  // One file that cannot be read must not hide the others.
    }
}

std::vector<SavedGame> StoreWorker::own_games() const {
    std::vector<SavedGame> games(autosave.unfiled().begin(), autosave.unfiled().end());
    if (autosave.current() && autosave.current()->is_worth_keeping()) {
        games.push_back(*autosave.current());
    }
    return games;
}

std::vector<SavedGame> StoreWorker::games_in_windows() {
    std::vector<SavedGame> games;
    const auto& own = autosave.current();
    for (const std::string& name : WindowSave::names(folder)) {
        try {
            auto found = autosave.writes_to(name) && own ? std::nullopt : results.read_save(name);
            if (found && found->saved && found->saved->is_worth_keeping()) {
                // An import leaves a game that went further beside it, for its window to take up.
                auto twin = past.peek(found->saved->id());
                games.push_back(
                    std::move(twin && twin->continues(*found->saved) ? *twin : *found->saved));
            }
        } catch (const StorageError& error) {
            // An odd entry holds no game.
            if (error.obstacle().empty()) {
                throw;
            }
        }
    }
    return games;
}

Game StoreWorker::load(const std::string& id) {
    if (const SavedGame* saved = autosave.find_unfiled(id)) {
        return saved->game;
    }
    std::optional<RecoveredSave> found = past.read(id);
    if (!found) {
        folder.send(PastChange{id, false});
        throw RecordError(0, "", msgid("there is no such file"));
    }
    if (!found->saved) {
        throw RecordError(*found->damage);
    }
    if (found->damage) {
        folder.send(Notice{.text = msgid("This game is damaged. Only its sound part is read."),
                           .error = found->damage});
    }
    results.put(found->saved->result);
    folder.send(std::move(found->saved->result));
    return std::move(found->saved->game);
}

void StoreWorker::remove(const std::string& id) {
    try {
        past.remove(id);
    } catch (const StorageError& error) {
        folder.send(
            Notice{.text = msgid("This game could not be deleted."), .detail = error.what()});
        folder.send(PastChange{id, true});
        return;
    }
    if (const SavedGame* saved = autosave.find_unfiled(id)) {
        results.put(saved->result);
    }
    autosave.forget_unfiled(id);
    // A full storage may have room now.
    autosave.save();
}

void StoreWorker::review_past(const std::string& id, const progress::ReviewNote& note) {
    if (SavedGame* saved = autosave.find_unfiled(id)) {
        return saved->result.take_review(note);
    }
    try {
        if (auto found = past.read(id); found && found->saved) {
            found->saved->result.take_review(note);
            past.write(*found->saved);
        }
    } catch (const StorageError& error) {
        folder.warn(msgid("Scores cannot be saved."), error);
    }
}

bool StoreWorker::save_results_and_settings(Storage::Flush flush) {
    if (const auto& current = autosave.current(); current && current->is_worth_keeping()) {
        results.put(current->result);
    }
    results.save(flush);
    drills.save();
    return settings.save();
}

bool StoreWorker::save_all() {
    const bool games_saved = autosave.save_and_flush();
    return save_results_and_settings(Storage::Flush::Now) && games_saved;
}

}  // namespace cube2048::store
