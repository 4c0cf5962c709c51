#include "app/ui/panels/panel_frame.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <utility>

namespace cube2048 {
PanelFrame::PanelFrame(Screens::Entry entry, std::unique_ptr<Panel> panel, double now)
    : entry_(entry), panel_(std::move(panel)), opened_at_(now) {}

bool PanelFrame::stands_beside_board(const Ui& ui) const {
    return panel_->place() == PanelPlace::BesideBoard && !ui.layout.card.is_empty();
}

void PanelFrame::enter(const Layout& layout, bool is_back, bool brings_veil) {
    // A page comes in from the side that it lies on, and a card rises.
    const bool is_page = panel_->place() == PanelPlace::FillsWindow;
    const glm::vec2 from = is_back   ? glm::vec2(-56, 0)
                           : is_page ? glm::vec2(90, 0)
                                     : glm::vec2(0, 70);
    motion_ = {from * layout.scale, brings_veil, 0};
}

std::optional<Departure> PanelFrame::departure() const {
    if (card_.is_empty()) {
        return std::nullopt;
    }
    const glm::vec2 to =
        panel_->place() == PanelPlace::FillsWindow ? glm::vec2(0.3F, 0) : glm::vec2(0, 0.3F);
    return Departure{card_, {to * card_.size(), panel_->place() == PanelPlace::Centred, 0}};
}

void PanelFrame::advance(float seconds) {
    motion_.advance(seconds);
    panel_->advance(seconds);
}

bool PanelFrame::scroll(float by) {
    const float from = scroll_to_.value_or(scrolled_);
    scroll_to_ = std::clamp(from + by, 0.F, most_scroll_);
    return by == 0 || *scroll_to_ != from;
}

Rect PanelFrame::frame_rect(const Ui& ui, float chrome_height) const {
    if (panel_->place() == PanelPlace::FillsWindow) {
        return ui.layout.safe;
    }
    // On a phone every pixel of width counts, so a card is a sheet, in reach of the thumb.
    const bool is_sheet = ui.layout.safe.size().x < ui.px(440) && !stands_beside_board(ui);
    Rect room = stands_beside_board(ui)
                    ? ui.layout.card
                    : inset(ui.layout.safe, {is_sheet ? 0 : ui.gap(), ui.gap()});
    room.max.y = is_sheet ? ui.layout.safe.max.y : room.max.y;
    const auto placed = [&] {
        const glm::vec2 size =
            glm::min({ui.px(panel_->width()), chrome_height + content_height_}, room.size());
        return Rect::around({room.centre().x, is_sheet ? room.max.y - size.y / 2 : room.centre().y},
                            size);
    };
    if (overlap(placed(), ui.footprint.notice)) {
        room.min.y = std::min(ui.footprint.notice.max.y + ui.px(4), room.centre().y);
    }
    return {glm::round(placed().min), glm::round(placed().max)};
}

void PanelFrame::draw(Ui& ui) {
    const Rect window{{0, 0}, ui.layout.size};
    ui.footprint.solids.push_back(window);
    if (panel_->place() == PanelPlace::FillsWindow) {
        ui.pen.fill(window, ui.theme.panel.faded(motion_.opacity()));
    } else if (panel_->place() != PanelPlace::Home && !stands_beside_board(ui)) {
        draw_veil(ui, motion_.brings_veil ? motion_.opacity() : 1);
    }

    const int behind = ui.pen.drawn();
    if (panel_->place() == PanelPlace::Home) {
        ui.outline.cover();
        ui.outline.set_title(panel_->title(ui));
        ui.footprint.panel = ui.flow = ui.layout.card;
        ui.reach = Reach::PointerAndKeys;
        panel_->draw(ui);
    } else {
        draw_framed(ui);
    }
    if (motion_.is_moving()) {
        ui.pen.displace(behind, motion_.offset(), motion_.opacity());
    }
}

void PanelFrame::draw_framed(Ui& ui) {
    const bool cramped = std::min(ui.layout.size.x, ui.layout.size.y) < ui.px(420);
    const float title_height = ui.px(cramped ? 52 : 64);
    const float foot_height = ui.px(cramped ? 4 : 12);
    Rect card = frame_rect(ui, title_height + foot_height);
    ui.footprint.panel = card_ = card;
    if (panel_->place() != PanelPlace::FillsWindow) {
        draw_card(ui, card);
    }

    const float margin = ui.px(card.size().x < ui.px(400) ? 14 : 22);
    Rect top = inset(cut_top(card, title_height), {margin, 0});
    const float side = ui.px(ui.target(32));
    const Rect close = Rect::around(cut_right(top, ui.px(36), ui.px(4)).centre(), glm::vec2(side));
    // The menu has Home as its main button.
    const bool leads_home = entry_.screen != Screen::Menu && entry_.screen != Screen::Unsaved;
    const Rect home =
        Rect::around(cut_left(top, ui.px(36), ui.px(8)).centre(), {ui.px(54), ui.px(fingertip)});
    const std::string title = panel_->title(ui);
    ui.pen.label(top, title, Type::Heading, ui.theme.text, Align::Centre);
    ui.outline.cover();
    ui.outline.set_title(title);
    card.max.y -= foot_height;
    ui.flow = inset(card, {margin, 0});
    draw_content(ui, card);
    // Esc does the same, so this stays out of the focus order.
    ui.reach = Reach::Pointer;
    if (button(ui, close, ui.tr("Close"),
               {.icon = Icon::Close, .weight = Weight::Quiet, .icon_only = true})) {
        ui.send(close_screen);
    }
    if (leads_home) {
        draw_home_button(ui, home);
    }
}

void PanelFrame::draw_content(Ui& ui, Rect room) {
    const Pen outer_pen = ui.pen;
    most_scroll_ = std::max(content_height_ - room.size().y, 0.F);
    if (scroll_to_) {
        ImGui::SetNextWindowScroll({0, *scroll_to_});
    }
    ImGui::SetCursorScreenPos(to_imgui(room.min));
    // A finger drags the list itself, and a scroll bar would take that room from the controls.
    const bool has_bar = overflows() && !ui.layout.touch;
    ImGui::BeginChild(ImGui::GetID("panel") + static_cast<ImGuiID>(entry_.screen),
                      to_imgui(glm::max(room.size(), 1.F)), {},
                      (has_bar ? 0 : ImGuiWindowFlags_NoScrollbar) |
                          (overflows() ? 0 : ImGuiWindowFlags_NoScrollWithMouse));
    scroll_to_.reset();
    scrolled_ = ImGui::GetScrollY();

    const float top = room.min.y - scrolled_;
    ui.pen = outer_pen.on(ImGui::GetWindowDrawList());
    ui.flow.min.y = top + ui.px(6);
    ui.reach = Reach::PointerAndKeys;
    panel_->draw(ui);

    if (content_height_ == 0 && panel_->opening_scroll() > 0) {
        scroll_to_ = panel_->opening_scroll();
    }
    content_height_ = ui.flow.min.y - top + ui.px(4);
    ImGui::SetCursorScreenPos({room.min.x, top + content_height_ - 2});
    ImGui::Dummy({1, 1});
    if (overflows() && !has_bar) {
        const float share = room.size().y / content_height_;
        const glm::vec2 corner(room.max.x - ui.px(5), room.min.y + scrolled_ * share);
        ui.pen.fill({corner, corner + glm::vec2(ui.px(3), room.size().y * share)},
                    ui.theme.muted_text.faded(0.5F), ui.px(1.5F));
    }
    ImGui::EndChild();
    if (motion_.is_moving()) {
        ui.pen.displace(0, motion_.offset(), motion_.opacity());
        ui.pen.displace_clipping(motion_.offset());
    }
    ui.pen = outer_pen;
}

}  // namespace cube2048
