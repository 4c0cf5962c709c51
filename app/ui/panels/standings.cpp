#include "app/ui/panels/standings.hpp"

#include <algorithm>

#include "app/wording/game_names.hpp"
#include "app/wording/phrases.hpp"

namespace cube2048 {

std::string best_text(const Ui& ui, const ResultTest& counts) {
    std::map<Tiles, progress::Bests> by_tiles;
    for (const auto& [id, result] : ui.session.store().results()) {
        if (counts(result)) {
            by_tiles[result.rules.tiles].take(result);
        }
    }
    const auto leader = std::ranges::max_element(by_tiles, {}, [](const auto& entry) {
        return std::pair(entry.second.record.score, entry.second.with_help.score);
    });
    if (leader == by_tiles.end() || leader->second.with_help.score == 0) {
        return {};
    }
    const auto& [tiles, bests] = *leader;
    const bool has_record = bests.record.score > 0;
    const progress::Best best = has_record ? bests.record : bests.with_help;
    return with_details(
        {ui.tr("Best {}", ui.tr.number(best.score)),
         has_record ? ui.tr("top tile {}", tile_text(tiles, best.top)) : ui.tr("assisted")});
}

ResultTest is_in(progress::Family family) {
    return [family](const progress::GameResult& result) {
        return result.counts && progress::family_of(result.kind.mode, result.rules) == family;
    };
}

std::string streak_text(const Ui& ui) {
    const progress::LocalTime now = ui.session.store().local_now();
    const int streak = ui.session.progress().streaks.current(now);
    return with_details({streak > 0 ? ui.tr("streak {}", streak) : "", countdown_text(ui.tr, now)});
}

bool is_daily_waiting(const Session& session) {
    return !session.progress().streaks.contains(session.store().today());
}

}  // namespace cube2048
