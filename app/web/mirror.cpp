#include "app/web/mirror.hpp"

#include <array>
#include <nlohmann/json.hpp>

#include "app/ui/access/tree.hpp"

namespace cube2048::web {
namespace {

/// In the order of `access::Role`.
constexpr std::array aria_roles{"paragraph", "heading", "button", "switch", "slider", "textbox",
                                "note",      "group",   "dialog", "grid",   "row",    "gridcell"};

nlohmann::json nodes_json(const std::vector<access::Node>& nodes,
                          std::vector<access::Target>& targets) {
    nlohmann::json list = nlohmann::json::array();
    for (const access::Node& node : nodes) {
        nlohmann::json& item = list.emplace_back();
        item["role"] = aria_roles[static_cast<int>(node.role)];
        item["name"] = node.role == access::Role::Text ? access::words_of(node) : node.name;
        if (!node.rect.is_empty()) {
            const glm::ivec2 corner(node.rect.min);
            const glm::ivec2 size(node.rect.size());
            item["box"] = {corner.x, corner.y, size.x, size.y};
        }
        if (!node.children.empty()) {
            item["children"] = nodes_json(node.children, targets);
        }
        if (node.is_control()) {
            nlohmann::json& control = item["control"];
            control["target"] = targets.size();
            control["value"] = node.value;
            control["detail"] = node.detail;
            control["at"] = node.notch.at;
            control["last"] = node.notch.last;
            control["enabled"] = node.enabled;
            control["inFocusOrder"] = node.in_focus_order;
            control["focused"] = node.focused;
            targets.push_back(node.target);
        }
    }
    return list;
}

}  // namespace

bool Mirror::is_stale() const {
    return application_.overlay().outline() != outline_ ||
           application_.session().stage().position() != position_ ||
           application_.session().stage().attention.chosen != chosen_;
}

std::string Mirror::describe() {
    const Session& session = application_.session();
    outline_ = application_.overlay().outline();
    position_ = session.stage().position();
    chosen_ = session.stage().attention.chosen;
    targets_.clear();
    nlohmann::json description;
    description["board"] = session.translator()("Board");
    description["guide"] = access::key_guide(session.preferences());
    description["nodes"] = nodes_json(access::tree_of(session, outline_), targets_);
    return description.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

void Mirror::work(std::size_t target, const std::string& verb) {
    using Verb = ControlEvent::Verb;
    const access::Target worked = target < targets_.size() ? targets_[target] : access::Target();
    if (const auto* control = std::get_if<ControlId>(&worked)) {
        // A control's number means another control once its panel has gone.
        if (application_.overlay().outline().title() == outline_.title()) {
            application_.post(ControlEvent{*control, verb == "focus"   ? Verb::Focus
                                                     : verb == "lower" ? Verb::Lower
                                                     : verb == "raise" ? Verb::Raise
                                                                       : Verb::Press});
        }
    } else if (const auto* action = std::get_if<Action>(&worked)) {
        application_.post(*action);
    } else if (const auto* move = std::get_if<Move>(&worked)) {
        application_.post(*move);
    } else if (const auto* cell = std::get_if<Cell>(&worked)) {
        application_.post(*cell);
    }
}

}  // namespace cube2048::web
