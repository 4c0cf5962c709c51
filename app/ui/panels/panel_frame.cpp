#include "app/ui/panels/panel_frame.hpp"

#include <algorithm>
#include <utility>

namespace cube2048 {
namespace {

std::unique_ptr<Panel> make_panel(Session& session, Screen screen) {
    switch (screen) {
        case Screen::Welcome: return welcome_card();
        case Screen::TutorialDone: return tutorial_done_card();
        case Screen::Won: return result_card(session, true);
        case Screen::Over: return result_card(session, false);
        case Screen::Menu: return menu_panel();
        case Screen::NewGame: return new_game_panel(session);
        case Screen::Custom: return custom_panel(session);
        case Screen::Puzzles: return puzzles_panel(session);
        case Screen::PastGames: return past_games_panel(session);
        case Screen::Scores: return scores_panel(session);
        case Screen::Review: return review_panel();
        case Screen::Export: return export_panel(session);
        case Screen::Controls: return controls_panel();
        case Screen::Keys: return keys_panel();
        case Screen::Settings: break;
    }
    return settings_panel();
}

}  // namespace

PanelFrame::PanelFrame(Session& session, Screen screen)
    : screen_(screen), panel_(make_panel(session, screen)), opened_at_(session.now()) {}

void PanelFrame::draw(Ui& ui) {
    const Rect window{{0, 0}, ui.layout.size};
    ui.footprint.solids.push_back(window);
    ui.pen.fill(window, mix(ui.theme.sky_top, ui.theme.core, 0.5F).faded(0.66F));

    const float title_height = ui.px(60);
    const float foot_height = ui.px(10);
    const glm::vec2 wanted(ui.px(panel_->width()), title_height + content_height_ + foot_height);
    Rect card = Rect::around(window.centre(), glm::min(wanted, window.size() - ui.px(16)));
    card = {glm::round(card.min), glm::round(card.max)};
    ui.pen.fill(card, ui.theme.panel, ui.px(18));
    ui.pen.outline(card, ui.theme.control, ui.px(18), ui.px(1));

    Rect top = inset(cut_top(card, title_height), {ui.px(22), ui.px(14)});
    const Rect close = cut_right(top, ui.px(32), ui.gap());
    ui.pen.text(top, panel_->title(ui), Type::Heading, ui.theme.text);
    card.max.y -= foot_height;
    draw_content(ui, card);
    // Esc does the same, so this stays out of the focus order.
    ui.reach = Reach::Pointer;
    if (button(ui, close, ui.tr("Close"),
               {.icon = Icon::Close, .icon_only = true, .floating = true})) {
        ui.session.screens.close();
    }
}

void PanelFrame::draw_content(Ui& ui, Rect room) {
    const Pen outer_pen = ui.pen;
    const bool overflows = content_height_ > room.size().y + 2;
    ImGui::SetCursorScreenPos(to_imgui(room.min));
    ImGui::BeginChild(ImGui::GetID("panel") + static_cast<ImGuiID>(screen_),
                      to_imgui(glm::max(room.size(), 1.F)), {},
                      overflows
                          ? ImGuiWindowFlags_None
                          : ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    if (content_height_ == 0) {
        ImGui::SetScrollY(0);
    } else if (const int steps = std::exchange(scroll_steps_, 0); steps != 0) {
        ImGui::SetScrollY(
            std::max(ImGui::GetScrollY() + ui.px(88) * static_cast<float>(steps), 0.F));
    }

    const float top = room.min.y - ImGui::GetScrollY();
    ui.pen = outer_pen.on(ImGui::GetWindowDrawList());
    ui.flow = {{room.min.x + ui.px(22), top + ui.px(6)}, {room.max.x - ui.px(22), top}};
    ui.reach = Reach::PointerAndKeys;
    panel_->draw(ui);

    content_height_ = ui.flow.min.y - top + ui.px(4);
    ImGui::SetCursorScreenPos({room.min.x, top + content_height_ - 2});
    ImGui::Dummy({1, 1});
    ImGui::EndChild();
    ui.pen = outer_pen;
}

}  // namespace cube2048
