#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/store/data_folder.hpp"

namespace cube2048::store {

/// The sole right to write one game in progress. The first window gets `current.cube2048`, the
/// next `current-2.cube2048`, and so on. Its functions throw StorageError.
class WindowSave {
public:
    static constexpr const char* first_name = "current.cube2048";

    /// The first that no running window holds.
    static WindowSave claim_free(DataFolder& folder);
    /// Nothing if a running window holds it.
    static std::optional<WindowSave> claim(DataFolder& folder, const std::string& name);
    /// The names of those that hold a game, whether or not their windows are open.
    static std::vector<std::string> names(DataFolder& folder);

    const std::string& name() const { return name_; }

private:
    WindowSave(std::string name, std::unique_ptr<Storage::Claim> claim)
        : name_(std::move(name)), claim_(std::move(claim)) {}

    std::string name_;
    std::unique_ptr<Storage::Claim> claim_;
};

}  // namespace cube2048::store
