// Preloaded into the game, this stands in for Linux's driver of one gamepad, so that GLFW's own
// code reads it. $CUBE2048_FAKE_INPUT is a folder that plays /dev/input, with a pipe for the pad.

#include <dirent.h>
#include <dlfcn.h>
#include <linux/fcntl.h>
#include <linux/input.h>
#include <sys/stat.h>

#include <cstdarg>
#include <cstdlib>
#include <cstring>
#include <string>

namespace {

constexpr std::string_view real_folder = "/dev/input";

template <typename Function>
Function* real(const char* name) {
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

std::string redirected(std::string_view path) {
    return path.starts_with(real_folder)
               ? std::getenv("CUBE2048_FAKE_INPUT") + std::string(path.substr(real_folder.size()))
               : std::string(path);
}

int open_redirected(const char* path, int flags, mode_t mode) {
    // With a writer of its own, an empty pipe reads as a pad at rest and not as one that has ended.
    const bool is_pad = std::string_view(path).starts_with(real_folder);
    return real<int(const char*, int, ...)>("open")(redirected(path).c_str(),
                                                    is_pad ? O_RDWR | O_NONBLOCK : flags, mode);
}

void set_bits(void* bits, int first, int count) {
    for (int bit = first; bit < first + count; ++bit) {
        static_cast<unsigned char*>(bits)[bit / 8] |= 1U << bit % 8;
    }
}

/// Ten buttons and two axes, from a maker that no table lists.
void describe_pad(unsigned long request, void* answer) {
    const auto asks = [&](unsigned long other) { return _IOC_NR(request) == _IOC_NR(other); };
    std::memset(answer, 0, _IOC_SIZE(request));
    if (asks(EVIOCGID)) {
        *static_cast<input_id*>(answer) = {BUS_USB, 0xfeed, 0x2048, 1};
    } else if (asks(EVIOCGNAME(0))) {
        std::memcpy(answer, "Pad {0} %s", 10);
    } else if (asks(EVIOCGBIT(0, 0))) {
        set_bits(answer, EV_KEY, 3);
    } else if (asks(EVIOCGBIT(EV_KEY, 0))) {
        set_bits(answer, BTN_GAMEPAD, 10);
    } else if (asks(EVIOCGBIT(EV_ABS, 0))) {
        set_bits(answer, ABS_X, 2);
    }
}

}  // namespace

extern "C" {

DIR* opendir(const char* path) {
    return real<DIR*(const char*)>("opendir")(redirected(path).c_str());
}

int inotify_add_watch(int watcher, const char* path, unsigned events) {
    return real<int(int, const char*, unsigned)>("inotify_add_watch")(
        watcher, redirected(path).c_str(), events);
}

int open(const char* path, int flags, ...) {
    std::va_list rest;
    va_start(rest, flags);
    const bool creates = (flags & (O_CREAT | __O_TMPFILE)) != 0;
    const mode_t mode = creates ? va_arg(rest, mode_t) : 0;
    va_end(rest);
    return open_redirected(path, flags, mode);
}

int ioctl(int file, unsigned long request, ...) {
    std::va_list rest;
    va_start(rest, request);
    void* answer = va_arg(rest, void*);
    va_end(rest);
    if (_IOC_TYPE(request) == _IOC_TYPE(EVIOCGID)) {
        describe_pad(request, answer);
        return 0;
    }
    return real<int(int, unsigned long, ...)>("ioctl")(file, request, answer);
}
}
