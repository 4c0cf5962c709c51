#include "app/progress/ladder.hpp"
#include "app/progress/scramble.hpp"
#include "app/store/random.hpp"
#include "app/ui/panels/panel.hpp"
#include "app/wording/game_names.hpp"
#include "app/wording/phrases.hpp"

namespace cube2048 {
namespace {

std::string level_tooltip(const Ui& ui, const progress::LadderLevel& level,
                          const progress::BestWin& best) {
    return with_details({ui.tr.plural("{} piece", "{} pieces", level.rules.scramble),
                         ui.tr("par {}", level.limits.par),
                         best.moves ? ui.tr("your best {}", *best.moves) : "",
                         best.time ? clock_text(*best.time) : ""});
}

void draw_level(Ui& ui, Rect rect, const progress::LadderLevel& level) {
    const progress::Progress& progress = ui.session.progress();
    if (!progress.is_open(level.number)) {
        ui.pen.fill(rect, ui.theme.control.faded(0.45F), ui.rounding());
        draw_icon(ui.pen, Icon::Lock, rect.centre(), ui.px(7), ui.theme.muted_text.faded(0.6F));
        return;
    }
    const auto found = progress.levels.find(level.number);
    const auto played = found == progress.levels.end() ? progress::LevelProgress() : found->second;
    if (button(ui, rect, std::to_string(level.number),
               {.tooltip = level_tooltip(ui, level, played.best_win)})) {
        ui.send(starting(progress::level_game(level.number)));
    }
    if (level.number == progress.next_level() && !played.solved) {
        ui.pen.outline(rect, ui.theme.accent, ui.rounding(), ui.px(2));
    }
    const glm::vec2 corner(rect.max.x - ui.px(6), rect.min.y + ui.px(6));
    if (played.medal != progress::Medal::None) {
        draw_medal(ui, corner, ui.px(10), played.medal);
    } else if (played.solved) {
        draw_tick(ui, corner, ui.px(9));
    }
}

void draw_chapter(Ui& ui, const progress::Chapter& chapter) {
    ui.space();
    ui.pen.text(cut_top(ui.flow, ui.px(20), ui.px(2)), ui.tr(chapter.name), Type::Strong,
                ui.theme.text);
    ui.paragraph(ui.tr(chapter.idea), Type::Caption, ui.theme.muted_text);
    ui.space(2);
    const int columns = ui.flow.size().x >= ui.px(520) ? 10 : 5;
    Rect row;
    for (int i = 0; i < std::ssize(chapter.levels); ++i) {
        row = i % columns == 0 ? ui.row(44) : row;
        draw_level(ui, column_of(row, i % columns, columns, ui.gap()), chapter.levels[i]);
    }
}

class LadderPanel : public Panel {
public:
    std::string title(const Ui& ui) const override { return ui.tr("Scramble"); }
    float width() const override { return 660; }

    void draw(Ui& ui) override {
        const int next = ui.session.progress().next_level();
        if (button(ui, ui.row(48), ui.tr("Play level {}", next),
                   {.icon = Icon::Play, .weight = Weight::Main})) {
            ui.send(starting(progress::level_game(next)));
        }
        draw_random_row(ui);
        // One chapter beyond the player's is enough to say that more is coming.
        const int reached = progress::find_level(next)->chapter;
        for (const progress::Chapter& chapter : progress::chapters()) {
            const bool any_open = std::ranges::any_of(chapter.levels, [&](const auto& level) {
                return ui.session.progress().is_open(level.number);
            });
            if (any_open || chapter.levels.front().chapter <= reached + 1) {
                draw_chapter(ui, chapter);
            } else {
                draw_closed_chapter(ui, chapter);
            }
        }
    }

private:
    static void draw_closed_chapter(Ui& ui, const progress::Chapter& chapter) {
        Rect row = ui.row(20);
        draw_icon(ui.pen, Icon::Lock, cut_left(row, ui.px(14), ui.gap()).centre(), ui.px(6),
                  ui.theme.muted_text);
        ui.pen.text(row, ui.tr(chapter.name), Type::Body, ui.theme.muted_text);
    }

    void draw_random_row(Ui& ui) {
        std::vector<std::string> names;
        for (const progress::Difficulty& difficulty : progress::difficulties()) {
            names.push_back(
                with_details({ui.tr(difficulty.name),
                              ui.tr.plural("{} piece", "{} pieces", difficulty.pieces)}));
        }
        const Rect row = ui.control_row();
        if (button(ui, column_of(row, 0, 2, ui.gap()), ui.tr("Random scramble"))) {
            ui.send(starting(Game(progress::difficulties()[chosen_].rules(store::random_seed()))));
        }
        chosen_ = stepper(ui, column_of(row, 1, 2, ui.gap()), ui.tr("Difficulty"), names, chosen_)
                      .value_or(chosen_);
    }

    int chosen_ = static_cast<int>(&progress::usual_difficulty() - progress::difficulties().data());
};

}  // namespace

std::unique_ptr<Panel> ladder_panel() { return std::make_unique<LadderPanel>(); }

}  // namespace cube2048
