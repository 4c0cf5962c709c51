#include <algorithm>
#include <array>

#include "app/progress/set_position.hpp"
#include "app/session/commands.hpp"
#include "app/store/random.hpp"
#include "app/ui/panels/panel.hpp"
#include "app/wording/advice_text.hpp"
#include "app/wording/exact_text.hpp"
#include "app/wording/game_names.hpp"
#include "app/wording/lesson_text.hpp"
#include "app/wording/phrases.hpp"
#include "app/wording/result_text.hpp"
#include "cube2048/msgid.hpp"

namespace cube2048 {
namespace {

/// The column and row of each face in the net, in the order of the faces.
constexpr std::array<glm::vec2, 6> editor_slots{{{1, 0}, {2, 1}, {1, 1}, {1, 2}, {0, 1}, {3, 1}}};
constexpr std::array editor_face_names{msgid("Top"),    msgid("Right face"), msgid("Front"),
                                       msgid("Bottom"), msgid("Left face"),  msgid("Back face")};

struct CellContents {
    Rank rank = no_tile;
    Fitting fitting = Fitting::None;
};

/// The same brush again takes away what it gave. Ice and bolts fix what is there, or else the
/// brush's tile.
CellContents brushed(CellContents cell, CellContents brush) {
    if (brush.fitting == Fitting::None) {
        return {cell.rank == brush.rank && cell.fitting == Fitting::None ? no_tile : brush.rank};
    }
    if (brush.fitting == Fitting::Stone) {
        return {no_tile, is_stone(cell.fitting) ? Fitting::None : Fitting::Stone};
    }
    if (brush.fitting == Fitting::Bolt && is_stone(cell.fitting)) {
        return {no_tile, is_bolted(cell.fitting) ? Fitting::Stone : Fitting::BoltedStone};
    }
    const Rank rank = cell.rank == no_tile ? brush.rank : cell.rank;
    return {rank, rank == no_tile || cell.fitting == brush.fitting ? Fitting::None : brush.fitting};
}

SessionCommand editing(std::function<void(Analysis&)> edit) {
    return [edit = std::move(edit)](Session& session) { session.lessons().edit(edit); };
}

SessionCommand clearing(Shape shape) {
    return editing([shape](Analysis& analysis) { analysis.clear(shape); });
}

void play_from_editor(Session& session) {
    const Analysis& analysis = *session.lessons().analysis();
    Rules rules = progress::rules_of_play(analysis.rules());
    rules.seed = store::random_seed();
    if (std::optional<Game> game = progress::game_from(rules, analysis.position())) {
        session.games().start(std::move(*game));
    }
}

/// In place of the coach's view, until the player takes it as a hint.
void draw_withheld(Ui& ui) {
    const Session& session = ui.session;
    const Game* spoiled = session.lessons().spoiled_game();
    if (spoiled == nullptr) {
        return;
    }
    const bool is_own = spoiled == &session.game();
    ui.section(ui.tr("The best moves"));
    ui.paragraph(
        is_own ? ui.tr("This is from the game that you are playing, so the coach's view is a hint.")
               : ui.tr("This is puzzle {}, which is rated, so the coach's view is a hint.",
                       spoiled->tags().puzzle));
    const std::string cost =
        is_own ? help_cost_text(ui.tr, session.result(), session.store().results()) : "";
    if (button(ui, ui.control_row(), with_details({ui.tr("Take the hint"), cost}))) {
        ui.send(reveal_analysis);
    }
}

std::string line_text(const Translator& tr, const Analysis& analysis,
                      const std::vector<Move>& line) {
    std::string text;
    for (const std::string& sentence : line_sentences(tr, analysis.rules().shape, line, {}, {})) {
        text += (text.empty() ? "" : " ") + sentence;
    }
    return text;
}

/// A sentence with a button that steps through its line.
void draw_line(Ui& ui, const Analysis& analysis, const std::string& title, const std::string& text,
               const std::vector<Move>& line) {
    Rect row = cut_top(ui.flow, ui.px(ui.target(30)), ui.px(2));
    const std::string preview = ui.tr("Preview");
    const bool pressed = button(ui, cut_right(row, button_width(ui, preview), ui.gap()), preview);
    const access::Outline::Caption caption(ui.outline);
    ui.pen.label(row, title, Type::Strong, ui.theme.text);
    ui.paragraph(text, Type::Caption, ui.theme.muted_text);
    if (pressed) {
        ui.send([rules = analysis.rules(), position = analysis.position(), line, text](
                    Session& session) { session.lessons().preview(rules, position, line, text); });
    }
}

void draw_best_moves(Ui& ui, const Analysis& analysis) {
    ui.section(ui.tr("The best moves"));
    const auto& moves = analysis.best_moves();
    if (!moves || moves->empty() || analysis.position().top == no_tile) {
        ui.paragraph(analysis.position().top == no_tile
                         ? ui.tr("Place some tiles, or paste a position.")
                     : moves ? ui.tr("There is no move to make.")
                             : ui.tr("The coach is thinking…"),
                     Type::Caption, ui.theme.muted_text);
        return;
    }
    for (const RankedMove& move : *moves) {
        draw_line(ui, analysis, action_text(ui.tr, move.advice, analysis.rules().shape, {}),
                  as_sentence(grade_text(ui.tr, move.grade)) + " " +
                      (move.grade > Grade::Good ? ui.tr("The coach finds a better move.")
                                                : plan_text(ui.tr, analysis.rules(),
                                                            analysis.position(), move.plan, {})),
                  move.plan.line);
    }
}

class EditorPanel : public Panel {
public:
    std::string title(const Ui& ui) const override { return ui.tr("Analyse a position"); }
    float width() const override { return 980; }

