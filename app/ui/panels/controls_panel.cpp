#include <algorithm>

#include "app/ui/panels/panel.hpp"

namespace cube2048 {
namespace {

/// Something that a player does, and each way of doing it.
struct SheetRow {
    std::string name;
    std::vector<std::string> ways;
};

std::string key_labels(const Ui& ui, std::initializer_list<Action> actions) {
    std::string labels;
    for (const Action action : actions) {
        labels += (labels.empty() ? "" : ", ") + ui.session.preferences().key_label(action);
    }
    return labels;
}

std::vector<SheetRow> touch_sheet(const Translator& tr) {
    return {
        {tr("Slide"),
         {tr("Swipe the front face, or any face of the net. On a flat board, swipe anywhere.")}},
        {tr("Twist"),
         {tr("Drag a tile of the top or side face along its row or column. On the front face, hold "
             "the tile until its row lights up, then drag.")}},
        {tr("Turn"), {tr("Drag the background, or tap a face in the net.")}},
        {tr("Preview"),
         {tr("A move is made when your finger lifts. Until then you see its merges, and can go "
             "back. Tap a tile to find its equals.")}},
        {tr("Zoom"), {tr("Pinch with two fingers.")}}};
}

/// The mouse's way, and then the keys'.
std::vector<SheetRow> desk_sheet(const Ui& ui) {
    const Translator& tr = ui.tr;
    const std::string rolls = key_labels(ui, {Action::RollLeft, Action::RollRight});
    return {{tr("Slide"),
             {tr("Swipe any face of the net, or click an arrow at the edge of the front face. On a "
                 "flat board, swipe anywhere."),
              key_labels(ui, {Action::SlideLeft, Action::SlideRight, Action::SlideUp,
                              Action::SlideDown})}},
            {tr("Twist"),
             {tr("Drag a tile along its row or column. Let go early to take it back."),
              tr("Hold one of {} and slide for that row or column; add {} for that ring.",
                 key_labels(ui, {Action::Layer1, Action::Layer2, Action::Layer3}), rolls)}},
            {tr("Turn"),
             {tr("Drag the background, right-drag anywhere, or click a face in the net."),
              tr("{}; roll with {}",
                 key_labels(
                     ui, {Action::TurnUp, Action::TurnLeft, Action::TurnDown, Action::TurnRight}),
                 rolls)}},
            {tr("Preview"),
             {tr("Point at a face, or hold a swipe or a drag."),
              tr("Hold {} and make a move to see it; repeat the move to play it.",
                 key_labels(ui, {Action::Preview}))}},
            {tr("Zoom"), {tr("Mouse wheel"), key_labels(ui, {Action::ZoomIn, Action::ZoomOut})}}};
}

/// Side by side if there is room, and else one below another.
void draw_sheet_row(Ui& ui, const SheetRow& sheet_row) {
    ui.pen.fill(cut_top(ui.flow, 1, ui.gap()), ui.theme.control);
    if (ui.is_narrow()) {
        ui.pen.text(cut_top(ui.flow, ui.px(18), ui.px(3)), sheet_row.name, Type::Strong,
                    ui.theme.accent);
        for (const std::string& way : sheet_row.ways) {
            ui.paragraph(way);
        }
        return;
    }
    const float name_width = ui.px(96);
    const float gap = ui.px(12);
    const float width =
        (ui.flow.size().x - name_width) / static_cast<float>(sheet_row.ways.size()) - gap;
    float height = 0;
    for (const std::string& way : sheet_row.ways) {
        height = std::max(height, ui.pen.measure(way, Type::Body, width).y);
    }
    Rect row = cut_top(ui.flow, height, ui.gap());
    Rect name_cell = cut_left(row, name_width, gap);
    ui.pen.text(cut_top(name_cell, ui.px(18)), sheet_row.name, Type::Strong, ui.theme.accent);
    for (const std::string& way : sheet_row.ways) {
        ui.pen.paragraph(cut_left(row, width, gap), way, Type::Body, ui.theme.text);
    }
}

void draw_shortcuts(Ui& ui) {
    ui.pen.fill(cut_top(ui.flow, 1, ui.gap()), ui.theme.control);
    const int columns = ui.is_narrow() ? 1 : 2;
    Rect row;
    int count = 0;
    for (const Action action :
         {Action::Undo, Action::Redo, Action::Hint, Action::Autoplay, Action::Restart,
          Action::Review, Action::Mute, Action::Fullscreen, Action::Settings, Action::Menu,
          Action::ReadFace, Action::ReadBoard, Action::ReadMerges, Action::FindSmaller,
          Action::ReadScreen, Action::ReadAgain}) {
        row = count % columns == 0 ? cut_top(ui.flow, ui.px(24)) : row;
        Rect cell = column_of(row, count++ % columns, columns, ui.px(24));
        ui.outline.add({.name = ui.tr(info(action).label), .rect = cell});
        ui.pen.text(cut_right(cell, ui.px(70), ui.px(4)), key_labels(ui, {action}), Type::Body,
                    ui.theme.text, Align::Right);
        ui.pen.text(cell, ui.tr(info(action).label), Type::Body, ui.theme.muted_text);
    }
}

class ControlsPanel : public Panel {
public:
    std::string title(const Ui& ui) const override { return ui.tr("Controls"); }
    float width() const override { return 700; }

    void draw(Ui& ui) override {
        // The text keeps to the device that opened it, so it never shifts under a press.
        if (!by_touch_) {
            by_touch_ = ui.session.preferences().device() == Device::Touch;
        }
        for (const SheetRow& row : *by_touch_ ? touch_sheet(ui.tr) : desk_sheet(ui)) {
            const glm::vec2 corner = ui.flow.min;
            draw_sheet_row(ui, row);
            // A stop for the focus, so that keys and a gamepad can scroll through the sheet.
            const float bottom = std::max(ui.flow.min.y, corner.y + ui.px(ui.target(0)));
            touch(ui, {.rect = {corner, {ui.flow.max.x, bottom}},
                       .label = row.name,
                       .role = access::Role::Note});
        }
        std::vector<Choice> choices{{ui.tr("Close"), close_screen}};
        if (!*by_touch_) {
            draw_shortcuts(ui);
            choices.push_back({ui.tr("Change keys"), showing(Screen::Keys)});
        }
        ui.space(10);
        button_rows(ui, choices, static_cast<int>(choices.size()));
    }

private:
    std::optional<bool> by_touch_;
};

}  // namespace

std::unique_ptr<Panel> controls_panel() { return std::make_unique<ControlsPanel>(); }

}  // namespace cube2048
