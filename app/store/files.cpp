#include "app/store/files.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <functional>

#include "app/platform/platform.hpp"
#include "app/store/random.hpp"

namespace cube2048::store {
namespace {

constexpr std::array fopen_modes{"rb", "r+b", "wbx", "ab"};

/// Makes a new file and has `fill` write it. If that fails, no file is left.
void create_file(const fs::path& path, const std::function<void(File&)>& fill) {
    bool created = false;
    try {
        File file(path, File::Mode::CreateNew);
        created = true;
        fill(file);
    } catch (const std::system_error&) {
        if (std::error_code ignored; created) {
            fs::remove(path, ignored);
        }
        throw;
    }
}

fs::path create_numbered_file(const fs::path& wanted, const std::function<void(File&)>& fill) {
    fs::path path = wanted;
    for (int number = 2;; ++number) {
        try {
            create_file(path, fill);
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

void rename_or_remove(const fs::path& from, const fs::path& to, const fs::path& leftover) {
    std::error_code failure;
    fs::rename(from, to, failure);
    if (std::error_code ignored; failure) {
        fs::remove(leftover, ignored);
        throw std::system_error(failure, to_utf8(to));
    }
}

}  // namespace

File::File(const fs::path& path, Mode mode)
    : path_(path), file_(platform::open_native(path, fopen_modes[static_cast<std::size_t>(mode)])) {
    check(file_ != nullptr && std::setvbuf(file_.get(), nullptr, _IONBF, 0) == 0);
    if (mode != Mode::Read) {
        platform::survive_file_size_limit();
    }
}

std::string_view File::read_piece() {
    piece_.resize(std::size_t{32} << 10);
    const std::size_t size = std::fread(piece_.data(), 1, piece_.size(), file_.get());
    check(std::ferror(file_.get()) == 0);
    return {piece_.data(), size};
}

void File::write(std::string_view bytes) {
    check(std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) == bytes.size());
}

void File::append_line(std::string_view line) {
    // The line goes down as a comment. One byte, which cannot tear, then makes it count.
    check(std::fseek(file_.get(), 0, SEEK_END) == 0);
    const long start = std::ftell(file_.get());
    check(start >= 0);
    try {
        write('#' + std::string(line) + '\n');
        check(std::fseek(file_.get(), start, SEEK_SET) == 0);
        write(" ");
    } catch (const std::system_error&) {
        std::error_code ignored;
        fs::resize_file(path_, start, ignored);
        throw;
    }
}

void File::sync() { check(platform::sync_native(file_.get())); }

bool File::try_lock() { return platform::try_lock_native(file_.get()); }

void File::check(bool succeeded) const {
    if (!succeeded) {
        const int cause = errno;
        throw std::system_error(cause, std::generic_category(), to_utf8(path_));
    }
}

fs::path from_utf8(const std::string& text) { return std::u8string(text.begin(), text.end()); }

std::string to_utf8(const fs::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::string read_file(const fs::path& path, std::size_t max_bytes) {
    File file(path, File::Mode::Read);
    std::string bytes;
    for (auto piece = file.read_piece(); !piece.empty(); piece = file.read_piece()) {
        bytes += piece;
        if (bytes.size() > max_bytes) {
            throw std::system_error(std::make_error_code(std::errc::file_too_large), to_utf8(path));
        }
    }
    return bytes;
}

void replace_file(const fs::path& path, std::string_view bytes, Sync sync) {
    make_folder(path.parent_path());
    fs::path draft = path;
    draft += "." + random_id() + ".tmp";
    create_file(draft, [&](File& file) {
        file.write(bytes);
        if (sync == Sync::Now) {
            file.sync();
        }
    });
    rename_or_remove(draft, path, draft);
}

fs::path write_new_file(const fs::path& wanted, std::string_view bytes) {
    return create_numbered_file(wanted, [&](File& file) {
        file.write(bytes);
        file.sync();
    });
}

void make_folder(const fs::path& folder) {
    std::error_code failure;
    if (fs::create_directories(folder, failure); failure) {
        throw std::system_error(failure, to_utf8(folder));
    }
}

fs::path damaged_folder(const fs::path& data_folder) { return data_folder / "damaged"; }

void move_aside(const fs::path& path, const fs::path& data_folder) {
    make_folder(damaged_folder(data_folder));
    // An empty file reserves the name against another window.
    const fs::path kept = write_new_file(damaged_folder(data_folder) / path.filename(), "");
    rename_or_remove(path, kept, kept);
}

void copy_aside(const fs::path& path, const fs::path& data_folder) {
    make_folder(damaged_folder(data_folder));
    create_numbered_file(damaged_folder(data_folder) / path.filename(), [&](File& copy) {
        File original(path, File::Mode::Read);
        for (auto piece = original.read_piece(); !piece.empty(); piece = original.read_piece()) {
            copy.write(piece);
        }
        copy.sync();
    });
}

std::vector<fs::path> files_in(const fs::path& folder, std::string_view extension) {
    std::vector<fs::path> files;
    std::error_code failure;
    for (fs::directory_iterator entry(folder, failure), end; !failure && entry != end;
         entry.increment(failure)) {
        if (entry->path().extension() == extension) {
            files.push_back(entry->path());
        }
    }
    std::ranges::sort(files);
    return files;
}

}  // namespace cube2048::store
