#pragma once

#include "app/store/storage.hpp"
#include "app/web/page.hpp"

namespace cube2048::web {

/// Entries in page/storage.js, and claims in page/claims.js.
class BrowserStorage : public store::Storage {
public:
    explicit BrowserStorage(const Page& page)
        : entries_(page.part("storage")), claims_(page.part("claims")) {}

    bool read(const std::string& name, const TakePiece& take) override;
    std::optional<std::uint64_t> size(const std::string& name) override;
    std::vector<std::string> list(const std::string& folder) override;
    void replace(const std::string& name, std::string_view bytes, Flush flush) override;
    void append(const std::string& name, std::string_view line) override;
    bool rename(const std::string& from, const std::string& to) override;
    bool remove(const std::string& name) override;
    std::unique_ptr<Claim> claim(const std::string& name) override;

private:
    Js entries_;
    Js claims_;
};

}  // namespace cube2048::web
