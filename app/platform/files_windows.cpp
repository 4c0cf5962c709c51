// Windows lets an open file stand in the way of renaming, and its C library hides the cure.
#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <bit>
#include <cerrno>
#include <cstring>
#include <string_view>

#include "app/platform/platform.hpp"

namespace cube2048::platform {
namespace {

namespace fs = std::filesystem;

constexpr DWORD share_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

HANDLE handle_of(std::FILE* file) { return std::bit_cast<HANDLE>(_get_osfhandle(_fileno(file))); }

/// The error as POSIX would give it for this path.
int errno_of(DWORD error, const fs::path& path) {
    if (std::error_code unknown; error == ERROR_ACCESS_DENIED && fs::is_directory(path, unknown)) {
        return EISDIR;
    }
    switch (error) {
        case ERROR_FILE_NOT_FOUND:
        case ERROR_PATH_NOT_FOUND:
        case ERROR_INVALID_NAME: return ENOENT;
        case ERROR_FILE_EXISTS:
        case ERROR_ALREADY_EXISTS: return EEXIST;
        case ERROR_ACCESS_DENIED:
        case ERROR_SHARING_VIOLATION: return EACCES;
        case ERROR_DISK_FULL: return ENOSPC;
        case ERROR_WRITE_PROTECT: return EROFS;
        default: return EIO;
    }
}

/// Repeats a call for a second while the file is busy. Virus scanners, the search indexer and
/// backup tools all open a file for a moment once it has been written.
template <typename Call, typename IsBusy>
DWORD patiently(const Call& call, const IsBusy& is_busy) {
    for (DWORD pause_ms = 1;; pause_ms *= 2) {
        const DWORD error = call() ? ERROR_SUCCESS : GetLastError();
        if (!is_busy(error) || pause_ms > 512) {
            return error;
        }
        Sleep(pause_ms);
    }
}

/// Unlike MoveFileEx this replaces a file that is open, but only NTFS and ReFS offer it.
bool rename_as_posix(const fs::path& from, const fs::path& to) {
    // MinGW's headers lack these names.
    constexpr auto file_rename_info_ex = static_cast<FILE_INFO_BY_HANDLE_CLASS>(22);
    constexpr DWORD replace_as_posix_even_if_read_only = 0x43;

    HANDLE file = CreateFileW(from.c_str(), DELETE, share_all, nullptr, OPEN_EXISTING,
                              FILE_FLAG_BACKUP_SEMANTICS | FILE_FLAG_OPEN_REPARSE_POINT, nullptr);
    if (file == INVALID_HANDLE_VALUE) {
        return false;
    }
    std::error_code ignored;
    const std::wstring name = fs::absolute(to, ignored).native();
    const auto name_bytes = static_cast<DWORD>(name.size() * sizeof(wchar_t));
    std::vector<char> request(sizeof(FILE_RENAME_INFO) + name_bytes);
    std::memcpy(request.data(), &replace_as_posix_even_if_read_only, sizeof(DWORD));
    std::memcpy(&request[offsetof(FILE_RENAME_INFO, FileNameLength)], &name_bytes, sizeof(DWORD));
    std::memcpy(&request[offsetof(FILE_RENAME_INFO, FileName)], name.data(), name_bytes);
    const BOOL renamed = SetFileInformationByHandle(file, file_rename_info_ex, request.data(),
                                                    static_cast<DWORD>(request.size()));
    CloseHandle(file);
    return renamed != 0;
}

}  // namespace

std::FILE* open_native(const fs::path& path, const char* mode) {
    const std::string_view letters = mode;
    const bool writes = letters != "rb";
    const bool must_be_new = letters == "wbx";
    const bool appends = letters == "ab";
    HANDLE file = INVALID_HANDLE_VALUE;
    const auto open = [&] {
        const DWORD creation = must_be_new ? CREATE_NEW : appends ? OPEN_ALWAYS : OPEN_EXISTING;
        file = CreateFileW(path.c_str(), GENERIC_READ | (writes ? GENERIC_WRITE : 0), share_all,
                           nullptr, creation, FILE_ATTRIBUTE_NORMAL, nullptr);
        return file != INVALID_HANDLE_VALUE;
    };
    if (const DWORD error = patiently(open, [](DWORD e) { return e == ERROR_SHARING_VIOLATION; })) {
        const int cause = errno_of(error, path);
        errno = must_be_new && cause == EISDIR ? EEXIST : cause;
        return nullptr;
    }
    const int number = _open_osfhandle(reinterpret_cast<intptr_t>(file), appends ? _O_APPEND : 0);
    if (number == -1) {
        CloseHandle(file);
        return nullptr;
    }
    std::FILE* stream = _fdopen(number, must_be_new ? "wb" : mode);
    if (stream == nullptr) {
        _close(number);
    }
    return stream;
}

std::error_code rename_native(const fs::path& from, const fs::path& to) {
    const DWORD error = patiently(
        [&] {
            return rename_as_posix(from, to) ||
                   MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING) != 0;
        },
        [](DWORD e) { return e == ERROR_SHARING_VIOLATION || e == ERROR_ACCESS_DENIED; });
    return {error == ERROR_SUCCESS ? 0 : errno_of(error, to), std::generic_category()};
}

bool try_lock_native(std::FILE* file) {
    OVERLAPPED from_start{};
    return LockFileEx(handle_of(file), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0,
                      &from_start) != 0 ||
           GetLastError() != ERROR_LOCK_VIOLATION;
}

bool sync_native(std::FILE* file) {
    errno = EIO;
    return FlushFileBuffers(handle_of(file)) != 0;
}

}  // namespace cube2048::platform
