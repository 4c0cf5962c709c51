#include <algorithm>
#include <array>
#include <cmath>

#include "app/progress/scramble.hpp"
#include "app/store/random.hpp"
#include "app/ui/panels/panel.hpp"
#include "app/wording/game_names.hpp"
#include "app/wording/phrases.hpp"
#include "cube2048/options.hpp"

namespace cube2048 {
namespace {

using ExampleLine = std::array<Rank, 4>;

/// A row of tiles before and after sliding left, worked out by the engine.
void draw_merge_example(Ui& ui, const Rules& chosen, const ExampleLine& line) {
    Rules rules = Rules::classic();
    rules.tiles = chosen.tiles;
    rules.merge = chosen.merge;
    rules.merge_order = chosen.merge_order;
    Position position;
    std::ranges::copy(line, position.board.ranks.begin());
    play_without_dealing(rules, position, Move::slide(Direction::Left));

    const access::Outline::Decoration decoration(ui.outline);
    Rect row = ui.row(24);
    row = cut_right(row, row.size().x * 0.52F);
    row = narrowed(row, ui.px(26 * 8 + 22));
    const float pitch = row.size().x / (8 + 22.F / 26);
    for (const Rank rank : line) {
        ui.pen.tile(cut_left(row, pitch - ui.px(2), ui.px(2)), rank, ui.theme, rules);
    }
    draw_icon(ui.pen, Icon::Next, cut_left(row, pitch * 22 / 26).centre(), ui.px(6),
              ui.theme.muted_text);
    for (int i = 0; i < std::ssize(line); ++i) {
        ui.pen.tile(cut_left(row, pitch - ui.px(2), ui.px(2)), position.board[Cell(i)], ui.theme,
                    rules);
    }
}

Rules last_custom_rules(const Session& session) {
    std::vector<progress::GameResult> latest_first = session.store().past_games();
    latest_first.insert(latest_first.begin(), session.result());
    const auto custom = std::ranges::find_if(latest_first, [](const progress::GameResult& game) {
        const bool own_scramble = game.kind.mode == progress::Mode::Scramble &&
                                  progress::difficulty_of(game.rules) == nullptr;
        return (game.kind.mode == progress::Mode::Custom || own_scramble) &&
               !game.rules.move_limit && game.rules.is_valid();
    });
    return custom == latest_first.end() ? Rules() : custom->rules;
}

class CustomPanel : public Panel {
public:
    explicit CustomPanel(const Session& session) : rules_(last_custom_rules(session)) {}

    std::string title(const Ui& ui) const override { return ui.tr("Custom game"); }
    float width() const override { return 540; }

    void draw(Ui& ui) override {
        for (const RuleOption& option : rule_options()) {
            if (option.input == OptionInput::Stepper || option.input == OptionInput::Slider) {
                draw_option(ui, option);
            }
            if (rules_.tiles == Tiles::Threes) {
                if (option.key == "tiles") {
                    draw_merge_example(ui, rules_, {1, 2, 3, 3});
                }
            } else if (option.key == "merge") {
                draw_merge_example(ui, rules_, {1, 1, 1, 1});
            } else if (option.key == "merge-order") {
                draw_merge_example(ui, rules_, {2, 2, 2, no_tile});
            }
        }
        const std::string seed = ui.tr(find_option("seed")->label);
        draw_start(ui, text_field(ui, {named_row(ui, seed), seed}, seed_, ui.tr("Random")));
    }

private:
    void draw_option(Ui& ui, const RuleOption& option) {
        const std::vector<OptionChoice> choices = option.choices(rules_);
        if (choices.empty()) {
            return;
        }
        std::vector<std::string> names;
        int current = 0;
        const std::string value = option.write(rules_);
        for (const OptionChoice& choice : choices) {
            current = choice.value == value ? static_cast<int>(names.size()) : current;
            names.push_back(phrase_text(ui.tr, choice.label));
        }
        const std::string name = ui.tr(option.label);
        const Rect rect = named_row(ui, name);
        std::optional<int> chosen;
        if (option.input == OptionInput::Stepper) {
            chosen = stepper(ui, rect, name, names, current);
        } else if (const auto index =
                       slider(ui, rect, name, static_cast<float>(current),
                              {0, static_cast<float>(choices.size() - 1)}, 1, names[current])) {
            chosen = static_cast<int>(std::lround(*index));
        }
        if (chosen) {
            rules_ = with_option(rules_, option.key, choices[*chosen].value);
        }
    }

    void draw_start(Ui& ui, bool entered) {
        std::optional<Rules> rules;
        try {
            rules = with_option(rules_, "seed", seed_.empty() ? "0" : seed_);
        } catch (const OptionError& error) {
            ui.paragraph(as_sentence(ui.tr(error.what())), Type::Caption, ui.theme.danger);
        }
        ui.space();
        const bool pressed =
            button(ui, ui.row(44), ui.tr("Start"),
                   {.weight = Weight::Main, .preferred = false, .enabled = rules.has_value()});
        if ((pressed || entered) && rules) {
            rules->seed = seed_.empty() ? store::random_seed() : rules->seed;
            ui.send(starting(Game(*rules)));
        }
    }

    Rules rules_;
    std::string seed_;
};

}  // namespace

std::unique_ptr<Panel> custom_panel(const Session& session) {
    return std::make_unique<CustomPanel>(session);
}

}  // namespace cube2048
