#include "app/platform/player_files.hpp"

#include <functional>
#include <optional>

#include "cube2048/link.hpp"
#include "cube2048/msgid.hpp"

namespace cube2048::platform {
namespace {

namespace fs = std::filesystem;

const char* cause_of(const std::error_code& code) {
    if (code == std::errc::no_such_file_or_directory) {
        return msgid("there is no such file");
    }
    if (code == std::errc::is_a_directory) {
        return msgid("this is a folder, not a record");
    }
    if (code == std::errc::permission_denied) {
        return msgid("permission to read this file is denied");
    }
    return msgid("the record could not be read to its end");
}

void read_pieces(const fs::path& path, Pipes pipes,
                 const std::function<void(std::string_view)>& take) {
    std::error_code unknown;
    if (pipes == Pipes::Refuse && fs::is_other(path, unknown)) {
        throw RecordError(0, "", msgid("this is a pipe or a device, not a file"));
    }
    if (fs::file_size(path, unknown) > max_record_bytes && !unknown) {
        throw RecordError::too_large();
    }
    try {
        File file(path, File::Mode::Read);
        for (auto piece = file.read_piece(); !piece.empty(); piece = file.read_piece()) {
            take(piece);
        }
    } catch (const std::system_error& error) {
        throw RecordError(0, "", cause_of(error.code()));
    }
}

}  // namespace

std::string read_player_file(const fs::path& path, Pipes pipes) {
    std::string bytes;
    read_pieces(path, pipes, [&](std::string_view piece) {
        if (bytes.size() + piece.size() > max_record_bytes) {
            throw RecordError::too_large();
        }
        bytes += piece;
    });
    return bytes;
}

Game read_record_file(const fs::path& path, Pipes pipes) {
    // Only a text this short can be a link. A longer one is read as it comes.
    constexpr std::size_t longest_with_link = 3 * max_link_bytes;
    std::string start;
    std::optional<RecordReader> reader;
    read_pieces(path, pipes, [&](std::string_view piece) {
        if (!reader && start.size() + piece.size() > longest_with_link) {
            reader.emplace().feed(start);
        }
        reader ? reader->feed(piece) : void(start += piece);
    });
    return reader ? reader->finish() : read_pasted(start).game;
}

fs::path write_new_file(const fs::path& wanted, std::string_view bytes) {
    fs::path path = wanted;
    for (int number = 2;; ++number) {
        try {
            create_file(path, bytes, Sync::Now);
            sync_folder_of(path);
            return path;
        } catch (const std::system_error& error) {
            if (error.code() != std::errc::file_exists) {
                throw;
            }
        }
        path = wanted.parent_path() / wanted.stem();
        path += " (" + std::to_string(number) + ")";
        path += wanted.extension();
    }
}

}  // namespace cube2048::platform
