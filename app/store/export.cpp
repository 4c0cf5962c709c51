#include "app/store/export.hpp"

#include <algorithm>
#include <set>

#include "app/store/backup_format.hpp"
#include "app/store/result_json.hpp"
#include "cube2048/msgid.hpp"

namespace cube2048::store {

std::string export_backup(StoreWorker& worker) {
    BackupWriter writer;
    writer.add(BackupPart::Kind::Settings, patch_settings("{}", {}, worker.settings.get()));
    std::set<std::string> written;
    const auto write = [&](const SavedGame& saved) {
        if (written.insert(saved.id()).second) {
            writer.add(BackupPart::Kind::Game, write_save(saved));
        }
    };
    std::ranges::for_each(worker.own_games(), write);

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
            writer.add(BackupPart::Kind::Result, to_json(result));
        }
    }
    for (const auto& [id, drill] : readable([&] { return worker.drills.read_all(); })) {
        writer.add(BackupPart::Kind::Drill, to_json(drill));
    }
    if (trouble) {
        worker.folder.send(
            Notice{.text = msgid("Games that could not be read are not in the backup."),
                   .detail = *trouble});
    }
    return writer.finish();
}

}  // namespace cube2048::store
