#include "app/ui/kit/pen.hpp"

#include <algorithm>
#include <cfloat>
#include <glm/common.hpp>

#include "app/ui/kit/rect_layout.hpp"
#include "cube2048/tiles.hpp"

namespace cube2048 {
namespace {

constexpr float least_text_share = 0.72F;

ImU32 packed(Colour colour) { return ImGui::ColorConvertFloat4ToU32(to_imgui(colour)); }

ImVec2 snapped(glm::vec2 point) { return to_imgui(glm::round(point)); }

}  // namespace

void Pen::fill(Rect rect, Colour colour, float rounding) const {
    list_->AddRectFilled(snapped(rect.min), snapped(rect.max), packed(colour), rounding);
}

void Pen::outline(Rect rect, Colour colour, float rounding, float width) const {
    list_->AddRect(snapped(rect.min), snapped(rect.max), packed(colour), rounding, ImDrawFlags{},
                   width);
}

void Pen::disc(glm::vec2 centre, float radius, Colour colour) const {
    list_->AddCircleFilled(to_imgui(centre), radius, packed(colour));
}

void Pen::line(const std::vector<glm::vec2>& points, Colour colour, float width) const {
    for (const glm::vec2& point : points) {
        list_->PathLineTo(to_imgui(point));
    }
    list_->PathStroke(packed(colour), ImDrawFlags{}, width);
}

void Pen::polygon(const std::vector<glm::vec2>& points, Colour colour) const {
    for (const glm::vec2& point : points) {
        list_->PathLineTo(to_imgui(point));
    }
    list_->PathFillConvex(packed(colour));
}

glm::vec2 Pen::measure(std::string_view text, Type type, float wrap_width) const {
    if (text.empty()) {
        return {0, fonts_->size(type)};
    }
    return from_imgui(fonts_->font(type)->CalcTextSizeA(fonts_->size(type), FLT_MAX, wrap_width,
                                                        text.data(), text.data() + text.size()));
}

void Pen::text(Rect rect, std::string_view text, Type type, Colour colour, Align align) const {
    if (text.empty()) {
        return;
    }
    outline_->write(rect, text);
    ImFont* font = fonts_->font(type);
    const float room = std::max(rect.size().x, 1.F);
    const float share = std::min(room / std::max(measure(text, type).x, 1.F), 1.F);
    const float size = fonts_->size(type) * std::max(share, least_text_share);
    std::string cut;
    if (share < least_text_share) {
        clipped_->emplace_back(text);
        const char* end = nullptr;
        font->CalcTextSizeA(size, room - size, 0, text.data(), text.data() + text.size(), &end);
        cut = std::string(text.substr(0, end - std::to_address(text.begin()))) + "…";
        text = cut;
    }
    const float width = measure(text, type).x * size / fonts_->size(type);
    const float slack = (room - width) * static_cast<float>(align) / 2;
    list_->AddText(font, size, snapped({rect.min.x + slack, rect.centre().y - size / 2}),
                   packed(colour), text.data(), text.data() + text.size());
}

void Pen::paragraph(Rect rect, std::string_view text, Type type, Colour colour) const {
    if (text.empty()) {
        return;
    }
    outline_->write(rect, text);
    if (measure(text, type, rect.size().x).y > rect.size().y + 1) {
        clipped_->emplace_back(text);
    }
    list_->AddText(fonts_->font(type), fonts_->size(type), snapped(rect.min), packed(colour),
                   text.data(), text.data() + text.size(), rect.size().x);
}

void Pen::label(Rect rect, std::string_view words, Type type, Colour colour, Align align) const {
    outline_->write(rect, words);
    const access::Outline::Hush said_whole(*outline_);
    const float line = fonts_->size(Type::Caption);
    std::size_t parting = std::string_view::npos;
    const auto imbalance = [&](std::size_t at) { return std::max(at, words.size() - at); };
    for (std::size_t at = words.find(' '); at != std::string_view::npos;
         at = words.find(' ', at + 1)) {
        parting = imbalance(at) < imbalance(parting) ? at : parting;
    }
    if (measure(words, type).x * 0.85F <= rect.size().x || parting == std::string_view::npos ||
        rect.size().y < 2 * line) {
        text(rect, words, type, colour, align);
        return;
    }
    Rect lines = Rect::around(rect.centre(), {rect.size().x, 2 * line});
    text(cut_top(lines, line), words.substr(0, parting), Type::Caption, colour, align);
    text(lines, words.substr(parting + 1), Type::Caption, colour, align);
}

void Pen::tile(Rect rect, Rank rank, const Theme& theme, Rank goal) const {
    const float side = rect.size().y;
    if (rank == no_tile) {
        fill(rect, theme.socket, side * 0.18F);
        return;
    }
    const TileColours colours = rank == goal ? theme.goal : theme.tile(rank);
    fill(rect, colours.fill, side * 0.18F);
    if (rank == goal) {
        outline(inset(rect, side * 0.03F), colours.ink, side * 0.16F, side * 0.06F);
    }
    const bool brief = rank != goal && rect.size().x < 2.2F * fonts_->size(Type::Strong);
    const std::string number =
        tile_label(Tiles::Twos, rank, brief ? LabelLength::Brief : LabelLength::Full);
    outline_->write(rect, number);
    const glm::vec2 natural = measure(number, Type::Strong);
    const float share = std::min({1.F, rect.size().x * 0.8F / natural.x, side * 0.7F / natural.y});
    list_->AddText(fonts_->font(Type::Strong), natural.y * share,
                   snapped(rect.centre() - natural * share / 2.F), packed(colours.ink),
                   number.c_str());
}

}  // namespace cube2048
