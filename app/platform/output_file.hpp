#pragma once

#include <filesystem>
#include <string_view>

namespace cube2048::platform {

/// Writes a file that a command-line flag names: whole, or else not at all, with any old one kept.
/// A pipe or a device is written to, and never replaced. Throws std::system_error.
void write_output_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace cube2048::platform
