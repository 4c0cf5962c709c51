#include <cmath>
#include <utility>

#include "app/session/commands.hpp"
#include "app/ui/hud/hud.hpp"
#include "app/ui/kit/widgets.hpp"
#include "app/wording/game_names.hpp"

namespace cube2048 {
namespace {

void draw_odds(Ui& ui, Rect presets, Rect dial) {
    const int chance = ui.session.game().position().four_chance;
    const auto set = [&](int wanted) {
        ui.send([odds = SetOdds{static_cast<std::uint8_t>(wanted)}](Session& session) {
            session.activity().take(odds);
        });
    };
    for (int column = 0; const int preset : odds_presets) {
        const std::string name = preset == 0     ? ui.tr("Only 2s")
                                 : preset == 100 ? ui.tr("Only 4s")
                                                 : ui.tr.percent(preset);
        if (button(ui, column_of(presets, column++, odds_presets.size(), ui.px(3)), name,
                   {.weight = preset == chance ? Weight::Selected : Weight::Plain,
                    .tooltip = ui.session.preferences().key_label(Action::NextOdds)}) &&
            preset != chance) {
            set(preset);
        }
    }
    ui.pen.label(cut_left(dial, ui.px(84), ui.px(4)), ui.tr("Chance of a 4"), Type::Caption,
                 ui.theme.text);
    const auto slid = slider(ui, dial, ui.tr("Chance of a 4"), static_cast<float>(chance), {0, 100},
                             1, ui.tr.percent(chance));
    if (slid && std::lround(*slid) != chance) {
        set(static_cast<int>(std::lround(*slid)));
    }
}

std::string dealing_text(const Translator& tr, Tiles tiles, const Position& position) {
    if (tiles == Tiles::Threes) {
        // TRANSLATORS: How many 1s, 2s and 3s have yet to be seen in this deck of twelve.
        return tr("In the deck: {}×1, {}×2, {}×3", position.deck.left(1), position.deck.left(2),
                  position.deck.left(three));
    }
    const double share = position.dealt == 0 ? 0 : 100.0 * position.fours_dealt / position.dealt;
    return tr("Dealt: {} twos, {} fours ({})", position.dealt - position.fours_dealt,
              position.fours_dealt, tr.percent(share, 1));
}

}  // namespace

void draw_debug_panel(Ui& ui, const FrameStats& stats) {
    const Translator& tr = ui.tr;
    const Stage& stage = ui.session.stage();
    ui.footprint.solids.push_back(ui.layout.debug);
    ui.pen.fill(ui.layout.debug, ui.theme.panel, ui.rounding());
    Rect room = inset(ui.layout.debug, ui.px(4));
    const bool is_one_row = room.size().y < ui.px(100);
    Rect dial = cut_top(room, ui.px(fingertip), ui.px(3));
    const Rect close = cut_right(dial, ui.px(fingertip), ui.px(3));
    const Rect presets = is_one_row ? cut_left(dial, dial.size().x / 2, ui.px(16))
                                    : cut_top(room, ui.px(fingertip), ui.px(3));
    if (ui.session.activity().traits().is_own_game && stage.rules().tiles == Tiles::Twos) {
        draw_odds(ui, presets, dial);
    }
    if (button(ui, close, tr("Close"), {.icon = Icon::Close, .icon_only = true})) {
        ui.send(running(Action::Debug));
    }
    const std::array lines{dealing_text(tr, stage.rules().tiles, stage.position()),
                           tr("Game number: {}", ui.session.activity().game().rules().seed),
                           with_details({tr("Last frame: {} ms", tr.decimal(stats.milliseconds, 1)),
                                         tr("Draw calls: {} + {}", stats.scene_draw_calls,
                                            stats.overlay_draw_calls)})};
    const Rect all = room;
    for (int i = 0; const std::string& line : lines) {
        ui.pen.text(is_one_row ? column_of(all, i++, lines.size(), ui.gap())
                               : cut_top(room, all.size().y / lines.size()),
                    line, Type::Caption, ui.theme.muted_text);
    }
}

}  // namespace cube2048
