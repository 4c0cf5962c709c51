#include "app/store/windowless.hpp"

#include "app/store/export.hpp"
#include "app/store/import.hpp"

namespace cube2048::store {
namespace {

void tell_notices(Mailbox& mailbox, const Tell& tell) {
    for (const Mail& mail : mailbox.take()) {
        if (const auto* notice = std::get_if<Notice>(&mail)) {
            tell(*notice);
        }
    }
}

}  // namespace

Survey read_survey(Storage& storage, progress::Time now) {
    Mailbox unread([] {});
    StoreWorker worker(storage, unread, [now] { return now; }, {}, DataFolder::Access::ReadOnly);
    Survey survey{worker.gather_results(worker.past.ids()), worker.drills.read_all()};
    for (SavedGame& saved : worker.games_in_windows()) {
        survey.playing = saved.id();  // The first window's name sorts last.
        survey.results[saved.id()] = std::move(saved.result);
    }
    return survey;
}

std::string read_backup(Storage& storage, progress::Time now, const Tell& tell) {
    Mailbox mailbox([] {});
    StoreWorker worker(storage, mailbox, [now] { return now; }, {}, DataFolder::Access::ReadOnly);
    worker.settings.read();
    std::string backup = export_backup(worker);
    tell_notices(mailbox, tell);
    return backup;
}

Imported merge_backup(Storage& storage, std::string_view backup, progress::Time now,
                      const Tell& tell) {
    Mailbox mailbox([] {});
    StoreWorker worker(storage, mailbox, [now] { return now; }, {});
    worker.settings.read();
    Import merge(worker, std::string(backup), now);
    std::optional<Imported> imported;
    while (!imported) {
        imported = merge.step();
        tell_notices(mailbox, tell);
    }
    return std::move(*imported);
}

}  // namespace cube2048::store
