#include "app/platform/file.hpp"

#include <array>
#include <cerrno>
#include <chrono>

#include "app/platform/platform.hpp"
#include "app/store/random.hpp"

namespace cube2048::platform {
namespace {

namespace fs = std::filesystem;

constexpr const char* draft_extension = ".tmp";
constexpr std::array fopen_modes{"rb", "r+b", "wbx", "ab"};

}  // namespace

File::File(const fs::path& path, Mode mode)
    : path_(path), file_(open_native(path, fopen_modes[static_cast<std::size_t>(mode)])) {
    check(file_ != nullptr && std::setvbuf(file_.get(), nullptr, _IONBF, 0) == 0);
    if (mode != Mode::Read) {
        survive_file_size_limit();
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

void File::sync() { check(sync_native(file_.get())); }

bool File::try_lock() { return try_lock_native(file_.get()); }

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

void create_file(const fs::path& path, std::string_view bytes, Sync sync) {
    bool created = false;
    try {
        File file(path, File::Mode::CreateNew);
        created = true;
        file.write(bytes);
        if (sync == Sync::Now) {
            file.sync();
        }
    } catch (const std::system_error&) {
        if (std::error_code ignored; created) {
            fs::remove(path, ignored);
        }
        throw;
    }
}

void replace_file(const fs::path& path, std::string_view bytes, Sync sync) {
    const fs::path target = follow_links(path);
    const fs::path draft = target.parent_path() / (store::random_id() + draft_extension);
    std::error_code failure;
    try {
        create_file(draft, bytes, sync);
        failure = rename_native(draft, target);
    } catch (const std::system_error& error) {
        failure = error.code();
    }
    if (std::error_code ignored; failure) {
        fs::remove(draft, ignored);
        throw std::system_error(failure, to_utf8(path));
    }
    if (sync == Sync::Now) {
        sync_folder_of(target);
    }
}

void sweep_drafts(const fs::path& folder) {
    // A newer one may be another window's, which is about to rename it.
    const auto long_ago = fs::file_time_type::clock::now() - std::chrono::hours(1);
    std::error_code failure;
    for (fs::recursive_directory_iterator entry(folder, failure), end; !failure && entry != end;
         entry.increment(failure)) {
        if (entry.depth() > 0) {
            entry.disable_recursion_pending();
        }
        const fs::path& path = entry->path();
        std::error_code unknown;
        if (path.extension() == draft_extension && store::is_safe_id(to_utf8(path.stem())) &&
            entry->last_write_time(unknown) < long_ago && !unknown) {
            fs::remove(path, unknown);
        }
    }
}

fs::path follow_links(fs::path path) {
    constexpr int most_links = 40;
    std::error_code ignored;
    for (int links = 0; fs::is_symlink(path, ignored); ++links) {
        if (links == most_links) {
            throw std::system_error(std::make_error_code(std::errc::too_many_symbolic_link_levels),
                                    to_utf8(path));
        }
        path = path.parent_path() / fs::read_symlink(path);
    }
    return path;
}

void sync_folder_of(const fs::path& path) {
    // Windows cannot open a folder this way, and keeps its names safe by itself.
    if (std::FILE* folder = open_native(path.has_parent_path() ? path.parent_path() : ".", "rb")) {
        sync_native(folder);
        std::fclose(folder);
    }
}

}  // namespace cube2048::platform
