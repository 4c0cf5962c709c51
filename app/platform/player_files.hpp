#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "app/platform/file.hpp"
#include "cube2048/record.hpp"

/// Files that the player names, outside the data folder.
namespace cube2048::platform {

/// Whether a pipe or a device will do for a file. Reading one can wait for ever, which suits a
/// command line and not a window.
enum class Pipes : std::uint8_t { Refuse, Read };

/// Both throw RecordError, with line 0 if the file itself is at fault, or is over 256 MiB.
std::string read_player_file(const std::filesystem::path& path, Pipes pipes = Pipes::Refuse);
Game read_record_file(const std::filesystem::path& path, Pipes pipes = Pipes::Read);

/// Writes to `wanted`, or to "name (2).ext" and so on if that exists, and returns the path used.
/// Throws std::system_error, whose `what()` names the file, and then leaves no file.
std::filesystem::path write_new_file(const std::filesystem::path& wanted, std::string_view bytes);

}  // namespace cube2048::platform
