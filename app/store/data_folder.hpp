#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>

#include "app/store/mailbox.hpp"
#include "app/store/storage.hpp"

namespace cube2048::store {

/// A `Storage` that gets past odd entries, such as a folder where the save belongs, by setting
/// them aside and telling the player. Its functions throw StorageError.
class DataFolder {
public:
    enum class Access : std::uint8_t { ReadWrite, ReadOnly };

    /// With `ReadOnly`, nothing is ever set aside.
    DataFolder(Storage& storage, Mailbox& mailbox, Access access = Access::ReadWrite)
        : storage_(storage), mailbox_(mailbox), access_(access) {}

    void send(Mail mail) { mailbox_.send(std::move(mail)); }
    /// Sends a warning, unless a worse one stands. Returns whether it did.
    bool warn(const char* text, const std::exception& cause);
    /// While games cannot be saved, other failures are no news.
    void set_games_failing(bool failing) { games_failing_ = failing; }
    std::string location(const std::string& name) const { return storage_.location(name); }

    bool read(const std::string& name, const Storage::TakePiece& take);
    /// Nothing if there is no such entry. One of more than `max_bytes` reads as empty.
    std::optional<std::string> read_text(const std::string& name, std::uint64_t max_bytes);
    /// The same for an entry that is about to be replaced. One that can never be read must not
    /// stop that, so it is moved aside with `notice`.
    std::optional<std::string> read_or_move_aside(const std::string& name, std::uint64_t max_bytes,
                                                  Notice notice);
    std::optional<std::uint64_t> size(const std::string& name);
    std::uint64_t stamp(const std::string& name) { return storage_.stamp(name); }
    std::vector<std::string> list(const std::string& folder);
    /// The game ids among the names `prefix` + id + `suffix`. The prefix may hold a folder.
    std::set<std::string> ids(std::string_view prefix, std::string_view suffix);

    void replace(const std::string& name, std::string_view bytes, Storage::Flush flush);
    void append(const std::string& name, std::string_view line);
    void flush(const std::string& name);
    bool remove(const std::string& name);
    std::unique_ptr<Storage::Claim> claim(const std::string& name);

    /// Moves an entry among the damaged ones, and only then sends `notice`, with where it went.
    void move_aside(const std::string& name, Notice notice);
    /// The same for one that is about to be replaced. A copy, where one can be made, lets a
    /// symbolic link stay in place.
    void copy_aside(const std::string& name, Notice notice);

private:
    template <typename Operation>
    auto clearing_the_way(const Operation& operation);
    void set_aside(const std::string& name, Notice notice,
                   const std::function<bool(const std::string& to)>& put);

    Storage& storage_;
    Mailbox& mailbox_;
    Access access_;
    bool games_failing_ = false;
};

/// Tells the player once when a kind of write starts to fail, and once when it works again.
class FailureAlarm {
public:
    /// Both are keys of the translation catalogues. `recovery` may be null.
    FailureAlarm(DataFolder& folder, const char* failure, const char* recovery = nullptr)
        : folder_(folder), failure_(failure), recovery_(recovery) {}

    /// False if `write` throws.
    bool attempt(const std::function<void()>& write);
    bool is_failing() const { return failing_; }

private:
    DataFolder& folder_;
    const char* failure_;
    const char* recovery_;
    bool failing_ = false;
};

}  // namespace cube2048::store
