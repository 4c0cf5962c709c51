#include <array>

#include "app/ui/kit/widgets.hpp"

namespace cube2048 {

bool text_field(Ui& ui, Control control, std::string& text, const std::string& placeholder) {
    const Rect rect = control.rect;
    const Rect content = inset(rect, {ui.px(10), 0});
    ui.pen.fill(rect, ui.theme.control, ui.rounding());

    // ImGui's editor exists only while the field has the focus, so it can keep no keys afterwards.
    control.adjustable = true;
    const bool editing = ui.focus.is_next_focused();
    if (editing) {
        // ImGui draws the text itself, with glyphs that only the pen can ask for.
        ui.pen.spell(text);
        std::array<char, 1024> buffer{};
        text.copy(buffer.data(), buffer.size() - 1);
        ImGui::SetCursorScreenPos({content.min.x, rect.centre().y - ImGui::GetFrameHeight() / 2});
        ImGui::SetNextItemWidth(content.size().x);
        if (!ImGui::IsAnyItemActive() && !ImGui::IsMouseDown(0)) {
            // ImGui 1.90.1 gives the keyboard only to a field of the focused window.
            ImGui::SetWindowFocus();
            ImGui::SetKeyboardFocusHere();
        }
        ImGui::PushStyleColor(ImGuiCol_FrameBg, to_imgui(ui.theme.control));
        if (ImGui::InputText("##field", buffer.data(), buffer.size())) {
            text = buffer.data();
        }
        ImGui::PopStyleColor();
        ui.footprint.editing_text = true;
    }
    if (text.empty()) {
        ui.pen.text(inset(content, ui.px(4)), placeholder, Type::Body, ui.theme.muted_text);
    } else if (!editing) {
        ui.pen.text(inset(content, ui.px(4)), text, Type::Body, ui.theme.text);
    }
    control.role = access::Role::TextField;
    control.value = text;
    return touch(ui, std::move(control)).activated;
}

}  // namespace cube2048
