#pragma once

#include <filesystem>

#include "app/store/random.hpp"

namespace cube2048::platform {

/// A new temporary folder that goes with this object, for runs that must leave no trace in the
/// player's data.
class ScratchFolder {
public:
    ScratchFolder() { std::filesystem::create_directory(path_); }
    ~ScratchFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_ =
        std::filesystem::temp_directory_path() / ("cube2048-" + store::random_id());
};

}  // namespace cube2048::platform
