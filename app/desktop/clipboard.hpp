#pragma once

#include <chrono>
#include <cstddef>
#include <stdexcept>
#include <string>

#include "app/tasks/tasks.hpp"
#include "cube2048/record.hpp"

namespace cube2048 {

/// `what()` is a sentence for the player, and a key of the translation catalogues.
class ClipboardError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// When a read gives up.
struct ClipboardLimits {
    /// How long the program that holds the text may stay silent.
    std::chrono::milliseconds patience{5000};
    std::size_t bytes = max_record_bytes;
};

/// The desktop's clipboard. Use it on the main thread, while GLFW runs.
class Clipboard {
public:
    /// GLFW hands text over in one X request, which holds just under 16 MiB.
    static constexpr std::size_t max_write_bytes = std::size_t{15} << 20;

    explicit Clipboard(Executor& tasks, ClipboardLimits limits = {})
        : tasks_(tasks), limits_(limits) {}

    /// Returns at once. The text is empty if there is none, and taking it may throw ClipboardError.
    /// Text that this program copied comes only while GLFW's events are handled.
    Task<std::string> read();
    /// False if the text is too large to hand over, and the clipboard is then left as it was.
    [[nodiscard]] bool write(const std::string& text);

private:
    Executor& tasks_;
    ClipboardLimits limits_;
};

}  // namespace cube2048
