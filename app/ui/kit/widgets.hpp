#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "app/play/pace.hpp"
#include "app/store/settings.hpp"
#include "app/ui/kit/figures.hpp"
#include "app/ui/kit/icons.hpp"
#include "app/ui/kit/ui.hpp"

/// Controls that work alike by pointer, keyboard and gamepad.
namespace cube2048 {

struct Touch {
    bool hovered = false;
    bool held = false;
    bool clicked = false;
    bool focused = false;
    /// By a key, and not by the pointer.
    bool activated = false;
    int step = 0;

    bool chosen() const { return clicked || activated; }
};

/// Makes a rectangle a control, and draws its focus ring. The rest of its look is the caller's.
Touch touch(Ui& ui, Control control);
/// For a toy, which is no control.
bool is_pressed_anew(Rect rect);
/// Where the pointer is across a rectangle, from 0 to 1.
float pointer_share(Rect rect);
Colour touched(const Ui& ui, Colour colour, Touch state);

/// How much a button stands out.
enum class Weight : std::uint8_t {
    /// Only its icon and its words.
    Quiet,
    Plain,
    /// On the backdrop, where a plain one would be lost.
    Floating,
    /// The one of a row that is in force.
    Selected,
    /// A screen has one at most.
    Main,
};

struct ButtonLook {
    Icon icon = Icon::None;
    Weight weight = Weight::Plain;
    /// Focused when its panel opens.
    bool preferred = weight >= Weight::Selected;
    bool enabled = true;
    bool icon_only = false;
    /// The label goes under the icon, and small, for a button that is narrow.
    bool stacked = false;

    std::string tooltip;
};

/// A glazed tile, which sinks when it is pressed. Returns its top.
Rect draw_raised(const Ui& ui, Rect rect, Colour fill, Touch state, float rounding);

void draw_icon_tile(const Ui& ui, Rect square, Icon icon, Touch state = {});

bool button(Ui& ui, Rect rect, const std::string& label, const ButtonLook& look = {});
float button_width(const Ui& ui, const std::string& label, Icon icon = Icon::None);

/// For the pointer alone: keys and gamepads have the menu.
void draw_home_button(Ui& ui, Rect rect);

struct Choice {
    std::string label;
    SessionCommand command;
    bool primary = false;
    Icon icon = Icon::None;
};

/// Buttons of equal width, in rows of at most `columns`.
void button_rows(Ui& ui, const std::vector<Choice>& choices, int columns,
                 Weight weight = Weight::Plain);

/// Side by side in a panel that is wide enough, and otherwise one after the other.
void two_columns(Ui& ui, const std::function<void()>& first, const std::function<void()>& second);

/// Draws a row's name, and returns the room for its control.
Rect named_row(Ui& ui, const std::string& name);

// These return the new value when the player changes it.
std::optional<int> stepper(Ui& ui, Rect rect, const std::string& label,
                           const std::vector<std::string>& choices, int chosen);
std::optional<float> slider(Ui& ui, Rect rect, const std::string& label, float value,
                            store::Range range, float step, const std::string& shown);
std::optional<bool> toggle(Ui& ui, Rect rect, const std::string& label, bool on);
/// For whatever runs by itself on the stage.
void pace_stepper(Ui& ui, Rect rect);

/// Takes typing whenever it has the focus. True when Enter is pressed in it.
bool text_field(Ui& ui, Control control, std::string& text, const std::string& placeholder = {});

}  // namespace cube2048
