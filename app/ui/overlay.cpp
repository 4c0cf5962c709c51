#include "app/ui/overlay.hpp"

#include <imgui_impl_opengl3.h>

#include <algorithm>
#include <cmath>

#include "app/ui/imgui_compat.hpp"
#include "app/ui/style.hpp"

namespace cube2048 {
namespace {

/// A panel is measured, then sized, then scrolled to its focus, one pass for each.
constexpr int settling_passes = 3;

}  // namespace

Overlay::Overlay(Session& session, Host& host, const Layout& layout, const char* glsl_version)
    : session_(session), host_(host), layout_(layout) {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.LogFilename = nullptr;
    // A blinking caret would need frames at rest.
    io.ConfigInputTextCursorBlink = false;
    // Cmd arrives as Ctrl, and on a Mac ImGui would wait for Cmd itself to copy or select.
    io.ConfigMacOSXBehaviors = false;
    imgui_compat::connect(host);
    ImGui_ImplOpenGL3_Init(glsl_version);
}

Overlay::~Overlay() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui::DestroyContext();
}

void Overlay::restore_graphics(const char* glsl_version) {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplOpenGL3_Init(glsl_version);
    fonts_.forget();
}

Overlay::Arrangement Overlay::arrangement() const {
    return {.screen = session_.screens().top(),
            .playing = session_.is_playing(),
            .autoplaying = session_.coaching().is_autoplaying(),
            .reviewed = session_.reviewing() != nullptr && session_.reviewing()->result(),
            .debugging = session_.is_debugging(),
            .noticing = session_.messages().current_notice() != nullptr,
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
    const auto height = [&] { return frame() == nullptr ? 0 : frame()->content_height(); };
    const float before = height();
    pass();
    // An answer that came by itself may have changed what the panel holds.
    if (std::abs(height() - before) > 1) {
        settle();
    }
    // Glyphs that a pass wants come with the next, and a full shelf takes a round more.
    for (int round = 0; round < 2 && fonts_.is_behind(); ++round) {
        settle();
    }
}

PanelFrame* Overlay::frame() { return frames_.empty() ? nullptr : &frames_.back(); }

void Overlay::match_screens() {
    const std::vector<Screen>& open = session_.screens().all();
    if (std::ranges::equal(frames_, open, {}, &PanelFrame::screen)) {
        return;
    }
    frames_.erase(std::ranges::mismatch(frames_, open, {}, &PanelFrame::screen).in1, frames_.end());
    while (frames_.size() < open.size()) {
        frames_.emplace_back(session_, open[frames_.size()]);
    }
    focus_.reset();
    finger_.stop_coasting();
}

void Overlay::pass(std::optional<NavKey> key, std::optional<ControlEvent> request) {
    match_screens();
    fonts_.fit(layout_.scale, session_.translator().language(),
               session_.preferences().language_files());
    apply_style(session_.preferences().theme(), layout_.scale);
    ImGui::GetIO().DisplaySize = to_imgui(layout_.size);
    imgui_compat::set_pointer(pointer_);
    ImGui::NewFrame();
    const bool was_typing = std::exchange(footprint_, {}).editing_text;
    outline_ = {};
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
          session_.preferences().theme(),
          session_.translator(),
          focus_,
          footprint_,
          outline_,
          Pen(ImGui::GetWindowDrawList(), fonts_, footprint_.clipped, outline_)};
    ui.request = request;
    draw_notice(ui);
    draw_hud(ui);
    if (frame() != nullptr) {
        frame()->draw(ui);
    }
    ImGui::End();
    ImGui::PopStyleVar();
    if (session_.is_debugging() && frame() == nullptr) {
        draw_debug_panel(ui, stats_);
    }

    if (const int spare = focus_.end_pass(); spare != 0 && frame() != nullptr) {
        frame()->scroll(ui.px(88) * static_cast<float>(spare));
    }
    outline_.set_focus(focus_.index().value_or(0));
    ImGui::Render();
    if (footprint_.editing_text != was_typing) {
        host_.set_typing(footprint_.editing_text);
    }
}

void Overlay::draw_hud(Ui& ui) {
    ui.reach = frame() != nullptr             ? Reach::None
               : session_.viewer() != nullptr ? Reach::PointerAndKeys
                                              : Reach::Pointer;
    draw_header(ui);
    if (session_.screens().shows_result()) {
        return;
    }
    draw_net_key(ui);
    draw_status_line(ui);
    if (const Viewer* viewer = session_.viewer()) {
        draw_viewer_bar(ui, *viewer);
    } else if (const Tutorial* tutorial = session_.tutorial()) {
        draw_tutorial_bar(ui, *tutorial);
    } else if (const Drilling* drill = session_.drill()) {
        draw_drill_bar(ui, *drill);
    } else {
        draw_toolbar(ui);
    }
}

const ImDrawData& Overlay::drawing() { return *ImGui::GetDrawData(); }

}  // namespace cube2048
