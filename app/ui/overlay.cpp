#include "app/ui/overlay.hpp"

#include <imgui_impl_opengl3.h>

#include <algorithm>

#include "app/session/commands.hpp"
#include "app/ui/imgui_compat.hpp"
#include "app/ui/style.hpp"

namespace cube2048 {
namespace {

/// A panel is measured, then sized, then scrolled to its focus, one pass for each.
constexpr int settling_passes = 3;
/// For this long, keys on a result card were meant for the game that has just stopped.
constexpr double card_grace_seconds = 0.8;

std::optional<NavKey> nav_key_of(const KeyEvent& event) {
    if (event.modifiers.control || event.modifiers.alt) {
        return std::nullopt;
    }
    switch (event.key) {
        case Key::Left:
        case Key::PadLeft: return NavKey::Left;
        case Key::Right:
        case Key::PadRight: return NavKey::Right;
        case Key::Up:
        case Key::PadUp: return NavKey::Up;
        case Key::Down:
        case Key::PadDown: return NavKey::Down;
        case Key::Tab: return event.modifiers.shift ? NavKey::Previous : NavKey::Next;
        case Key::Enter:
        case Key::KeypadEnter:
        case Key::Space:
        case Key::PadA: return NavKey::Activate;
        default: return std::nullopt;
    }
}

}  // namespace

Overlay::Overlay(Session& session, const Layout& layout) : session_(session), layout_(layout) {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.LogFilename = nullptr;
    // A blinking caret would need frames at rest.
    io.ConfigInputTextCursorBlink = false;
    imgui_compat::connect(session.host);
    ImGui_ImplOpenGL3_Init("#version 330 core");
}

Overlay::~Overlay() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui::DestroyContext();
}

bool Overlay::covers(glm::vec2 pixel) {
    catch_up();
    return footprint_.notice.contains(pixel) ||
           std::ranges::any_of(footprint_.solids,
                               [&](Rect solid) { return solid.contains(pixel); });
}

void Overlay::set_pointer_down(bool down) {
    catch_up();
    if (down && footprint_.notice.contains(pointer_)) {
        session_.messages.dismiss_notice();
        return;
    }
    pass();
    imgui_compat::set_pointer_down(down);
    pass();
    settle();
}

void Overlay::scroll(float steps) {
    imgui_compat::scroll(steps);
    settle();
}

bool Overlay::take_key(const KeyEvent& event) {
    catch_up();
    if (!frame_ && session_.viewer() == nullptr) {
        return false;
    }
    if (frame_ && (frame_->panel().capture(session_, event) || edit_text(event))) {
        return true;
    }
    if (!frame_ && (event.key == Key::Home || event.key == Key::End)) {
        session_.viewer()->seek(event.key == Key::Home ? 0 : session_.viewer()->length());
        return true;
    }
    const std::optional<NavKey> key = nav_key_of(event);
    if (frame_ && (frame_->screen() == Screen::Won || frame_->screen() == Screen::Over)) {
        const bool fresh = session_.now() < frame_->opened_at() + card_grace_seconds;
        // A won game goes on, so its card lets slides through and then gets out of the way.
        if (key && *key <= NavKey::Down && !session_.game().is_over()) {
            if (!fresh) {
                session_.screens.close();
            }
            return false;
        }
        if (key && fresh) {
            return true;
        }
    }
    if (event.key == Key::Escape || event.key == Key::PadB) {
        if (event.press == Press::Down) {
            run_action(session_, Action::Menu);
        }
        return true;
    }
    if (key && (key != NavKey::Activate || event.press == Press::Down)) {
        pass(key);
        settle();
    }
    return key.has_value();
}

bool Overlay::edit_text(const KeyEvent& event) {
    if (!footprint_.editing_text || is_gamepad(event.key)) {
        return false;
    }
    if (imgui_compat::set_editing_key(event.chord(), true)) {
        pass();
        imgui_compat::set_editing_key(event.chord(), false);
        pass();
        return true;
    }
    // The letters themselves arrive as text.
    return event.key < Key::Escape || (event.key >= Key::Keypad0 && event.key < Key::KeypadEnter);
}

void Overlay::type(char32_t character) {
    if (footprint_.editing_text) {
        ImGui::GetIO().AddInputCharacter(character);
        pass();
    }
}

Overlay::Arrangement Overlay::arrangement() const {
    return {.screen = session_.screens.top(),
            .playing = session_.is_playing(),
            .autoplaying = session_.coaching.is_autoplaying(),
            .reviewed = session_.reviewing() != nullptr && session_.reviewing()->result(),
            .debugging = session_.show_debug,
            .size = layout_.size,
            .scale = layout_.scale};
}

void Overlay::catch_up() {
    if (is_stale()) {
        settle();
    }
}

void Overlay::settle() {
    settled_ = arrangement();
    for (int i = 0; i < settling_passes; ++i) {
        pass();
    }
}

void Overlay::prepare(const FrameStats& stats) {
    stats_ = stats;
    catch_up();
    pass();
}

void Overlay::pass(std::optional<NavKey> key) {
    const std::optional<Screen> screen = session_.screens.top();
    if (screen != (frame_ ? std::optional(frame_->screen()) : std::nullopt)) {
        frame_ = screen ? std::make_optional<PanelFrame>(session_, *screen) : std::nullopt;
        focus_.reset();
    }
    fonts_.fit(layout_.scale);
    apply_style(session_.preferences.theme(), layout_.scale);
    ImGui::GetIO().DisplaySize = to_imgui(layout_.size);
    imgui_compat::set_pointer(pointer_);
    ImGui::NewFrame();
    footprint_ = {};
    focus_.begin_pass(key);

    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(to_imgui(layout_.size));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2(0, 0));
    ImGui::Begin("overlay", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                     ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse |
                     ImGuiWindowFlags_NoBringToFrontOnFocus);
    Ui ui{session_,
          layout_,
          session_.preferences.theme(),
          session_.translator(),
          focus_,
          footprint_,
          Pen(ImGui::GetWindowDrawList(), fonts_, footprint_.clipped)};
    draw_hud(ui);
    if (frame_) {
        frame_->draw(ui);
    }
    ImGui::End();
    ImGui::PopStyleVar();
    if (session_.show_debug && !frame_) {
        draw_debug_panel(ui, stats_);
    }
    draw_notice(ui);

    if (const int spare = focus_.end_pass(); frame_) {
        frame_->scroll(spare);
    }
    ImGui::Render();
}

void Overlay::draw_hud(Ui& ui) {
    ui.reach = frame_                         ? Reach::None
               : session_.viewer() != nullptr ? Reach::PointerAndKeys
                                              : Reach::Pointer;
    draw_header(ui);
    draw_net_captions(ui);
    draw_status_line(ui);
    if (Viewer* viewer = session_.viewer()) {
        draw_viewer_bar(ui, *viewer);
    } else if (const Tutorial* tutorial = session_.tutorial()) {
        draw_tutorial_bar(ui, *tutorial);
    } else {
        draw_toolbar(ui);
    }
}

int Overlay::draw() {
    ImDrawData* data = ImGui::GetDrawData();
    ImGui_ImplOpenGL3_RenderDrawData(data);
    int calls = 0;
    for (int i = 0; i < data->CmdListsCount; ++i) {
        calls += data->CmdLists[i]->CmdBuffer.Size;
    }
    return calls;
}

}  // namespace cube2048
