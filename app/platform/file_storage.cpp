#include "app/platform/file_storage.hpp"

#include <algorithm>

#include "app/platform/file.hpp"
#include "app/platform/platform.hpp"

namespace cube2048::platform {
namespace {

namespace fs = std::filesystem;

class FileClaim : public store::Storage::Claim {
public:
    explicit FileClaim(File lock) : lock_(std::move(lock)) {}

private:
    File lock_;
};

template <typename Operation>
auto as_storage(const Operation& operation) {
    try {
        return operation();
    } catch (const std::system_error& error) {
        throw store::StorageError(error.what());
    }
}

void require_success(const std::error_code& failure, const fs::path& path) {
    if (failure) {
        throw std::system_error(failure, to_utf8(path));
    }
}

/// Links are followed. One that can never be written through counts as itself.
fs::file_type type_at(const fs::path& path) {
    std::error_code failure;
    const fs::file_type type = fs::status(path, failure).type();
    if (failure == std::errc::too_many_symbolic_link_levels) {
        return fs::file_type::symlink;
    }
    if (type != fs::file_type::not_found) {
        require_success(failure, path);
        return type;
    }
    const bool leads_nowhere = fs::is_symlink(path, failure) &&
                               !fs::is_directory(follow_links(path).parent_path(), failure);
    return leads_nowhere ? fs::file_type::symlink : type;
}

/// One that has been made read-only can still be locked.
File open_lock(const fs::path& path) {
    try {
        return {path, File::Mode::CreateOrKeep};
    } catch (const std::system_error&) {
        if (std::error_code ignored; !fs::exists(path, ignored)) {
            throw;
        }
        return {path, File::Mode::Read};
    }
}

}  // namespace

FileStorage::FileStorage(const fs::path& folder) : folder_(folder.empty() ? "." : folder) {}

fs::path FileStorage::path_of(const std::string& name) const {
    return name.empty() ? folder_ : folder_ / from_utf8(name);
}

std::string FileStorage::location(const std::string& name) const { return to_utf8(path_of(name)); }

/// Everything is looked at before it is opened, since opening a pipe can wait for ever.
bool FileStorage::has(const std::string& name, fs::file_type wanted) const {
    const std::size_t slash = name.rfind('/');
    if (slash != std::string::npos && !has(name.substr(0, slash), fs::file_type::directory)) {
        return false;
    }
    const fs::file_type type = type_at(path_of(name));
    if (type != wanted && type != fs::file_type::not_found) {
        const char* kind = wanted == fs::file_type::directory ? "a folder" : "a plain file";
        throw store::StorageError(location(name) + ": this is not " + kind, name);
    }
    return type == wanted;
}

void FileStorage::make_folder_for(const std::string& name) const {
    if (!has(name, fs::file_type::regular)) {
        const fs::path folder = follow_links(path_of(name).parent_path());
        std::error_code failure;
        if (fs::create_directories(folder, failure)) {
            sync_folder_of(folder);
        }
        require_success(failure, folder);
    }
}

bool FileStorage::read(const std::string& name, const TakePiece& take) {
    return as_storage([&] {
        if (!has(name, fs::file_type::regular)) {
            return false;
        }
        File file(path_of(name), File::Mode::Read);
        for (auto piece = file.read_piece(); !piece.empty(); piece = file.read_piece()) {
            take(piece);
        }
        return true;
    });
}

std::optional<std::uint64_t> FileStorage::size(const std::string& name) {
    return as_storage([&]() -> std::optional<std::uint64_t> {
        if (!has(name, fs::file_type::regular)) {
            return std::nullopt;
        }
        return fs::file_size(path_of(name));
    });
}

std::uint64_t FileStorage::stamp(const std::string& name) {
    // An entry that cannot be asked has one stamp, and reading it then says why.
    std::error_code failure;
    const fs::path path = path_of(name);
    const auto written =
        static_cast<std::uint64_t>(fs::last_write_time(path, failure).time_since_epoch().count());
    return written + 1'000'003 * fs::file_size(path, failure);
}

std::vector<std::string> FileStorage::list(const std::string& folder) {
    return as_storage([&] {
        std::vector<std::string> names;
        if (has(folder, fs::file_type::directory)) {
            std::error_code failure;
            for (const auto& entry : fs::directory_iterator(path_of(folder), failure)) {
                names.push_back(to_utf8(entry.path().filename()));
            }
            require_success(failure, path_of(folder));
        }
        std::ranges::sort(names);
        return names;
    });
}

void FileStorage::replace(const std::string& name, std::string_view bytes, Flush flush) {
    as_storage([&] {
        make_folder_for(name);
        replace_file(path_of(name), bytes, flush == Flush::Now ? Sync::Now : Sync::Later);
    });
}

File FileStorage::open_to_update(const std::string& name) const {
    if (!has(name, fs::file_type::regular)) {
        require_success(std::make_error_code(std::errc::no_such_file_or_directory), path_of(name));
    }
    return {path_of(name), File::Mode::Update};
}

void FileStorage::append(const std::string& name, std::string_view line) {
    as_storage([&] { open_to_update(name).append_line(line.substr(1, line.size() - 2)); });
}

void FileStorage::flush(const std::string& name) {
    as_storage([&] { open_to_update(name).sync(); });
}

bool FileStorage::rename(const std::string& from, const std::string& to) {
    return as_storage([&] {
        std::error_code failure;
        if (fs::exists(fs::symlink_status(path_of(to), failure))) {
            return false;
        }
        make_folder_for(to);
        require_success(rename_native(path_of(from), path_of(to)), path_of(from));
        sync_folder_of(path_of(to));
        sync_folder_of(path_of(from));
        return true;
    });
}

bool FileStorage::remove(const std::string& name) {
    return as_storage([&] {
        std::error_code failure;
        const bool removed = fs::remove(path_of(name), failure);
        if (failure != std::errc::not_a_directory) {
            require_success(failure, path_of(name));
        }
        return removed;
    });
}

std::unique_ptr<store::Storage::Claim> FileStorage::claim(const std::string& name) {
    return as_storage([&]() -> std::unique_ptr<Claim> {
        // An entry itself gets replaced, so the lock needs a file that stays put.
        const std::string lock_name = name + ".lock";
        make_folder_for(lock_name);
        File lock = open_lock(path_of(lock_name));
        if (!lock.try_lock()) {
            return nullptr;
        }
        sweep_drafts(folder_);
        return std::make_unique<FileClaim>(std::move(lock));
    });
}

}  // namespace cube2048::platform
