#pragma once

#include <cstdint>
#include <filesystem>
#include <glm/vec2.hpp>
#include <optional>
#include <string>
#include <variant>

namespace cube2048 {

/// What the command line asks for.
struct Launch {
    std::optional<std::filesystem::path> file;
    std::optional<std::uint64_t> seed;
    std::optional<glm::ivec2> size;
    std::optional<std::filesystem::path> data_folder;
    std::optional<std::filesystem::path> screenshot;
    std::optional<std::string> theme;
    bool bench = false;
};

/// The help, the version or a complaint has been printed, and the program should end so.
struct ExitCode {
    int value = 0;
};

std::variant<Launch, ExitCode> parse_arguments(int argc, char** argv);

}  // namespace cube2048
