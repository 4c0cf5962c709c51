#include "app/store/transfer.hpp"

#include <algorithm>
#include <iterator>
#include <map>

#include "app/store/backup_format.hpp"
#include "app/store/random.hpp"
#include "app/store/result_json.hpp"
#include "cube2048/msgid.hpp"

namespace cube2048::store {
namespace {

using PartKind = BackupPart::Kind;

/// This window's games that are not among the stored past games.
std::vector<SavedGame> own_games(const Autosave& autosave) {
    std::vector<SavedGame> games(autosave.unfiled().begin(), autosave.unfiled().end());
    if (autosave.current() && autosave.current()->is_worth_keeping()) {
        games.push_back(*autosave.current());
    }
    return games;
}

SavedGame game_in(const BackupPart& part, progress::Time now) {
    SaveReader reader(now);
    reader.feed(part.text);
    RecoveredSave found = reader.finish();
    if (found.damage || !found.has_result || !is_safe_id(found.saved->id())) {
        throw BackupError(part.line + (found.damage ? found.damage->line() : 0),
                          msgid("a game in this backup is damaged"));
    }
    return std::move(*found.saved);
}

progress::GameResult result_in(const BackupPart& part) {
    auto result = parse_result(part.text.substr(0, max_result_bytes)).result;
    if (!result || !is_safe_id(result->tags.id)) {
        throw BackupError(part.line, msgid("a score in this backup is damaged"));
    }
    return std::move(*result);
}

progress::Drill drill_in(const BackupPart& part) {
    auto drill = parse_drill(part.text).drill;
    if (!drill) {
        throw BackupError(part.line, msgid("a position to practise in this backup is damaged"));
    }
    return std::move(*drill);
}

Settings settings_in(const BackupPart& part, ThemeKeys themes) {
    ParsedSettings parsed = parse_settings(part.text.substr(0, max_settings_bytes), themes);
    if (parsed.damaged) {
        throw BackupError(part.line, msgid("the settings in this backup are damaged"));
    }
    return std::move(parsed.settings);
}

/// Adds games to those here. A game and its copies share their starting time, whatever their ids
/// have become, so importing twice or there and back again adds nothing new.
class Merger {
public:
    explicit Merger(StoreWorker& worker)
        : worker_(worker),
          unfiled_(own_games(worker.autosave)),
          past_ids_(worker.past.ids()),
          results_(worker.gather_results(past_ids_)),
          drills_(worker.drills.read_all()) {
        std::ranges::move(worker.games_in_windows(), std::back_inserter(unfiled_));
        for (const SavedGame& saved : unfiled_) {
            results_[saved.id()] = saved.result;
        }
        for (const auto& [id, result] : results_) {
            ids_by_start_[result.started].insert(id);
        }
    }

    /// Both return false if there was nothing new in it.
    bool add(SavedGame saved) {
        // A review alone is no reason for a second copy of a game in progress.
        const auto review = std::exchange(saved.result.review, std::nullopt);
        if (std::ranges::any_of(unfiled_, [&](const auto& own) { return own.continues(saved); })) {
            return false;
        }
        saved.result.review = review;
        std::set<std::string> copies = ids_by_start_[saved.result.started];
        copies.insert(saved.id());
        std::string id = has_record(saved.id()) ? random_id() : saved.id();
        for (const std::string& copy : copies) {
            const auto found = past_ids_.contains(copy) ? worker_.past.read(copy) : std::nullopt;
            if (found && found->saved && found->saved->continues(saved)) {
                return false;
            }
            if (found && found->saved && saved.continues(*found->saved)) {
                id = copy;
            }
        }
        saved.set_id(id);
        worker_.past.write(saved);
        past_ids_.insert(id);
        note(saved.result);
        return true;
    }

    /// The result of a game that was deleted there.
    bool add(const progress::GameResult& result) {
        const auto known = results_.find(result.tags.id);
        if (known != results_.end() &&
            (has_record(known->first) || !known->second.is_behind(result))) {
            return false;
        }
        worker_.results.put(result);
        note(result);
        return true;
    }

