#include "app/web/browser_storage.hpp"

#include <algorithm>

#include "cube2048/msgid.hpp"

namespace cube2048::web {
namespace {

class TabClaim : public store::Storage::Claim {
public:
    TabClaim(Js claims, std::string name) : claims_(std::move(claims)), name_(std::move(name)) {}
    ~TabClaim() override { claims_.call<void>("release", name_); }

private:
    Js claims_;
    std::string name_;
};

void require_written(const std::string& outcome) {
    if (outcome == "full") {
        throw store::StorageError(msgid("the browser has no room left for this site"));
    }
    if (outcome == "blocked") {
        throw store::StorageError(msgid("the browser does not let this site keep anything"));
    }
}

store::StorageError missing_entry() { return store::StorageError(msgid("there is no such file")); }

}  // namespace

bool BrowserStorage::read(const std::string& name, const TakePiece& take) {
    const Js bytes = entries_.call<Js>("read", name);
    if (!bytes.isUndefined()) {
        take(bytes.as<std::string>());
    }
    return !bytes.isUndefined();
}

std::optional<std::uint64_t> BrowserStorage::size(const std::string& name) {
    const Js bytes = entries_.call<Js>("size", name);
    return bytes.isUndefined() ? std::nullopt : std::optional<std::uint64_t>(bytes.as<unsigned>());
}

std::vector<std::string> BrowserStorage::list(const std::string& folder) {
    auto names = emscripten::vecFromJSArray<std::string>(entries_.call<Js>("list", folder));
    std::ranges::sort(names);
    return names;
}

void BrowserStorage::replace(const std::string& name, std::string_view bytes, Flush /*flush*/) {
    require_written(entries_.call<std::string>("replace", name, lend_bytes(bytes)));
}

void BrowserStorage::append(const std::string& name, std::string_view line) {
    if (!size(name)) {
        throw missing_entry();
    }
    require_written(entries_.call<std::string>("append", name, lend_bytes(line)));
}

bool BrowserStorage::rename(const std::string& from, const std::string& to) {
    if (size(to)) {
        return false;
    }
    if (!read(from, [&](std::string_view bytes) { replace(to, bytes, Flush::Now); })) {
        throw missing_entry();
    }
    return remove(from);
}

bool BrowserStorage::remove(const std::string& name) {
    if (!size(name)) {
        return false;
    }
    require_written(entries_.call<std::string>("remove", name));
    return true;
}

std::unique_ptr<store::Storage::Claim> BrowserStorage::claim(const std::string& name) {
    return claims_.call<bool>("claim", name) ? std::make_unique<TabClaim>(claims_, name) : nullptr;
}

}  // namespace cube2048::web
