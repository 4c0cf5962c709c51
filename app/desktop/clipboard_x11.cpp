#include "app/desktop/clipboard_x11.hpp"

#include <X11/Xatom.h>
#include <X11/Xlib.h>
#include <X11/Xproto.h>
#include <poll.h>
#include <utf8.h>

#include <cstdio>
#include <iterator>
#include <memory>

#include "cube2048/msgid.hpp"

namespace cube2048::x11 {
namespace {

int note_error(Display* /*display*/, XErrorEvent* error) {
    if (error->request_code != X_ChangeProperty && error->request_code != X_SendEvent) {
        std::fprintf(stderr, "cube2048: X error %d in request %d\n", error->error_code,
                     error->request_code);
    }
    return 0;
}

std::string from_latin1(std::string_view text) {
    std::string converted;
    for (const char c : text) {
        utf8::unchecked::append(static_cast<unsigned char>(c), std::back_inserter(converted));
    }
    return converted;
}

/// Asks the clipboard's owner to put its text on a hidden window, as the ICCCM lays down.
class Transfer {
public:
    Transfer(const ClipboardLimits& limits, const TaskControl& task)
        : limits_(limits), task_(task) {
        if (!display_) {
            throw ClipboardError(msgid("The clipboard could not be read."));
        }
        window_ =
            XCreateSimpleWindow(display(), XDefaultRootWindow(display()), 0, 0, 1, 1, 0, 0, 0);
        XSelectInput(display(), window_, PropertyChangeMask);
        inbox_ = atom("CUBE2048_PASTE");
    }

    std::string read() {
        for (const Atom wanted : {atom("UTF8_STRING"), XA_STRING}) {
            XConvertSelection(display(), atom("CLIPBOARD"), wanted, inbox_, window_, CurrentTime);
            if (wait_for(SelectionNotify).xselection.property != None) {
                std::string text;
                // An owner may answer in another encoding than the one that was asked for.
                const Atom encoding = receive(text);
                return encoding == XA_STRING ? from_latin1(text) : std::move(text);
            }
        }
        return "";
    }

private:
    struct Closer {
        void operator()(Display* display) const { XCloseDisplay(display); }
        void operator()(unsigned char* data) const { XFree(data); }
    };

    Display* display() const { return display_.get(); }
    Atom atom(const char* name) const { return XInternAtom(display(), name, False); }

    /// Returns the text's encoding.
    Atom receive(std::string& text) {
        if (const Atom type = empty_inbox_onto(text); type != atom("INCR")) {
            return type;
        }
        // Large text comes in pieces, each once the inbox is empty. An empty piece is the last.
        for (;;) {
            const XPropertyEvent change = wait_for(PropertyNotify).xproperty;
            if (change.atom == inbox_ && change.state == PropertyNewValue) {
                const std::size_t before = text.size();
                const Atom type = empty_inbox_onto(text);
                if (type != None && text.size() == before) {
                    return type;
                }
            }
        }
    }

    /// Returns the type of what was there.
    Atom empty_inbox_onto(std::string& text) {
        const std::size_t room = limits_.bytes - text.size();
        Atom type = None;
        int item_bits = 0;
        unsigned long items = 0;
        unsigned long bytes_left = 0;
        unsigned char* data = nullptr;
        XGetWindowProperty(display(), window_, inbox_, 0, static_cast<long>(room / 4 + 1), True,
                           AnyPropertyType, &type, &item_bits, &items, &bytes_left, &data);
        const std::unique_ptr<unsigned char, Closer> owned(data);
        if (item_bits == 8) {
            if (items > room) {
                throw ClipboardError(msgid("The text on the clipboard is too large to be a game."));
            }
            text.append(reinterpret_cast<const char*>(data), items);
        }
        return type;
    }

    /// Events of other types are dropped.
    XEvent wait_for(int type) const {
        constexpr int milliseconds_between_looks = 20;
        const auto deadline = std::chrono::steady_clock::now() + limits_.patience;
        while (!task_.is_cancelled()) {
            if (XPending(display()) > 0) {
                XEvent event;
                XNextEvent(display(), &event);
                if (event.type == type) {
                    return event;
                }
            } else if (std::chrono::steady_clock::now() < deadline) {
                pollfd connection{.fd = XConnectionNumber(display()), .events = POLLIN};
                poll(&connection, 1, milliseconds_between_looks);
            } else {
                break;
            }
        }
        throw ClipboardError(msgid("The program that holds the clipboard does not answer."));
    }

    const ClipboardLimits& limits_;
    const TaskControl& task_;
    /// Closing it destroys the window too.
    std::unique_ptr<Display, Closer> display_{XOpenDisplay(nullptr)};
    ::Window window_ = None;
    Atom inbox_ = None;
};

}  // namespace

void survive_protocol_errors() { XSetErrorHandler(note_error); }

std::string read_clipboard(const ClipboardLimits& limits, const TaskControl& task) {
    return Transfer(limits, task).read();
}

}  // namespace cube2048::x11