    void add(const progress::Drill& drill) {
        const auto known = drills_.find(drill.id);
        if (known == drills_.end() || known->second.answered < drill.answered) {
            drills_[drill.id] = drill;
            worker_.drills.put(drill);
            worker_.folder.send(drill);
        }
    }

private:
    bool has_record(const std::string& id) const {
        const auto& current = worker_.autosave.current();
        return past_ids_.contains(id) || (current && current->id() == id) ||
               std::ranges::count(unfiled_, id, &SavedGame::id) > 0;
    }

    void note(const progress::GameResult& result) {
        results_[result.tags.id] = result;
        ids_by_start_[result.started].insert(result.tags.id);
        worker_.folder.send(result);
        worker_.folder.send(PastChange{result.tags.id, past_ids_.contains(result.tags.id)});
    }

    StoreWorker& worker_;
    std::vector<SavedGame> unfiled_;
    std::set<std::string> past_ids_;
    progress::Results results_;
    progress::Drills drills_;
    std::map<progress::Time, std::set<std::string>> ids_by_start_;
};

}  // namespace

std::string export_backup(StoreWorker& worker) {
    BackupWriter writer;
    writer.add(PartKind::Settings, patch_settings("{}", {}, worker.settings.get()));
    std::set<std::string> written;
    const auto write = [&](const SavedGame& saved) {
        if (written.insert(saved.id()).second) {
            writer.add(PartKind::Game, write_save(saved));
        }
    };
    std::ranges::for_each(own_games(worker.autosave), write);

    // What can be read is worth having, most of all when the storage is failing.
    std::optional<std::string> trouble;
    const auto readable = [&](const auto& read) -> decltype(read()) {
        try {
            return read();
        } catch (const StorageError& error) {
            trouble = error.what();
            return {};
        }
    };
    std::ranges::for_each(readable([&] { return worker.games_in_windows(); }), write);
    for (const std::string& id : readable([&] { return worker.past.ids(); })) {
        if (const auto found = readable([&] { return worker.past.read(id); });
            found && found->saved) {
            write(*found->saved);
        }
    }
    for (const auto& [id, result] : readable([&] { return worker.results.read_all(); })) {
        if (!written.contains(id)) {
            writer.add(PartKind::Result, to_json(result));
        }
    }
    for (const auto& [id, drill] : readable([&] { return worker.drills.read_all(); })) {
        writer.add(PartKind::Drill, to_json(drill));
    }
    if (trouble) {
        worker.folder.send(
            Notice{.text = msgid("Games that could not be read are not in the backup."),
                   .detail = *trouble});
    }
    return writer.finish();
}

Imported import_backup(StoreWorker& worker, std::string_view backup, progress::Time now,
                       TaskControl& control) {
    // Games are read twice, so that only one is in memory at a time.
    const std::vector<BackupPart> parts = split_backup(backup);
    std::uint64_t done = 0;
    Settings settings;
    for (const BackupPart& part : parts) {
        switch (part.kind) {
            case PartKind::Settings: settings = settings_in(part, worker.settings.themes()); break;
            case PartKind::Game: game_in(part, now); break;
            case PartKind::Result: result_in(part); break;
            case PartKind::Drill: drill_in(part); break;
        }
        control.report(++done, 2 * parts.size());
    }

    Imported imported;
    Merger merger(worker);
    for (const BackupPart& part : parts) {
        if (part.kind == PartKind::Drill) {
            merger.add(drill_in(part));
        } else if (part.kind != PartKind::Settings) {
            const bool is_new = part.kind == PartKind::Game ? merger.add(game_in(part, now))
                                                            : merger.add(result_in(part));
            ++(is_new ? imported.games : imported.known_games);
        }
        control.report(++done, 2 * parts.size());
    }
    Settings merged = worker.settings.get();
    imported.settings = fill_defaults(merged, settings);
    worker.settings.set(merged);
    worker.folder.send(ImportedSettings{std::move(settings)});
    if (!worker.results.save(Storage::Flush::Now) || !worker.drills.save() ||
        !worker.settings.save()) {
        throw StorageError(worker.folder.location("") + ": not everything could be stored");
    }
    return imported;
}

}  // namespace cube2048::store
