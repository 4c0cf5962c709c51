#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

/// Careful file operations. They throw std::system_error, whose `what()` names the file.
namespace cube2048::platform {

/// Text becomes a path, and a path text, only through these two. On Windows a path made straight
/// from a std::string reads it in another encoding.
std::string to_utf8(const std::filesystem::path& path);
std::filesystem::path from_utf8(const std::string& text);

/// An open file with no buffer: what is written has reached the operating system.
class File {
public:
    enum class Mode : std::uint8_t { Read, Update, CreateNew, CreateOrKeep };

    File(const std::filesystem::path& path, Mode mode);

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

    std::filesystem::path path_;
    std::unique_ptr<std::FILE, Closer> file_;
    std::string piece_;
};

/// Whether a write waits until a power cut can no longer undo it.
enum class Sync : std::uint8_t { Now, Later };

/// Makes a file that does not exist yet. If that fails, no file is left.
void create_file(const std::filesystem::path& path, std::string_view bytes, Sync sync);

/// Readers see the old bytes or the new ones, whenever the program stops.
/// A symbolic link stays, and the file that it leads to is replaced.
void replace_file(const std::filesystem::path& path, std::string_view bytes, Sync sync);

/// Deletes the half-made files that killed programs have left in a folder and in those just below.
void sweep_drafts(const std::filesystem::path& folder);

/// Where a chain of symbolic links ends, whether or not anything is there.
std::filesystem::path follow_links(std::filesystem::path path);

/// Makes the names in the folder that holds `path` safe from a power cut, where the system can.
void sync_folder_of(const std::filesystem::path& path);

}  // namespace cube2048::platform
