#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "app/ui/access/node.hpp"

namespace cube2048::access {

/// What one pass of the overlay drew, in reading order. The pen and the widgets write it as they
/// go, so a screen cannot show one thing and say another.
class Outline {
public:
    /// Counts itself for as long as it lives.
    class Scope {
    public:
        explicit Scope(int& count) : count_(count) { ++count_; }
        ~Scope() { --count_; }
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;

    private:
        int& count_;
    };
    /// While one lives, what is drawn is decoration, and is left out.
    struct Decoration : Scope {
        explicit Decoration(Outline& outline) : Scope(outline.decorations_) {}
    };
    /// While one lives, text is about the control before it, and does not lead to the next.
    struct Caption : Scope {
        explicit Caption(Outline& outline) : Scope(outline.captions_) {}
    };

    /// Of the game, or of the panel that covers it.
    void set_title(std::string_view title);
    /// Forgets what a panel is about to cover.
    void cover() { nodes_.clear(); }
    /// Text that is drawn within its rectangle, just before or after, becomes part of it.
    void add(Node node);
    void write(Rect rect, std::string_view text);
    /// The name of a mark, unless the words around it have given that already.
    void mention(Rect rect, std::string_view name);
    /// Marks the node for this place in the focus order.
    void set_focus(std::size_t index);

    const std::string& title() const { return title_; }
    const std::vector<Node>& nodes() const { return nodes_; }
    const Node* focused() const;
    /// The text between a control of this outline and the control before it.
    std::span<const Node> lead_in(const Node& control) const;

    friend bool operator==(const Outline&, const Outline&) = default;

private:
    std::string title_;
    std::vector<Node> nodes_;
    int decorations_ = 0;
    int captions_ = 0;
};

/// Adds a part to a text, with `gap` between them if neither is empty.
void append(std::string& text, std::string_view part, std::string_view gap = " ");
/// Adds a part after a pause: a comma, unless the text ends in a mark of its own.
void append_clause(std::string& text, std::string_view part);
/// Its name, value and detail.
std::string words_of(const Node& node);
std::string words_of(std::span<const Node> nodes);

}  // namespace cube2048::access
