#include "app/session/errands.hpp"

#include <algorithm>

namespace cube2048 {

bool Errands::advance() {
    // Finishing one errand may add or cancel others, so each search starts afresh.
    for (bool any = false;; any = true) {
        const auto ready =
            std::ranges::find_if(errands_, [](const Errand& errand) { return errand.is_ready(); });
        if (ready == errands_.end()) {
            return any;
        }
        const Errand errand = std::move(*ready);
        errands_.erase(ready);
        try {
            errand.finish();
        } catch (...) {
            complain_(errand.failure, std::current_exception());
        }
    }
}

}  // namespace cube2048
