#include "app/desktop/pad_mapper.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <cstdlib>

#include "app/desktop/pad_mappings.hpp"
#include "app/platform/player_files.hpp"
#include "app/wording/phrases.hpp"

namespace cube2048 {
namespace {

/// GLFW also lists touchpads and pedals, which have fewer.
constexpr std::size_t least_buttons = 8;

std::vector<unsigned char> buttons_of(int joystick) {
    int count = 0;
    const unsigned char* first = glfwGetJoystickButtons(joystick, &count);
    return {first, first + count};
}

}  // namespace

Task<std::string> PadMapper::search_for(const std::string& guid) {
    // The file is read for each pad, so a player can add a line and plug the pad in again.
    return tasks_.start([guid, file = file_](TaskControl&) {
        std::error_code unknown;
        return exists(file, unknown) ? mappings_for(guid, platform::read_player_file(file)) : "";
    });
}

void PadMapper::finish_search(int joystick, const Translator& tr,
                              std::vector<std::string>& notices) {
    Slot& slot = slots_[joystick];
    std::string mappings;
    try {
        mappings = *slot.search.take();
    } catch (...) {
        notices.push_back(tr("This file could not be opened.") + "\n" + platform::to_utf8(file_) +
                          "\n" + fault_text(tr, std::current_exception()));
    }
    // The last mapping wins, and this one is how Steam describes the pad that it has set up.
    if (const char* given = std::getenv("SDL_GAMECONTROLLERCONFIG")) {
        mappings += mappings_for(slot.guid, given);
    }
    glfwUpdateGamepadMappings(mappings.c_str());
    if (std::vector<unsigned char> buttons = buttons_of(joystick);
        buttons.size() >= least_buttons && glfwJoystickIsGamepad(joystick) == GLFW_FALSE) {
        slot.buttons = std::move(buttons);
    }
}

std::vector<std::string> PadMapper::advance(const Translator& tr) {
    static_assert(std::tuple_size_v<decltype(slots_)> == GLFW_JOYSTICK_LAST + 1);
    std::vector<std::string> notices;
    for (int joystick = 0; joystick <= GLFW_JOYSTICK_LAST; ++joystick) {
        Slot& slot = slots_[joystick];
        const char* guid = glfwGetJoystickGUID(joystick);
        if (guid == nullptr) {
            slot = {};
        } else if (slot.guid != guid) {
            slot = {.guid = guid, .search = search_for(guid)};
        } else if (slot.search.is_ready()) {
            finish_search(joystick, tr, notices);
        } else if (!slot.buttons.empty() && slot.buttons != buttons_of(joystick)) {
            slot.buttons.clear();
            // Null if what changed the buttons was the pad being unplugged.
            if (const char* name = glfwGetJoystickName(joystick)) {
                notices.push_back(
                    tr("The game does not know the buttons of this gamepad: {}. Put a mapping for "
                       "it in this file, and plug it in again.",
                       name) +
                    "\n" + platform::to_utf8(file_));
            }
        }
    }
    return notices;
}

bool PadMapper::is_watching() const {
    return std::ranges::any_of(slots_, [](const Slot& slot) { return !slot.buttons.empty(); });
}

}  // namespace cube2048
