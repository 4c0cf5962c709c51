#include <utility>

#include "app/session/commands.hpp"
#include "app/ui/hud/hud.hpp"

namespace cube2048 {
namespace {

void note_control(Ui& ui, std::string label) {
    ui.footprint.pointer_controls.push_back(
        {{from_imgui(ImGui::GetItemRectMin()), from_imgui(ImGui::GetItemRectMax())},
         std::move(label)});
}

void draw_odds(Ui& ui) {
    const int before = ui.session.game().position().four_chance;
    int chance = before;
    ImGui::TextUnformatted(ui.pen
                               .spell(ui.tr("Chance of a 4") + " · " +
                                      ui.session.preferences().key_label(Action::NextOdds))
                               .c_str());
    for (const int preset : odds_presets) {
        const std::string name = preset == 0     ? ui.tr("Only 2s")
                                 : preset == 100 ? ui.tr("Only 4s")
                                                 : ui.tr.percent(preset);
        ImGui::RadioButton(ui.pen.spell(name).c_str(), &chance, preset);
        note_control(ui, name);
        ImGui::SameLine();
    }
    ImGui::NewLine();
    ImGui::SetNextItemWidth(-1);
    ImGui::SliderInt("##four-chance", &chance, 0, 100, "%d%%", ImGuiSliderFlags_NoInput);
    note_control(ui, ui.tr("Chance of a 4"));
    if (chance != before) {
        ui.send([odds = SetOdds{static_cast<std::uint8_t>(chance)}](Session& session) {
            session.activity().take(odds);
        });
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
    ImGui::SetNextWindowPos({ui.layout.header.max.x, ui.layout.header.max.y + ui.gap()},
                            ImGuiCond_Always, {1, 0});
    ImGui::Begin(
        "debug", nullptr,
        ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove);
    const Stage& stage = ui.session.stage();
    if (ui.session.activity().traits().is_own_game && stage.rules().tiles == Tiles::Twos) {
        draw_odds(ui);
    }
    for (const std::string& line : {
             dealing_text(tr, stage.rules().tiles, stage.position()),
             tr("Seed: {}", ui.session.activity().game().rules().seed),
             tr("Last frame: {} ms", tr.decimal(stats.milliseconds, 1)),
             tr("Draw calls: {} scene, {} overlay", stats.scene_draw_calls,
                stats.overlay_draw_calls),
         }) {
        ImGui::TextUnformatted(ui.pen.spell(line).c_str());
    }
    const glm::vec2 corner = from_imgui(ImGui::GetWindowPos());
    ui.footprint.solids.push_back({corner, corner + from_imgui(ImGui::GetWindowSize())});
    ImGui::End();
}

}  // namespace cube2048
