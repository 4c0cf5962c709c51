#pragma once

#include <filesystem>

#include "app/cli/command.hpp"
#include "app/platform/file.hpp"
#include "app/platform/platform.hpp"

namespace cube2048::cli {

/// `--data-dir`, for the commands that work on what the game has stored.
class DataFolderFlag {
public:
    void declare(Arguments& arguments) {
        arguments.text(
            "--data-dir", "DIR",
            [this](const std::string& path) { folder_ = platform::from_utf8(path); },
            "The game's data folder, if it is not the usual one");
    }

    const std::filesystem::path& folder() const { return folder_; }

private:
    std::filesystem::path folder_ = platform::default_data_folder();
};

}  // namespace cube2048::cli
