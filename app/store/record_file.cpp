#include "app/store/record_file.hpp"

#include "app/store/files.hpp"
#include "cube2048/msgid.hpp"

namespace cube2048::store {
namespace {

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

struct FileEnds {
    bool starts_clean = false;
    bool ends_line = false;
};

FileEnds feed_file(const fs::path& path, RecordReader& reader) {
    std::error_code no_size;
    if (fs::file_size(path, no_size) > max_record_bytes && !no_size) {
        throw RecordError::too_large();
    }
    try {
        File file(path, File::Mode::Read);
        std::string_view piece = file.read_piece();
        FileEnds ends{.starts_clean = piece.starts_with("cube2048: ")};
        for (; !piece.empty(); piece = file.read_piece()) {
            reader.feed(piece);
            ends.ends_line = piece.back() == '\n';
        }
        return ends;
    } catch (const std::system_error& error) {
        throw RecordError(0, "", cause_of(error.code()));
    }
}

}  // namespace

void Salvage::rename(const std::string& id) {
    Tags tags = game->tags();
    appendable = appendable && tags.id == id;
    tags.id = id;
    game->set_tags(std::move(tags));
}

Game read_record_file(const fs::path& path) {
    RecordReader reader;
    feed_file(path, reader);
    return reader.finish();
}

Salvage salvage_record_file(const fs::path& path) {
    RecordReader reader;
    Salvage found;
    try {
        const FileEnds ends = feed_file(path, reader);
        found.game = reader.salvage();
        if (found.game && found.game->tags().id.empty()) {
            // The game gives its saves an id, so a person put this record here.
            found.game = read_record_file(path);
        } else if (found.game && ends.ends_line) {
            found.appendable = ends.starts_clean;
        } else {
            found.damage = RecordError(0, "", msgid("the file ends too early"));
        }
    } catch (const RecordError& error) {
        found.damage = error;
        if (!found.game) {
            found.game = reader.salvage();
        }
    }
    return found;
}

}  // namespace cube2048::store
