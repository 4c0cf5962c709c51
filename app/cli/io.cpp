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

std::string read_standard_input(std::uint64_t most_bytes) {
    std::string bytes;
    for (std::string piece(std::size_t{64} << 10, '\0'); std::cin;) {
        std::cin.read(piece.data(), std::ssize(piece));
        bytes.append(piece, 0, std::cin.gcount());
        if (bytes.size() > most_bytes) {
            throw RecordError::too_large();
        }
    }
    return bytes;
}

}  // namespace cube2048::cli
