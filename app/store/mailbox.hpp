#pragma once

#include <functional>
#include <mutex>
#include <set>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "app/progress/drills.hpp"
#include "app/progress/result.hpp"
#include "app/store/notice.hpp"
#include "app/store/settings.hpp"

namespace cube2048::store {

/// The past games, as they were after so many of this window's changes to them.
struct PastList {
    std::set<std::string> ids;
    std::uint64_t edits = 0;
};

/// A game has joined or left the past games, and not by this window's wish.
struct PastChange {
    std::string id;
    bool is_past = false;
};

/// One of this window's games has a new id, because another window took the old one.
struct IdChange {
    std::string from;
    std::string to;
};

/// These come by the thousand, so they are news only once their import has ended.
struct ImportedGame {
    progress::GameResult result;
    bool has_record = false;
};

struct ImportedSettings {
    Settings settings;
};

using Mail = std::variant<Notice, progress::GameResult, progress::Drill, PastList, PastChange,
                          IdChange, ImportedGame, ImportedSettings>;

/// Carries what the storage jobs find back to the window, in order.
class Mailbox {
public:
    /// `wake` is called when mail starts to wait, on the thread that sent it.
    explicit Mailbox(std::function<void()> wake) : wake_(std::move(wake)) {}

    void send(Mail mail) {
        std::unique_lock lock(mutex_);
        waiting_.push_back(std::move(mail));
        if (waiting_.size() == 1) {
            lock.unlock();
            wake_();
        }
    }

    std::vector<Mail> take() {
        const std::lock_guard lock(mutex_);
        return std::exchange(waiting_, {});
    }

private:
    std::function<void()> wake_;
    std::mutex mutex_;
    std::vector<Mail> waiting_;
};

}  // namespace cube2048::store
