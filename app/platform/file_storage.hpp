#pragma once

#include <filesystem>

#include "app/platform/file.hpp"
#include "app/store/storage.hpp"

namespace cube2048::platform {

/// A data folder, which is made at the first write. Symbolic links in it are followed, and a
/// claim is a lock on a file of its own.
class FileStorage : public store::Storage {
public:
    explicit FileStorage(const std::filesystem::path& folder);

    bool read(const std::string& name, const TakePiece& take) override;
    std::optional<std::uint64_t> size(const std::string& name) override;
    std::uint64_t stamp(const std::string& name) override;
    std::vector<std::string> list(const std::string& folder) override;
    void replace(const std::string& name, std::string_view bytes, Flush flush) override;
    void append(const std::string& name, std::string_view line) override;
    void flush(const std::string& name) override;
    bool rename(const std::string& from, const std::string& to) override;
    bool remove(const std::string& name) override;
    std::unique_ptr<Claim> claim(const std::string& name) override;
    std::string location(const std::string& name) const override;

private:
    std::filesystem::path path_of(const std::string& name) const;
    bool has(const std::string& name, std::filesystem::file_type wanted) const;
    File open_to_update(const std::string& name) const;
    void make_folder_for(const std::string& name) const;

    std::filesystem::path folder_;
};

}  // namespace cube2048::platform
