#include <algorithm>

#include "app/progress/puzzles.hpp"
#include "app/session/phrases.hpp"
#include "app/ui/panels/panel.hpp"

namespace cube2048 {
namespace {

class PuzzlesPanel : public Panel {
public:
    std::string title(const Ui& ui) const override {
        return ui.tr("Puzzles: {} of {} solved", ui.session.progress().solved_puzzles.size(),
                     puzzles_.size());
    }
    float width() const override { return 640; }

    void draw(Ui& ui) override {
        const auto is_solved = [&](const Game& puzzle) {
            return ui.session.progress().solved_puzzles.contains(puzzle.tags().puzzle);
        };
        const int columns = std::max(static_cast<int>(ui.flow.size().x / ui.px(56)), 1);
        const auto first_open = std::ranges::find_if_not(puzzles_, is_solved);
        // The puzzles come in rising difficulty, and are grouped by their number of moves.
        std::optional<std::uint32_t> group;
        Rect row;
        int column = 0;
        for (auto puzzle = puzzles_.begin(); puzzle != puzzles_.end(); ++puzzle) {
            if (const std::uint32_t moves = puzzle->rules().move_limit.value_or(max_moves);
                moves != group) {
                group = moves;
                column = 0;
                ui.section(ui.tr.plural("{} move", "{} moves", moves));
            }
            row = column % columns == 0 ? ui.control_row(44) : row;
            const Rect rect = column_of(row, column++ % columns, columns, ui.gap());
            if (button(ui, rect, puzzle->tags().puzzle,
                       {.primary = puzzle == first_open,
                        .tooltip = puzzle_goal_text(ui.tr, puzzle->rules())})) {
                ui.session.start(progress::retry(*puzzle));
            }
            if (is_solved(*puzzle)) {
                const glm::vec2 corner(rect.max.x - ui.px(6), rect.min.y + ui.px(6));
                draw_tick(ui, corner, ui.px(9));
            }
        }
    }

private:
    std::span<const Game> puzzles_ = progress::bundled_puzzles();
};

}  // namespace

std::unique_ptr<Panel> puzzles_panel() { return std::make_unique<PuzzlesPanel>(); }

}  // namespace cube2048
