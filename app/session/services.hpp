#pragma once

#include "app/session/coach_service.hpp"
#include "app/session/host.hpp"
#include "app/store/storage.hpp"
#include "app/tasks/tasks.hpp"

namespace cube2048 {

/// All that a platform hands to the game. Each must outlive it.
struct Services {
    Host& host;
    store::Storage& storage;
    Tasks& tasks;
    CoachService& coach;
};

}  // namespace cube2048
