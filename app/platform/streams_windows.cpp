#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cerrno>

#include "app/platform/file.hpp"
#include "app/platform/streams.hpp"
#include "app/platform/terminal.hpp"

namespace cube2048::platform {
namespace {

HANDLE stream_handle(std::FILE* stream) {
    return GetStdHandle(stream == stdin    ? STD_INPUT_HANDLE
                        : stream == stdout ? STD_OUTPUT_HANDLE
                                           : STD_ERROR_HANDLE);
}

bool leads_somewhere(std::FILE* stream) {
    return GetFileType(stream_handle(stream)) != FILE_TYPE_UNKNOWN;
}

std::wstring to_wide(const std::string& text) { return from_utf8(text).native(); }

}  // namespace

void guard_standard_streams() {
    if (!leads_somewhere(stdout) || !leads_somewhere(stderr)) {
        AttachConsole(ATTACH_PARENT_PROCESS);
    }
    for (std::FILE* stream : {stdin, stdout, stderr}) {
        // Text mode would end a UTF-16 record at any byte 26. At a console that is Ctrl+Z.
        if (!is_terminal(stream) && _fileno(stream) >= 0) {
            _setmode(_fileno(stream), _O_BINARY);
        }
    }
}

bool is_terminal(std::FILE* stream) {
    DWORD mode = 0;
    return GetConsoleMode(stream_handle(stream), &mode) != 0;
}

bool write_stream(std::FILE* stream, const std::string& text) {
    if (!is_terminal(stream)) {
        return std::fwrite(text.data(), 1, text.size(), stream) == text.size() &&
               std::fflush(stream) == 0;
    }
    // A console would read bytes in its own code page.
    const std::wstring wide = to_wide(text);
    DWORD written = 0;
    errno = EIO;
    return WriteConsoleW(stream_handle(stream), wide.data(), static_cast<DWORD>(wide.size()),
                         &written, nullptr) != 0;
}

void report_fatal_error(std::string_view line) {
    if (leads_somewhere(stderr)) {
        print_error(line);
    } else {
        MessageBoxW(nullptr, to_wide(printable(line)).c_str(), L"Cube 2048", MB_ICONERROR);
    }
}

}  // namespace cube2048::platform
