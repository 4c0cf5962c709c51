#include "app/store/memory_storage.hpp"

namespace cube2048::store {
namespace {

class MemoryClaim : public Storage::Claim {
public:
    MemoryClaim(std::set<std::string>& claimed, std::string name)
        : claimed_(claimed), name_(std::move(name)) {}
    ~MemoryClaim() override { claimed_.erase(name_); }

private:
    std::set<std::string>& claimed_;
    std::string name_;
};

}  // namespace

void MemoryStorage::fail_between(std::uint64_t first, std::uint64_t last) {
    first_failure_ = first;
    last_failure_ = last;
}

void MemoryStorage::mend() {
    stop_at(UINT64_MAX);
    limit_bytes(UINT64_MAX);
}

void MemoryStorage::operate(const std::string& name) {
    const std::uint64_t operation = operations_++;
    if (operation >= first_failure_ && operation <= last_failure_) {
        throw StorageError(name + ": the storage has failed");
    }
}

void MemoryStorage::make_room(const std::string& name, std::uint64_t freed,
                              std::uint64_t needed) const {
    if (most_bytes_ == UINT64_MAX) {
        return;
    }
    for (const auto& entry : entries_) {
        needed += entry.second.size();
    }
    if (needed - freed > most_bytes_) {
        throw StorageError(name + ": the storage is full");
    }
}

bool MemoryStorage::read(const std::string& name, const TakePiece& take) {
    operate(name);
    const auto entry = entries_.find(name);
    if (entry == entries_.end()) {
        return false;
    }
    // Small and odd, so that tests meet lines that are cut between pieces.
    constexpr std::size_t piece_bytes = 251;
    const std::string_view bytes = entry->second;
    for (std::size_t at = 0; at < bytes.size(); at += piece_bytes) {
        take(bytes.substr(at, piece_bytes));
    }
    return true;
}

std::optional<std::uint64_t> MemoryStorage::size(const std::string& name) {
    operate(name);
    const auto entry = entries_.find(name);
    return entry == entries_.end() ? std::nullopt
                                   : std::optional<std::uint64_t>(entry->second.size());
}

std::vector<std::string> MemoryStorage::list(const std::string& folder) {
    operate(folder);
    const std::string prefix = folder.empty() ? "" : folder + '/';
    std::vector<std::string> names;
    for (const auto& [name, bytes] : entries_) {
        if (name.starts_with(prefix) && name.find('/', prefix.size()) == std::string::npos) {
            names.push_back(name.substr(prefix.size()));
        }
    }
    return names;
}

void MemoryStorage::replace(const std::string& name, std::string_view bytes, Flush /*flush*/) {
    operate(name);
    make_room(name, entries_.contains(name) ? entries_[name].size() : 0, bytes.size());
    entries_[name] = bytes;
}

void MemoryStorage::append(const std::string& name, std::string_view line) {
    operate(name);
    if (!entries_.contains(name)) {
        throw StorageError(name + ": there is no such entry");
    }
    make_room(name, 0, line.size());
    entries_[name] += line;
}

void MemoryStorage::flush(const std::string& name) { operate(name); }

bool MemoryStorage::rename(const std::string& from, const std::string& to) {
    operate(from);
    if (!entries_.contains(from)) {
        throw StorageError(from + ": there is no such entry");
    }
    if (entries_.contains(to)) {
        return false;
    }
    entries_[to] = std::move(entries_.extract(from).mapped());
    return true;
}

bool MemoryStorage::remove(const std::string& name) {
    operate(name);
    return entries_.erase(name) > 0;
}

std::unique_ptr<Storage::Claim> MemoryStorage::claim(const std::string& name) {
    operate(name);
    return claimed_.insert(name).second ? std::make_unique<MemoryClaim>(claimed_, name) : nullptr;
}

}  // namespace cube2048::store
