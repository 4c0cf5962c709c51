#pragma once

#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>

#include "app/platform/scratch_folder.hpp"

namespace cube2048::test {

/// A scratch folder whose files a test can read and write by name.
class ScratchFolder : public platform::ScratchFolder {
public:
    std::filesystem::path operator/(const std::filesystem::path& name) const {
        return path() / name;
    }

    /// Empty if there is no such file.
    std::string read(const std::filesystem::path& name) const {
        std::ostringstream bytes;
        bytes << std::ifstream(path() / name, std::ios::binary).rdbuf();
        return bytes.str();
    }

    void write(const std::filesystem::path& name, std::string_view bytes) const {
        std::filesystem::create_directories((path() / name).parent_path());
        std::ofstream(path() / name, std::ios::binary) << bytes;
    }
};

}  // namespace cube2048::test
