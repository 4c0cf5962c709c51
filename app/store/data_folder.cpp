#include "app/store/data_folder.hpp"

#include <algorithm>

#include "app/store/random.hpp"
#include "app/tasks/fault.hpp"
#include "cube2048/msgid.hpp"

namespace cube2048::store {
namespace {

/// Stops a read that has gone on for long enough.
struct TooLong : std::exception {};

/// "name.ext", then "name (2).ext" and so on.
std::string numbered(const std::string& name, int number) {
    const std::size_t dot = std::min(name.rfind('.'), name.size());
    return number == 1
               ? name
               : name.substr(0, dot) + " (" + std::to_string(number) + ")" + name.substr(dot);
}

}  // namespace

template <typename Operation>
auto DataFolder::clearing_the_way(const Operation& operation) {
    try {
        return operation();
    } catch (const StorageError& error) {
        if (error.obstacle().empty() || access_ == Access::ReadOnly) {
            throw;
        }
        move_aside(error.obstacle(),
                   {.text = msgid("Something odd had the name of one of the game's files. It is "
                                  "kept in this folder.")});
    }
    return operation();
}

bool DataFolder::warn(const char* text, const std::exception& cause) {
    if (!games_failing_) {
        send(Notice{.text = text, .detail = fault_cause(cause)});
    }
    return !games_failing_;
}

bool DataFolder::read(const std::string& name, const Storage::TakePiece& take) {
    return clearing_the_way([&] { return storage_.read(name, take); });
}

std::optional<std::string> DataFolder::read_text(const std::string& name, std::uint64_t max_bytes) {
    std::string text;
    const auto take = [&](std::string_view piece) {
        if (text.size() + piece.size() > max_bytes) {
            throw TooLong();
        }
        text += piece;
    };
    try {
        return read(name, take) ? std::optional(std::move(text)) : std::nullopt;
    } catch (const TooLong&) {
        return "";
    }
}

std::optional<std::string> DataFolder::read_or_move_aside(const std::string& name,
                                                          std::uint64_t max_bytes, Notice notice) {
    // A second try tells a passing fault from a lasting one.
    for (int tries = 2;; --tries) {
        try {
            return read_text(name, max_bytes);
        } catch (const StorageError&) {
            if (tries == 1) {
                break;
            }
        }
    }
    if (size(name)) {
        move_aside(name, std::move(notice));
    }
    return std::nullopt;
}

std::optional<std::uint64_t> DataFolder::size(const std::string& name) {
    return clearing_the_way([&] { return storage_.size(name); });
}

std::vector<std::string> DataFolder::list(const std::string& folder) {
    try {
        return clearing_the_way([&] { return storage_.list(folder); });
    } catch (const StorageError& error) {
        // What is not a folder holds nothing, even where it cannot be set aside.
        if (error.obstacle().empty()) {
            throw;
        }
        return {};
    }
}

std::set<std::string> DataFolder::ids(std::string_view prefix, std::string_view suffix) {
    const std::size_t slash = prefix.rfind('/');
    const std::string_view start = prefix.substr(slash + 1);
    std::set<std::string> found;
    for (const std::string& name :
         list(std::string(prefix.substr(0, slash == std::string_view::npos ? 0 : slash)))) {
        if (name.size() > start.size() + suffix.size() && name.starts_with(start) &&
            name.ends_with(suffix)) {
            found.insert(name.substr(start.size(), name.size() - start.size() - suffix.size()));
        }
    }
    std::erase_if(found, [](const std::string& id) { return !is_safe_id(id); });
    return found;
}

void DataFolder::replace(const std::string& name, std::string_view bytes, Storage::Flush flush) {
    clearing_the_way([&] { storage_.replace(name, bytes, flush); });
}

void DataFolder::append(const std::string& name, std::string_view line) {
    storage_.append(name, line);
}

void DataFolder::flush(const std::string& name) { storage_.flush(name); }

bool DataFolder::remove(const std::string& name) { return storage_.remove(name); }

std::unique_ptr<Storage::Claim> DataFolder::claim(const std::string& name) {
    return clearing_the_way([&] { return storage_.claim(name); });
}

void DataFolder::move_aside(const std::string& name, Notice notice) {
    set_aside(name, std::move(notice),
              [&](const std::string& to) { return storage_.rename(name, to); });
}

void DataFolder::copy_aside(const std::string& name, Notice notice) {
    try {
        const auto bytes = read_text(name, max_record_bytes);
        if (!bytes) {
            return;
        }
        if (bytes->size() == size(name)) {
            return set_aside(name, notice, [&](const std::string& to) {
                const bool is_free = !storage_.size(to);
                if (is_free) {
                    storage_.replace(to, *bytes, Storage::Flush::Now);
                }
                return is_free;
            });
        }
    } catch (const StorageError&) {
        // Moving takes neither room nor the right to read.
        return move_aside(name, std::move(notice));
    }
    move_aside(name, std::move(notice));
}

/// `put` returns false if its name is taken, for nothing that was set aside is ever overwritten.
void DataFolder::set_aside(const std::string& name, Notice notice,
                           const std::function<bool(const std::string& to)>& put) {
    if (access_ == Access::ReadOnly) {
        throw StorageError(location(name) + ": this cannot be read");
    }
    const auto put_as = [&](const std::string& wanted) {
        for (int number = 1; !put(numbered(wanted, number)); ++number) {
        }
    };
    const std::string own_name = name.substr(name.rfind('/') + 1);
    try {
        put_as("damaged/" + own_name);
        notice.detail = location("damaged");
    } catch (const StorageError&) {
        put_as("damaged-" + own_name);
        notice.detail = location("");
    }
    send(std::move(notice));
}

bool FailureAlarm::attempt(const std::function<void()>& write) {
    try {
        write();
    } catch (const std::exception& error) {
        failing_ = failing_ || folder_.warn(failure_, error);
        return false;
    }
    if (std::exchange(failing_, false) && recovery_ != nullptr) {
        folder_.send(Notice{.kind = Notice::Kind::Info, .text = recovery_});
    }
    return true;
}

}  // namespace cube2048::store
