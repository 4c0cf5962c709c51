#include "app/store/notice.hpp"

#include <utility>

namespace cube2048::store {

void NoticeBoard::post(Notice notice) {
    {
        const std::lock_guard lock(mutex_);
        notices_.push_back(std::move(notice));
    }
    if (wake_) {
        wake_();
    }
}

std::vector<Notice> NoticeBoard::take() {
    const std::lock_guard lock(mutex_);
    return std::exchange(notices_, {});
}

}  // namespace cube2048::store
