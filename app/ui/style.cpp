#include "app/ui/style.hpp"

#include "app/ui/kit/pen.hpp"

namespace cube2048 {

void apply_style(const Theme& theme, float scale) {
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowPadding = {12 * scale, 12 * scale};
    style.FramePadding = {4 * scale, 3 * scale};
    style.ItemSpacing = {8 * scale, 6 * scale};
    style.WindowRounding = 10 * scale;
    style.FrameRounding = 4 * scale;
    style.GrabRounding = 4 * scale;
    style.ScrollbarSize = 12 * scale;
    style.ScrollbarRounding = 6 * scale;
    style.WindowBorderSize = 0;

    const auto paint = [&](std::initializer_list<ImGuiCol> parts, Colour colour) {
        for (const ImGuiCol part : parts) {
            style.Colors[part] = to_imgui(colour);
        }
    };
    paint({ImGuiCol_Text}, theme.text);
    paint({ImGuiCol_WindowBg}, theme.panel);
    paint({ImGuiCol_ScrollbarBg, ImGuiCol_NavHighlight}, theme.panel.faded(0));
    paint({ImGuiCol_FrameBg}, theme.control);
    paint({ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ScrollbarGrab},
          mix(theme.control, theme.text, 0.2F));
    paint({ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive}, theme.muted_text);
    paint({ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive}, theme.accent);
    paint({ImGuiCol_TextSelectedBg}, theme.highlight.faded(0.35F));
}

}  // namespace cube2048
