#define NOMINMAX
#include <io.h>
#include <shlobj.h>
#include <windows.h>
// This needs windows.h first.
#include <psapi.h>

#include <array>
#include <cstring>

#include "app/platform/platform.hpp"

namespace cube2048::platform {
namespace {

namespace fs = std::filesystem;

fs::path known_folder(REFKNOWNFOLDERID id) {
    PWSTR name = nullptr;
    fs::path folder = SUCCEEDED(SHGetKnownFolderPath(id, 0, nullptr, &name)) ? name : L".";
    CoTaskMemFree(name);
    return folder;
}

HANDLE handle_of(std::FILE* file) {
    return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(file)));
}

}  // namespace

fs::path default_data_folder() { return known_folder(FOLDERID_RoamingAppData) / "Cube 2048"; }

fs::path home_folder() { return known_folder(FOLDERID_Profile); }

fs::path documents_folder() { return known_folder(FOLDERID_Documents); }

fs::path executable_folder() {
    std::wstring program(32768, L'\0');
    program.resize(GetModuleFileNameW(nullptr, program.data(), static_cast<DWORD>(program.size())));
    return fs::path(program).parent_path();
}

std::vector<std::string> preferred_languages() {
    std::array<char, 9> code{};
    if (GetLocaleInfoA(MAKELCID(GetUserDefaultUILanguage(), SORT_DEFAULT), LOCALE_SISO639LANGNAME,
                       code.data(), static_cast<int>(code.size())) == 0) {
        return {};
    }
    return {code.data()};
}

std::FILE* open_native(const fs::path& path, const char* mode) {
    return _wfopen(path.c_str(), (std::wstring(mode, mode + std::strlen(mode)) + L'N').c_str());
}

bool try_lock_native(std::FILE* file) {
    OVERLAPPED from_start{};
    return LockFileEx(handle_of(file), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0,
                      &from_start) != 0 ||
           GetLastError() != ERROR_LOCK_VIOLATION;
}

bool sync_native(std::FILE* file) { return FlushFileBuffers(handle_of(file)) != 0; }

// Windows has no such limit.
void survive_file_size_limit() {}

// Its sound drivers print nothing.
void quieten_sound_libraries() {}

// Keys reach the window whatever the input method.
void bypass_input_method() {}

std::size_t peak_memory_bytes() {
    PROCESS_MEMORY_COUNTERS counters{};
    GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
    return counters.PeakWorkingSetSize;
}

}  // namespace cube2048::platform
