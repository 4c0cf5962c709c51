#pragma once

#include <string>

#include "app/play/input/gamepad.hpp"
#include "app/shell/application.hpp"
#include "app/web/browser_host.hpp"

namespace cube2048::web {

/// Turns what the page's listeners pass on into the game's events. `Input` in page/types.d.ts is
/// this class as JavaScript sees it.
class PageInput {
public:
    PageInput(Application& application, BrowserHost& host)
        : application_(application), host_(host) {}

    /// False if the game has no use for the key, which the browser may then act on.
    bool key(const std::string& code, const std::string& press, const Js& modifiers);
    void legend(const std::string& code, const std::string& text);
    void character(unsigned code_point) { application_.post(TextEvent{code_point}); }

    void pointer(float x, float y, double time) { application_.post(PointerEvent{{x, y}, time}); }
    void button(bool right, bool down, double time) {
        application_.post(ButtonEvent{right ? Button::Right : Button::Left, down, time});
    }
    void wheel(float steps) { application_.post(WheelEvent{steps}); }
    void touch(int id, const std::string& phase, float x, float y, double time);

    /// All pads act as one. True if anything was pressed or released.
    bool gamepads(const Js& pads, double time);
    void blur() { application_.post(FocusLost{}); }
    void file(const std::string& name) { application_.post(FileDropped{name}); }

private:
    Application& application_;
    BrowserHost& host_;
    Gamepad gamepad_;
};

}  // namespace cube2048::web
