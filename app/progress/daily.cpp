#include "app/progress/daily.hpp"

#include <vector>

#include "app/progress/journey.hpp"
#include "app/progress/symmetry.hpp"
#include "app/progress/table_text.hpp"

namespace cube2048::assets {
std::string_view daily_table();
}

namespace cube2048::progress {
namespace {

std::vector<DailyRow> read_daily_rows(std::string_view text) {
    std::vector<DailyRow> rows;
    take_until(text, "\n");  // The columns' names.
    while (!text.empty()) {
        std::string_view line = take_until(text, "\n");
        DailyRow& row = rows.emplace_back();
        row.idea = take_until(line, " | ");
        row.best = static_cast<std::uint32_t>(table_number(take_until(line, " | ")));
        row.cells = take_until(line, "\r");
    }
    return rows;
}

/// Where a date falls in a round of every row under every symmetry.
int place_in_round(Date date) {
    const int round = static_cast<int>(daily_rows().size()) * symmetry_count(Shape());
    return ((daily_number(date) - 1) % round + round) % round;
}

}  // namespace

std::span<const DailyRow> daily_rows() {
    static const std::vector<DailyRow> rows = read_daily_rows(assets::daily_table());
    return rows;
}

const DailyRow& daily_row(Date date) {
    return daily_rows()[place_in_round(date) % daily_rows().size()];
}

Rules daily_rules(Date date) {
    const Rules written = journey_rules(Shape().size, daily_row(date).cells);
    const int symmetry = place_in_round(date) / static_cast<int>(daily_rows().size());
    Rules rules = written;
    for (int i = 0; i < rules.shape.cell_count(); ++i) {
        const Cell image = image_of(rules.shape, symmetry, Cell(i));
        rules.start[image.index] = written.start[i];
        rules.fittings.set(image, written.fittings[Cell(i)]);
    }
    return rules;
}

}  // namespace cube2048::progress
