#include "app/store/clock.hpp"

#include <ctime>

namespace cube2048::store {

namespace chrono = std::chrono;

progress::Time system_time() {
    return chrono::floor<progress::Duration>(chrono::system_clock::now());
}

chrono::minutes system_zone(progress::Time time) {
    const chrono::sys_seconds second = chrono::floor<chrono::seconds>(time);
    const std::time_t count = second.time_since_epoch().count();
    const std::tm* wall = std::localtime(&count);
    if (wall == nullptr) {
        return {};
    }
    const progress::Date date =
        chrono::year(1900 + wall->tm_year) / (1 + wall->tm_mon) / wall->tm_mday;
    return chrono::round<chrono::minutes>(date + chrono::hours(wall->tm_hour) +
                                          chrono::minutes(wall->tm_min) +
                                          chrono::seconds(wall->tm_sec) - second);
}

}  // namespace cube2048::store
