#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

/// Careful file operations. They throw std::system_error, whose `what()` names the file.
namespace cube2048::store {

namespace fs = std::filesystem;

/// An open file with no buffer: what is written has reached the operating system.
class File {
public:
    enum class Mode : std::uint8_t { Read, Update, CreateNew, CreateOrKeep };

    File(const fs::path& path, Mode mode);

    /// The next bytes, which last until the next call. Empty at the end.
    std::string_view read_piece();
    void write(std::string_view bytes);
    /// Adds a line to a record so that no reader, crash or full disk ever sees a part of it.
    void append_line(std::string_view line);
    void sync();
    /// False if another holder has the lock, which otherwise lasts as long as this object.
    bool try_lock();

private:
    struct Closer {
        void operator()(std::FILE* file) const { std::fclose(file); }
    };

    void check(bool succeeded) const;

    fs::path path_;
    std::unique_ptr<std::FILE, Closer> file_;
    std::string piece_;
};

/// A path as UTF-8, for showing.
std::string to_utf8(const fs::path& path);
fs::path from_utf8(const std::string& text);

std::string read_file(const fs::path& path, std::size_t max_bytes);

enum class Sync : std::uint8_t { Now, Later };

/// Readers see the old bytes or the new ones, whenever the program stops. Makes the folder.
void replace_file(const fs::path& path, std::string_view bytes, Sync sync);

/// Writes to `wanted`, or to "name (2).ext" and so on if that exists. Returns the path used.
fs::path write_new_file(const fs::path& wanted, std::string_view bytes);

void make_folder(const fs::path& folder);

/// Where damaged files are kept. Nothing there is ever overwritten.
fs::path damaged_folder(const fs::path& data_folder);
void copy_aside(const fs::path& path, const fs::path& data_folder);
void move_aside(const fs::path& path, const fs::path& data_folder);

/// The files with this extension, sorted. A missing folder has none.
std::vector<fs::path> files_in(const fs::path& folder, std::string_view extension);

}  // namespace cube2048::store
