#include "app/session/pending_tasks.hpp"

#include <algorithm>

namespace cube2048 {

bool PendingTasks::advance() {
    // Finishing one task may add or cancel others, so each search starts afresh.
    for (bool any = false;; any = true) {
        const auto ready =
            std::ranges::find_if(entries_, [](const Entry& entry) { return entry.is_ready(); });
        if (ready == entries_.end()) {
            return any;
        }
        const Entry entry = std::move(*ready);
        entries_.erase(ready);
        try {
            entry.finish();
        } catch (...) {
            complain_(entry.failure, std::current_exception());
        }
    }
}

}  // namespace cube2048