    void draw(Ui& ui) override {
        const Analysis* analysis = ui.session.lessons().analysis();
        if (analysis == nullptr) {
            return;
        }
        const Rect whole = ui.flow;
        const bool two_columns = whole.size().x >= ui.px(760);
        Rect right = whole;
        ui.flow = two_columns ? cut_left(right, whole.size().x * 0.55F, ui.px(22)) : whole;
        draw_tools(ui, *analysis);
        draw_board(ui, *analysis);
        if (!analysis->position().fittings.empty()) {
            ui.paragraph(ui.tr("With stones, ice or bolts, no new tiles are dealt."), Type::Caption,
                         ui.theme.muted_text);
        }
        draw_actions(ui, *analysis);
        const float left_end = ui.flow.min.y;
        ui.flow = two_columns ? right : ui.flow;
        if (analysis->is_withheld()) {
            draw_withheld(ui);
        } else {
            draw_best_moves(ui, *analysis);
            draw_solver(ui, *analysis);
        }
        ui.flow.min.y = std::max(ui.flow.min.y, left_end);
    }

private:
    void draw_tools(Ui& ui, const Analysis& analysis) {
        std::vector<std::string> boards;
        for (const OptionChoice& choice : find_option("board")->choices(analysis.rules())) {
            boards.push_back(phrase_text(ui.tr, choice.label));
        }
        std::vector<std::string> brushes{ui.tr("Erase")};
        const Tiles tiles = analysis.rules().tiles;
        for (Rank rank = 1; rank <= largest_set_tile(tiles); ++rank) {
            brushes.push_back(ui.tr("Place {}", tile_text(tiles, rank)));
        }
        brush_ = std::min<int>(brush_, largest_set_tile(tiles));
        const Rect row = ui.control_row(36);
        const auto shape =
            std::ranges::find(all_shapes, analysis.rules().shape) - all_shapes.begin();
        if (const auto chosen = stepper(ui, column_of(row, 0, 2, ui.gap()), ui.tr("Board"), boards,
                                        static_cast<int>(shape))) {
            ui.send(clearing(all_shapes[*chosen]));
        }
        if (const auto chosen =
                stepper(ui, column_of(row, 1, 2, ui.gap()), ui.tr("Tile"), brushes, brush_)) {
            brush_ = *chosen;
            fitting_ = Fitting::None;
        }
        if (tiles == Tiles::Twos) {
            draw_fitting_tools(ui);
        } else {
            fitting_ = Fitting::None;
        }
    }

    void draw_fitting_tools(Ui& ui) {
        constexpr std::array tools{
            std::pair{Fitting::None, msgid("Tile")}, std::pair{Fitting::Stone, msgid("Stone")},
            std::pair{Fitting::Ice, msgid("Ice")}, std::pair{Fitting::Bolt, msgid("Bolt")}};
        const Rect row = ui.control_row(36);
        for (int column = 0; const auto& [fitting, name] : tools) {
            if (button(ui, column_of(row, column++, tools.size(), ui.px(4)), ui.tr(name),
                       {.weight = fitting == fitting_ ? Weight::Selected : Weight::Plain,
                        .preferred = false})) {
                fitting_ = fitting;
            }
        }
    }

    void draw_face(Ui& ui, const Analysis& analysis, Rect square, Face face, bool editable) const {
        const Shape shape = analysis.rules().shape;
        const float pitch = square.size().x / static_cast<float>(shape.size);
        ui.pen.fill(inset(square, -ui.px(1)), ui.theme.piece, ui.px(5));
        for (int i = 0; i < shape.face_cells(); ++i) {
            const Place place{face, i / shape.size, i % shape.size};
            const glm::vec2 corner = square.min + pitch * glm::vec2(place.column, place.row);
            const Rect rect{corner, corner + pitch};
            const Cell cell = shape.cell(place);
            const Rank rank = analysis.position().board[cell];
            const Fitting fitting = analysis.position().fittings[cell];
            ui.pen.cell(inset(rect, pitch * 0.05F), rank, fitting, ui.theme, analysis.rules());
            std::string name =
                ui.tr("{}, row {}, column {}", ui.tr(editor_face_names[static_cast<int>(face)]),
                      place.row + 1, place.column + 1);
            if (fitting != Fitting::None) {
                name += ", " + fitted_text(ui.tr, tile_text(analysis.rules().tiles, rank), fitting);
            }
            if (editable && touch(ui, {rect, name}).chosen()) {
                const CellContents painted =
                    brushed({rank, fitting}, {static_cast<Rank>(brush_), fitting_});
                ui.send(editing([cell, painted](Analysis& edited) {
                    edited.set_cell(cell, painted.rank, painted.fitting);
                }));
            }
        }
    }

