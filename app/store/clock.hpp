#pragma once

#include <functional>

#include "app/progress/date.hpp"

namespace cube2048::store {

using Clock = std::function<progress::Time()>;
progress::Time system_time();

/// How far the player's clock is ahead of UTC at a moment.
using Zone = std::function<std::chrono::minutes(progress::Time)>;
/// It asks the system each time, so it follows travel. Use it from one thread.
std::chrono::minutes system_zone(progress::Time time);

}  // namespace cube2048::store
