#pragma once

#include <cstdint>
#include <map>
#include <set>

#include "app/store/storage.hpp"

namespace cube2048::store {

/// A storage for runs that must leave no trace, and for tests, where it fails on command.
class MemoryStorage : public Storage {
public:
    using Entries = std::map<std::string, std::string>;

    explicit MemoryStorage(Entries entries = {}) : entries_(std::move(entries)) {}

    Entries& entries() { return entries_; }
    /// Calls so far, failed ones included.
    std::uint64_t operations() const { return operations_; }

    /// The call with this number, from 0, fails and changes nothing.
    void fail_at(std::uint64_t operation) { fail_between(operation, operation); }
    /// That call and all later ones fail, which leaves the entries as a kill would.
    void stop_at(std::uint64_t operation) { fail_between(operation, UINT64_MAX); }
    void fail_between(std::uint64_t first, std::uint64_t last);
    /// A write that would take the entries past this many bytes fails.
    void limit_bytes(std::uint64_t most) { most_bytes_ = most; }
    /// Ends all of that.
    void mend();

    bool read(const std::string& name, const TakePiece& take) override;
    std::optional<std::uint64_t> size(const std::string& name) override;
    std::vector<std::string> list(const std::string& folder) override;
    void replace(const std::string& name, std::string_view bytes, Flush flush) override;
    void append(const std::string& name, std::string_view line) override;
    void flush(const std::string& name) override;
    bool rename(const std::string& from, const std::string& to) override;
    bool remove(const std::string& name) override;
    std::unique_ptr<Claim> claim(const std::string& name) override;

private:
    void operate(const std::string& name);
    void make_room(const std::string& name, std::uint64_t freed, std::uint64_t needed) const;

    Entries entries_;
    std::set<std::string> claimed_;
    std::uint64_t operations_ = 0;
    std::uint64_t first_failure_ = UINT64_MAX;
    std::uint64_t last_failure_ = UINT64_MAX;
    std::uint64_t most_bytes_ = UINT64_MAX;
};

}  // namespace cube2048::store
