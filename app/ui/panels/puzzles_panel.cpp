#include <algorithm>

#include "app/session/commands.hpp"
#include "app/session/phrases.hpp"
#include "app/store/bundle.hpp"
#include "app/ui/panels/panel.hpp"

namespace cube2048 {
namespace {

class PuzzlesPanel : public Panel {
public:
    explicit PuzzlesPanel(Session& session) : solved_(session.store.progress().solved_puzzles) {
        store::PuzzleBundle bundle = store::bundled_puzzles();
        puzzles_ = std::move(bundle.puzzles);
        for (const store::Notice& notice : bundle.notices) {
            session.messages.post_notice(
                {notice_text(session.translator(), notice), Tone::Warning});
        }
    }

    std::string title(const Ui& ui) const override {
        const auto solved =
            std::ranges::count_if(puzzles_, [&](const Game& puzzle) { return is_solved(puzzle); });
        return ui.tr("Puzzles: {} of {} solved", solved, puzzles_.size());
    }
    float width() const override { return 640; }

    void draw(Ui& ui) override {
        if (puzzles_.empty()) {
            ui.paragraph(ui.tr("No puzzles were found beside the program."));
        }
        const int columns = std::max(static_cast<int>(ui.flow.size().x / ui.px(56)), 1);
        const auto first_open = std::ranges::find_if_not(
            puzzles_, [&](const Game& puzzle) { return is_solved(puzzle); });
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
            row = column % columns == 0 ? ui.row(44) : row;
            const Rect rect = column_of(row, column++ % columns, columns, ui.gap());
            if (button(ui, rect, puzzle->tags().puzzle,
                       {.primary = puzzle == first_open,
                        .tooltip = puzzle_goal_text(ui.tr, puzzle->rules())})) {
                start_puzzle(ui.session, *puzzle);
            }
            if (is_solved(*puzzle)) {
                const glm::vec2 corner(rect.max.x - ui.px(6), rect.min.y + ui.px(6));
                ui.pen.disc(corner, ui.px(9), ui.theme.good);
                draw_icon(ui.pen, Icon::Tick, corner, ui.px(6.5F), ui.theme.panel);
            }
        }
    }

private:
    bool is_solved(const Game& puzzle) const { return solved_.contains(puzzle.tags().puzzle); }

    std::vector<Game> puzzles_;
    std::set<std::string> solved_;
};

}  // namespace

std::unique_ptr<Panel> puzzles_panel(Session& session) {
    return std::make_unique<PuzzlesPanel>(session);
}

}  // namespace cube2048
