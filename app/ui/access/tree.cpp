#include "app/ui/access/tree.hpp"

#include "app/ui/access/board_words.hpp"
#include "app/ui/access/move_words.hpp"
#include "cube2048/geometry.hpp"

namespace cube2048::access {
namespace {

/// Whoever tabs to a control in a panel skips the text before it, so the control tells that too.
std::vector<Node> panel_nodes(const Outline& outline) {
    std::vector<Node> nodes{{.role = Role::Heading, .name = outline.title()}};
    for (const Node& node : outline.nodes()) {
        nodes.push_back(node);
        if (node.in_focus_order && node.role != Role::Note) {
            append_clause(nodes.back().detail, words_of(outline.lead_in(node)));
        }
    }
    return nodes;
}

Node grid_of(const BoardWords& words, Face seen, int size) {
    Node grid{.role = Role::Grid, .name = words.face_name(seen)};
    for (int row = 0; row < size; ++row) {
        Node& cells = grid.children.emplace_back(Node{.role = Role::Row});
        for (int column = 0; column < size; ++column) {
            cells.children.push_back(
                {.role = Role::GridCell, .name = words.cell({seen, row, column})});
        }
    }
    return grid;
}

Node reading_buttons(const Translator& tr) {
    Node group{.role = Role::Group, .name = tr("Read the board")};
    for (const ActionInfo& action : all_actions()) {
        if (is_reading(action.action)) {
            group.children.push_back(
                {.role = Role::Button, .name = tr(action.label), .target = action.action});
        }
    }
    return group;
}

Node move_buttons(const Translator& tr, Shape shape) {
    const auto slides_and_twists = Geometry::of(shape).moves();
    std::vector<Move> moves(slides_and_twists.begin(), slides_and_twists.end());
    if (shape.is_cube()) {
        auto at = moves.begin() + all_directions.size();
        for (const Axis axis : {Axis::Y, Axis::X, Axis::Z}) {
            for (const Spin spin : all_spins) {
                at = moves.insert(at, Move::turn(axis, spin)) + 1;
            }
        }
    }
    Node group{.role = Role::Group, .name = tr("Make a move")};
    for (const Move move : moves) {
        group.children.push_back(
            {.role = Role::Button, .name = move_name(tr, move, shape), .target = move});
    }
    return group;
}

/// A button for each tile, and after the chosen one, a button for each place that it could go to.
Node carry_buttons(const Translator& tr, const Stage& stage, const BoardWords& words) {
    Node group{.role = Role::Group, .name = tr("Carry a tile")};
    for (int i = 0; i < stage.shape().cell_count(); ++i) {
        const Cell cell = Geometry::of(stage.shape()).to_body(stage.hold(), Cell(i));
        if (!is_filled(stage.position(), cell)) {
            continue;
        }
        group.children.push_back(
            {.role = Role::Button, .name = words.tile_at(cell), .target = cell});
        if (cell == stage.attention.chosen) {
            for (const TwistTarget target : offered_targets(stage)) {
                group.children.push_back(
                    {.role = Role::Button, .name = words.target(target), .target = target.cell});
            }
        }
    }
    return group;
}

}  // namespace

std::vector<Node> tree_of(const Session& session, const Outline& outline) {
    if (session.screens().top()) {
        return {{.role = Role::Dialog, .name = outline.title(), .children = panel_nodes(outline)}};
    }
    const Translator& tr = session.translator();
    const Stage& stage = session.stage();
    const BoardWords words(tr, stage.rules(), stage.position());
    Node faces{.role = Role::Group, .name = tr("Tiles")};
    for (const Face seen : words.faces()) {
        faces.children.push_back(grid_of(words, seen, stage.shape().size));
    }
    Node game{.role = Role::Group, .children = {{.role = Role::Heading, .name = outline.title()}}};
    game.children.insert(game.children.end(), outline.nodes().begin(), outline.nodes().end());

    std::vector<Node> tree;
    tree.push_back(std::move(game));
    tree.push_back(std::move(faces));
    tree.push_back(reading_buttons(tr));
    if (session.activity().traits().takes_moves) {
        if (stage.shape().is_cube()) {
            tree.push_back(carry_buttons(tr, stage, words));
        }
        tree.push_back(move_buttons(tr, stage.shape()));
    }
    if (session.activity().traits().is_guided) {
        // The tutorial has no toolbar, and its hint is only ever spoken.
        tree.back().children.push_back(
            {.role = Role::Button, .name = tr("Hint"), .target = Action::Hint});
    }
    return tree;
}

std::string key_guide(const Preferences& preferences) {
    const Translator& tr = preferences.translator();
    const auto key = [&](Action action) { return preferences.key_label(action); };
    return tr(
        "{} reads the front face, {} the merges, and {} where each tile is. {} gives a hint, "
        "and {} lists the controls.",
        key(Action::ReadFace), key(Action::ReadMerges), key(Action::FindSmaller), key(Action::Hint),
        key(Action::Controls));
}

}  // namespace cube2048::access
