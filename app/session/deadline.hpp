#pragma once

#include <initializer_list>
#include <optional>

namespace cube2048 {

/// When something is next to be done, in seconds on the frame's clock. Nothing if it never is.
using Deadline = std::optional<double>;

inline bool is_due(Deadline deadline, double now) { return deadline && now >= *deadline; }

inline Deadline soonest(std::initializer_list<Deadline> deadlines) {
    Deadline first;
    for (const Deadline deadline : deadlines) {
        first = deadline && (!first || *deadline < *first) ? deadline : first;
    }
    return first;
}

}  // namespace cube2048