    /// Where the net's cells are too small to hit, a face is chosen in it and edited below.
    void draw_board(Ui& ui, const Analysis& analysis) {
        const Shape shape = analysis.rules().shape;
        const float slot = ui.flow.size().x / 4;
        const float least_cell = ui.px(ui.target(22));
        const bool direct = (slot - ui.px(6)) / static_cast<float>(shape.size) >= least_cell;
        if (shape.is_cube()) {
            const Rect net = cut_top(ui.flow, 3 * slot, ui.gap());
            for (const Face face : all_faces) {
                const glm::vec2 corner = net.min + slot * editor_slots[static_cast<int>(face)];
                const Rect square = inset({corner, corner + slot}, ui.px(3));
                draw_face(ui, analysis, square, face, direct);
                if (!direct && touch(ui, {square, ui.tr(editor_face_names[static_cast<int>(face)])})
                                   .chosen()) {
                    face_ = face;
                }
                if (!direct && face == face_) {
                    ui.pen.outline(inset(square, -ui.px(2)), ui.theme.accent, ui.px(6), ui.px(2));
                }
            }
        }
        if (!shape.is_cube() || !direct) {
            const float side = std::min(ui.flow.size().x, ui.px(shape.is_cube() ? 48 : 64) *
                                                              static_cast<float>(shape.size));
            draw_face(ui, analysis, narrowed(cut_top(ui.flow, side, ui.gap()), side),
                      shape.is_cube() ? face_ : Face::Front, true);
        }
    }

    static void draw_actions(Ui& ui, const Analysis& analysis) {
        std::vector<Choice> choices{
            {ui.tr("Paste"), running(Action::Paste)},
            {ui.tr("Clear"), clearing(analysis.rules().shape)},
            {ui.session.playing().has_hint_to_lose() ? ui.tr("My game, as a hint")
                                                     : ui.tr("My game"),
             analyse_own_game}};
        // A copy of the game would give its hints for nothing.
        if (!analysis.is_withheld()) {
            choices.push_back({ui.tr("Play from here"), play_from_editor});
        }
        if (ui.session.lessons().can_undo_edit()) {
            choices.push_back({ui.tr("Undo"), running(Action::Undo)});
        }
        button_rows(ui, choices, ui.is_narrow() ? 2 : 5);
    }

    void draw_solver(Ui& ui, const Analysis& analysis) {
        const Translator& tr = ui.tr;
        ui.section(tr("A shortest solution, with no new tiles"));
        const Tiles tiles = analysis.rules().tiles;
        const Rank least = std::max<Rank>(analysis.position().top + 1, least_goal(tiles));
        std::vector<std::string> goals;
        for (Rank goal = least; goal <= analysis.richest_goal(); ++goal) {
            goals.push_back(tr("Make {}", tile_text(tiles, goal)));
        }
        if (goals.empty()) {
            ui.paragraph(tr("These tiles add up to no larger one."), Type::Caption,
                         ui.theme.muted_text);
            return;
        }
        const Rect row = ui.control_row(36);
        goal_ = std::min(goal_, static_cast<int>(goals.size()) - 1);
        goal_ =
            stepper(ui, column_of(row, 0, 2, ui.gap()), tr("Goal"), goals, goal_).value_or(goal_);
        if (button(ui, column_of(row, 1, 2, ui.gap()), tr("Solve"),
                   {.enabled = !analysis.is_solving()})) {
            ui.send([goal = static_cast<Rank>(least + goal_)](Session& session) {
                session.lessons().analysis()->solve(goal);
            });
        }
        const std::optional<Solution>& solution = analysis.solution();
        if (solution && solution->status == Solution::Status::Solved) {
            draw_line(ui, analysis,
                      tr.plural("Make {1} in {0} move", "Make {1} in {0} moves", solution->length,
                                tile_text(tiles, analysis.goal())),
                      line_text(tr, analysis, solution->tokens), solution->tokens);
        } else if (solution || analysis.is_solving()) {
            ui.paragraph(!solution ? tr("The coach is thinking…")
                         : solution->status == Solution::Status::NoSolution
                             ? tr("It cannot be done.")
                             : tr.plural("The search gave up. A solution takes at least {} move.",
                                         "The search gave up. A solution takes at least {} moves.",
                                         solution->length),
                         Type::Caption, ui.theme.muted_text);
        }
    }

    int brush_ = 1;
    Fitting fitting_ = Fitting::None;
    Face face_ = Face::Front;
    /// Counted from the tile above the largest.
    int goal_ = 0;
};

}  // namespace

std::unique_ptr<Panel> editor_panel() { return std::make_unique<EditorPanel>(); }

}  // namespace cube2048
