#include "app/ui/access/outline.hpp"

#include <algorithm>
#include <array>
#include <glm/common.hpp>

#include "app/wording/game_names.hpp"

namespace cube2048::access {
namespace {

/// A voice would say "dot", or run the parts together.
std::string speakable(std::string_view drawn) {
    std::string text(drawn);
    for (auto at = text.find(detail_mark); at != std::string::npos;
         at = text.find(detail_mark, at)) {
        text.replace(at, detail_mark.size(), ", ");
    }
    return text;
}

void absorb(Node& node, const std::string& text) {
    if (const std::string lead = node.name + ", "; text.starts_with(lead)) {
        append_clause(node.detail, text.substr(lead.size()));
    } else if (text != node.name && text != node.value) {
        append_clause(node.detail, text);
    }
}

bool is_plain_text(const Node& node) { return node.role == Role::Text && !node.live; }

bool share_a_line(Rect a, Rect b) { return a.min.y == b.min.y && a.max.y == b.max.y; }

}  // namespace

void Outline::set_title(std::string_view title) { title_ = speakable(title); }

void Outline::add(Node node) {
    if (decorations_ > 0) {
        return;
    }
    for (std::string* text : {&node.name, &node.value, &node.detail}) {
        *text = speakable(*text);
    }
    auto first = nodes_.end();
    while (node.is_control() && first != nodes_.begin() && is_plain_text(first[-1]) &&
           (node.rect.contains(first[-1].rect.centre()) || first[-1].name == node.name)) {
        --first;
    }
    std::for_each(first, nodes_.end(), [&](const Node& text) { absorb(node, words_of(text)); });
    nodes_.erase(first, nodes_.end());
    nodes_.push_back(std::move(node));
}

void Outline::write(Rect rect, std::string_view text) {
    if (decorations_ > 0 || text.empty()) {
        return;
    }
    std::string words = speakable(text);
    Node* last = nodes_.empty() ? nullptr : &nodes_.back();
    if (last != nullptr && (captions_ > 0 || last->rect.contains(rect.centre()))) {
        absorb(*last, words);
    } else if (last != nullptr && is_plain_text(*last) && share_a_line(last->rect, rect)) {
        // A row is often cut from its right end first.
        if (rect.min.x < last->rect.min.x) {
            std::swap(last->name, words);
        }
        append_clause(last->name, words);
        last->rect = {glm::min(last->rect.min, rect.min), glm::max(last->rect.max, rect.max)};
    } else {
        nodes_.push_back({.name = std::move(words), .rect = rect});
    }
}

void Outline::mention(Rect rect, std::string_view name) {
    if (nodes_.empty() || !nodes_.back().rect.contains(rect.centre()) ||
        nodes_.back().name.find(name) == std::string::npos) {
        write(rect, name);
    }
}

void Outline::set_focus(std::size_t index) {
    for (std::size_t place = 0; Node & node : nodes_) {
        node.focused = node.in_focus_order && place++ == index;
    }
}

const Node* Outline::focused() const {
    const auto found = std::ranges::find(nodes_, true, &Node::focused);
    return found == nodes_.end() ? nullptr : &*found;
}

std::span<const Node> Outline::lead_in(const Node& control) const {
    const Node* first = &control;
    while (first != nodes_.data() && !first[-1].is_control()) {
        --first;
    }
    return {first, &control};
}

void append(std::string& text, std::string_view part, std::string_view gap) {
    text.append(text.empty() || part.empty() ? "" : gap).append(part);
}

void append_clause(std::string& text, std::string_view part) {
    constexpr std::array marks{".", "!", "?", ":", "…", "。", "！", "？"};
    const auto ends_text = [&](const char* mark) { return text.ends_with(mark); };
    append(text, part, std::ranges::any_of(marks, ends_text) ? " " : ", ");
}

std::string words_of(const Node& node) {
    std::string text = node.name;
    append_clause(text, node.value);
    append_clause(text, node.detail);
    return text;
}

std::string words_of(std::span<const Node> nodes) {
    std::string text;
    for (const Node& node : nodes) {
        append_clause(text, words_of(node));
    }
    return text;
}

}  // namespace cube2048::access
