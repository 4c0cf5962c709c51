#include "app/cli/io.hpp"

#include <filesystem>
#include <iostream>

#include "app/platform/file.hpp"
#include "app/platform/player_files.hpp"
#include "cube2048/link.hpp"

namespace cube2048::cli {

Game read_game(const std::string& path) {
    const bool piped = path == "-";
    const std::filesystem::path file = platform::from_utf8(path);
    std::error_code no_such_file;
    const bool is_link = holds_link(path) && !std::filesystem::exists(file, no_such_file);
    try {
        if (piped || is_link) {
            return (piped ? read_pasted(std::cin) : read_pasted(path)).game;
        }
        return platform::read_record_file(file);
    } catch (const RecordError& error) {
        const std::string source = is_link ? "the link" : path;
        throw std::runtime_error((piped ? "standard input" : source) + ": " + error.what());
    }
}

}  // namespace cube2048::cli
