#include "app/session/screens.hpp"

#include <algorithm>

namespace cube2048 {

bool Screens::contains(Screen screen) const {
    return std::ranges::find(open_, screen, &Entry::screen) != open_.end();
}

void Screens::open(Screen screen) {
    const auto found = std::ranges::find(open_, screen, &Entry::screen);
    if (static_cast<std::size_t>(found - open_.begin()) < set_aside_) {
        open_.erase(found);
        --set_aside_;
    } else if (found != open_.end()) {
        open_.erase(found + 1, open_.end());
        return;
    }
    open_.push_back({screen, ++opened_});
}

void Screens::close() {
    if (top()) {
        open_.pop_back();
    }
}

void Screens::restore() {
    close_all();
    set_aside_ = 0;
}

}  // namespace cube2048
