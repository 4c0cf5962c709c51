#include <algorithm>
#include <array>
#include <cmath>

#include "app/session/phrases.hpp"
#include "app/store/random.hpp"
#include "app/ui/panels/panel.hpp"
#include "cube2048/options.hpp"

namespace cube2048 {
namespace {

using ExampleLine = std::array<Rank, 4>;

/// A row of tiles before and after sliding left, worked out by the engine.
void draw_merge_example(Ui& ui, const Rules& chosen, const ExampleLine& line) {
    Rules rules = Rules::classic();
    rules.merge = chosen.merge;
    rules.merge_order = chosen.merge_order;
    Position position;
    std::ranges::copy(line, position.board.ranks.begin());
    play_without_dealing(rules, position, Move::slide(Direction::Left));

    Rect row = ui.row(24);
    row = cut_right(row, row.size().x * 0.52F);
    row = narrowed(row, ui.px(26 * 8 + 22));
    const float pitch = row.size().x / (8 + 22.F / 26);
    for (const Rank rank : line) {
        ui.pen.tile(cut_left(row, pitch - ui.px(2), ui.px(2)), rank, ui.theme);
    }
    draw_icon(ui.pen, Icon::Next, cut_left(row, pitch * 22 / 26).centre(), ui.px(6),
              ui.theme.muted_text);
    for (int i = 0; i < std::ssize(line); ++i) {
        ui.pen.tile(cut_left(row, pitch - ui.px(2), ui.px(2)), position.board[Cell(i)], ui.theme);
    }
}

template <typename Value>
void choice_row(Ui& ui, const std::string& name, const std::vector<std::string>& choices,
                Value& value, int first = 0) {
    if (const auto chosen =
            stepper(ui, named_row(ui, name), name, choices, static_cast<int>(value) - first)) {
        const int number = *chosen + first;
        value = static_cast<Value>(number);
    }
}

Rules last_custom_rules(Session& session) {
    std::vector<Rules> latest_first{session.game().rules()};
    for (const store::GameSummary& game : session.store.past_games()) {
        latest_first.push_back(game.rule_set.rules);
    }
    const auto custom = std::ranges::find_if(latest_first, [](const Rules& rules) {
        return rules.start.empty() && !rules.move_limit && rules != Rules::standard(rules.seed) &&
               rules != Rules::hard(rules.seed) && rules != Rules::classic(rules.seed);
    });
    return custom == latest_first.end() ? Rules() : *custom;
}

class CustomPanel : public Panel {
public:
    explicit CustomPanel(Session& session) : rules_(last_custom_rules(session)) {}

    std::string title(const Ui& ui) const override { return ui.tr("Custom game"); }
    float width() const override { return 540; }

    void draw(Ui& ui) override {
        const Translator& tr = ui.tr;
        draw_board_row(ui);
        const std::string odds = tr("Chance of a 4");
        if (const auto chance =
                slider(ui, named_row(ui, odds), odds, static_cast<float>(rules_.four_chance),
                       {0, 100}, 1, std::to_string(rules_.four_chance) + "%")) {
            rules_.four_chance = static_cast<int>(std::lround(*chance));
        }
        choice_row(ui, tr("New tiles appear"),
                   {tr("Anywhere"), tr("On the front face"), tr("Never")}, rules_.spawn);
        if (rules_.shape.is_cube()) {
            choice_row(ui, tr("New tiles after a twist"), {"0", "1", "2", "3"}, rules_.twist_tiles);
        }
        choice_row(ui, tr("Merge rule"), {tr("Pairs"), tr("Chain")}, rules_.merge);
        draw_merge_example(ui, rules_, {1, 1, 1, 1});
        choice_row(ui, tr("Merge order"), {tr("Leading pair first"), tr("Trailing pair first")},
                   rules_.merge_order);
        draw_merge_example(ui, rules_, {2, 2, 2, no_tile});

        std::vector<std::string> goals;
        for (Rank goal = min_goal; goal <= max_set_rank; ++goal) {
            goals.push_back(tile_text(goal));
        }
        choice_row(ui, tr("Goal"), goals, rules_.goal, min_goal);
        const bool entered =
            text_field(ui, {named_row(ui, tr("Seed")), tr("Seed")}, seed_, tr("Random"));
        draw_start(ui, entered);
    }

private:
    void draw_board_row(Ui& ui) {
        std::vector<std::string> names;
        names.reserve(all_shapes.size());
        for (const Shape shape : all_shapes) {
            names.push_back(shape_text(ui.tr, shape));
        }
        auto index = std::ranges::find(all_shapes, rules_.shape) - all_shapes.begin();
        choice_row(ui, ui.tr("Board"), names, index);
        if (rules_.four_chance == default_four_chance(rules_.shape)) {
            rules_.four_chance = default_four_chance(all_shapes[index]);
        }
        rules_.shape = all_shapes[index];
    }

    void draw_start(Ui& ui, bool entered) {
        RulesBuilder builder(rules_);
        bool valid = true;
        try {
            builder.set("seed", seed_.empty() ? "0" : seed_);
        } catch (const OptionError& error) {
            ui.paragraph(as_sentence(ui.tr(error.what())), Type::Caption, ui.theme.danger);
            valid = false;
        }
        ui.space();
        const Rect row = ui.row(44);
        if ((button(ui, row, ui.tr("Start"),
                    {.primary = true, .preferred = false, .enabled = valid}) ||
             entered) &&
            valid) {
            Rules rules = builder.build();
            rules.seed = seed_.empty() ? store::random_seed() : rules.seed;
            rules.twist_tiles = rules.shape.is_cube() ? rules.twist_tiles : Rules().twist_tiles;
            ui.session.start(Game(rules));
        }
    }

    Rules rules_;
    std::string seed_;
};

}  // namespace

std::unique_ptr<Panel> custom_panel(Session& session) {
    return std::make_unique<CustomPanel>(session);
}

}  // namespace cube2048
