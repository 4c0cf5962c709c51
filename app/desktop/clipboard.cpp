#include "app/desktop/clipboard.hpp"

#include <GLFW/glfw3.h>

#include "app/desktop/clipboard_x11.hpp"
#include "app/desktop/native.hpp"

namespace cube2048 {

Task<std::string> Clipboard::read() {
    if constexpr (x11::is_built) {
        if (native::x11_display() != nullptr) {
            // GLFW's own read would block this thread for as long as the text's owner dawdles.
            x11::survive_protocol_errors();
            return tasks_.start([limits = limits_](TaskControl& task) {
                return x11::read_clipboard(limits, task);
            });
        }
    }
    return Task<std::string>::now([] {
        const char* text = glfwGetClipboardString(nullptr);
        return std::string(text == nullptr ? "" : text);
    });
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): it needs GLFW running too
bool Clipboard::write(const std::string& text) {
    if (text.size() > max_write_bytes) {
        return false;
    }
    if constexpr (x11::is_built) {
        x11::survive_protocol_errors();
    }
    glfwSetClipboardString(nullptr, text.c_str());
    return true;
}

}  // namespace cube2048
