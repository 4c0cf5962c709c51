#pragma once

#include "app/session/coach_service.hpp"
#include "app/session/host.hpp"
#include "app/session/voice.hpp"
#include "app/store/storage.hpp"
#include "app/tasks/tasks.hpp"

namespace cube2048 {

/// All that a platform hands to the game. Each must outlive it.
struct Services {
    Host& host;
    store::Storage& storage;
    Tasks& tasks;
    CoachService& coach;
    /// Without one, announcements go to the host, for a screen reader.
    Voice* voice = nullptr;
};

}  // namespace cube2048
