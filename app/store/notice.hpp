#pragma once

#include <cstdint>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "cube2048/record.hpp"

namespace cube2048::store {

/// Something that the player should be told.
struct Notice {
    enum class Kind : std::uint8_t { Info, Warning };

    Kind kind = Kind::Warning;
    /// An English sentence, and a key of the translation catalogues.
    const char* text = "";
    /// Not for translation: a file's name, a setting's key, or the system's own message.
    std::string detail;
    /// What was wrong with a record, if that is the trouble.
    std::optional<RecordError> error;
};

/// Collects notices from any thread.
class NoticeBoard {
public:
    /// `wake` is called after each post, on the thread that posted.
    explicit NoticeBoard(std::function<void()> wake) : wake_(std::move(wake)) {}

    void post(Notice notice);
    std::vector<Notice> take();

private:
    std::function<void()> wake_;
    std::mutex mutex_;
    std::vector<Notice> notices_;
};

}  // namespace cube2048::store
