#include <fcntl.h>
#include <unistd.h>

#include <csignal>

#include "app/platform/streams.hpp"
#include "app/platform/terminal.hpp"

namespace cube2048::platform {

void guard_standard_streams() {
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(stream, F_GETFD) == -1) {
            // This takes the lowest free number. Opened the wrong way round, it fails on use.
            open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
        }
    }
    std::signal(SIGXFSZ, SIG_IGN);
}

bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

bool write_stream(std::FILE* stream, const std::string& text) {
    return std::fwrite(text.data(), 1, text.size(), stream) == text.size() &&
           std::fflush(stream) == 0;
}

void report_fatal_error(std::string_view line) { print_error(line); }

}  // namespace cube2048::platform
