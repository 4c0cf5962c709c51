#include <algorithm>

#include "app/progress/puzzle_rating.hpp"
#include "app/session/commands.hpp"
#include "app/ui/panels/panel.hpp"

namespace cube2048 {
namespace {

using progress::PuzzleFacts;

class PuzzlesPanel : public Panel {
public:
    std::string title(const Ui& ui) const override { return ui.tr("Puzzles"); }
    float width() const override { return 640; }

    void draw(Ui& ui) override {
        const Translator& tr = ui.tr;
        const Session& session = ui.session;
        const int rating =
            progress::puzzle_rating(session.store().results(), session.game().tags().id);
        figure_row(ui, ui.row(56),
                   {{tr("Your rating"), std::to_string(rating)},
                    {tr("Solved"), tr("{} of {}", session.progress().solved_puzzles.size(),
                                      progress::puzzle_facts().size())}});
        if (button(ui, ui.row(48), tr("A puzzle to suit you"),
                   {.icon = Icon::Play, .weight = Weight::Main})) {
            ui.send(start_next_puzzle);
        }
        draw_themes(ui);
        draw_page(ui);
    }

private:
    /// The first page is then the opening course.
    static constexpr int page_size = 64;

    static void draw_themes(Ui& ui) {
        std::vector<std::string> names{ui.tr("Any idea")};
        for (const progress::IdeaRow& row : progress::all_ideas) {
            names.push_back(ui.tr(row.name));
        }
        const std::optional<progress::Idea> theme = ui.session.games().puzzle_theme;
        if (const auto chosen = stepper(ui, ui.control_row(36), ui.tr("Idea"), names,
                                        theme ? static_cast<int>(*theme) + 1 : 0)) {
            const auto idea =
                *chosen == 0 ? std::nullopt : std::optional(progress::all_ideas[*chosen - 1].idea);
            ui.send([idea](Session& session) { session.games().puzzle_theme = idea; });
        }
        const access::Outline::Caption caption(ui.outline);
        ui.paragraph(theme ? ui.tr(progress::idea_row(*theme).line)
                           : ui.tr("Your first attempt at each puzzle is rated."),
                     Type::Caption, ui.theme.muted_text);
    }

    void draw_page(Ui& ui) {
        const std::optional<progress::Idea> theme = ui.session.games().puzzle_theme;
        std::vector<PuzzleFacts> puzzles;
        std::ranges::copy_if(
            progress::puzzle_facts(), std::back_inserter(puzzles),
            [&](const PuzzleFacts& one) { return !theme || one.ideas.has(*theme); });
        const auto count = static_cast<int>(puzzles.size());
        std::vector<std::string> pages;
        for (int first = 0; first < count; first += page_size) {
            pages.push_back(ui.tr("Puzzles {} to {}", puzzles[first].name,
                                  puzzles[std::min(first + page_size, count) - 1].name));
        }
        page_ = std::min(page_, static_cast<int>(pages.size()) - 1);
        page_ = stepper(ui, ui.control_row(36), ui.tr("Page"), pages, page_).value_or(page_);

        const int columns = std::max(static_cast<int>(ui.flow.size().x / ui.px(54)), 1);
        Rect row;
        for (int i = 0; i < std::min(page_size, count - page_ * page_size); ++i) {
            row = i % columns == 0 ? ui.row(44) : row;
            draw_puzzle(ui, column_of(row, i % columns, columns, ui.gap()),
                        puzzles[page_ * page_size + i]);
        }
    }

    static void draw_puzzle(Ui& ui, Rect rect, const PuzzleFacts& puzzle) {
        const std::string name(puzzle.name);
        if (button(ui, rect, name, {.tooltip = ui.tr("Rated {}", puzzle.rating)})) {
            ui.send(starting(progress::retry(*progress::find_puzzle(name))));
        }
        if (ui.session.progress().solved_puzzles.contains(name)) {
            draw_tick(ui, {rect.max.x - ui.px(6), rect.min.y + ui.px(6)}, ui.px(9));
        }
    }

    int page_ = 0;
};

}  // namespace

std::unique_ptr<Panel> puzzles_panel() { return std::make_unique<PuzzlesPanel>(); }

}  // namespace cube2048
