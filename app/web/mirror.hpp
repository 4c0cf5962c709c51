#pragma once

#include <string>
#include <vector>

#include "app/shell/application.hpp"

namespace cube2048::web {

/// Hands the accessibility tree to page/mirror.js, and takes what a screen reader does with it.
class Mirror {
public:
    explicit Mirror(Application& application) : application_(application) {}

    /// Whether the screen has changed since `describe`. Motion alone does not change it.
    bool is_stale() const;
    /// A `Description` of page/types.d.ts, as JSON.
    std::string describe();
    /// `target` is from the last description, and `verb` is "focus", "press", "lower" or "raise".
    void work(std::size_t target, const std::string& verb);

private:
    Application& application_;
    access::Outline outline_;
    Position position_;
    std::optional<Cell> chosen_;
    std::vector<access::Target> targets_;
};

}  // namespace cube2048::web
