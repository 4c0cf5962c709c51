#include "cube2048/options.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "cube2048/option_table.hpp"
#include "cube2048/presets.hpp"
#include "cube2048/record.hpp"
#include "tests/engine/random_play.hpp"

namespace cube2048 {
namespace {

TEST(Options, AnyRunOfChoicesGivesValidRulesThatARecordKeeps) {
    test::Dice dice(5);
    Rules rules;
    for (int step = 0; step < 1500; ++step) {
        const RuleOption& option = rule_options()[dice.below(rule_options().size())];
        const std::vector<OptionChoice> choices = option.choices(rules);
        if (choices.empty()) {
            continue;
        }
        ASSERT_EQ(std::ranges::count(choices, option.write(rules), &OptionChoice::value), 1)
            << option.key;
        const std::string& value = choices[dice.below(choices.size())].value;
        rules = with_option(rules, option.key, value);
        ASSERT_EQ(option.write(rules), value);
        ASSERT_TRUE(rules.is_valid()) << option.key << ": " << value;
        ASSERT_EQ(read_record(write_record(Game(rules))).rules(), rules);
    }
}

TEST(Options, EachRefusesNonsenseByName) {
    for (const RuleOption& option : rule_options()) {
        try {
            with_option({}, option.key, "-1");
            ADD_FAILURE() << option.key;
        } catch (const OptionError& error) {
            EXPECT_NE(std::string(error.what()).find(option.key), std::string::npos);
        }
    }
}

TEST(Options, ATraitMarksEachChoiceButTheDefault) {
    for (const RuleOption& option : rule_options().subspan(1)) {
        for (const OptionChoice& choice : option.choices({})) {
            const Rules rules = with_option({}, option.key, choice.value);
            EXPECT_EQ(option.trait(rules).has_value(), rules != Rules()) << option.key;
        }
    }
}

TEST(Options, ThoseOfLaterReleasesAreLeftOutAtTheirDefaults) {
    EXPECT_EQ(to_options(Rules()).back().key, "goal");
    EXPECT_EQ(to_options(Rules::flow()).back().key, "opening");
}

TEST(Presets, AreTheDocumentedOptions) {
    const std::array<std::pair<std::string_view, std::string>, 7> documented{{
        {"standard", ""},
        {"hard", "twist-tiles: 2"},
        {"classic", "board: flat 4"},
        {"flow", "spawn: front\nopening: 12"},
        {"scramble", "scramble: 8\nopening: 8"},
        {"threes", "tiles: threes\nboard: flat 4\nopening: 9"},
        {"threes-cube", "tiles: threes\nopening: 24"},
    }};
    ASSERT_EQ(presets().size(), documented.size());
    for (const auto& [key, options] : documented) {
        const Rules rules = read_record("cube2048: 1\nseed: 7\n" + options).rules();
        EXPECT_EQ(find_preset(key)->rules(7), rules);
        EXPECT_EQ(preset_of(rules), find_preset(key));
    }
    EXPECT_EQ(preset_of(Rules::scrambled(4, 4)), nullptr);
}

TEST(Tiles, HaveValuesAndLabels) {
    EXPECT_EQ(tile_of_value(Tiles::Twos, 2048), 11);
    EXPECT_EQ(tile_of_value(Tiles::Twos, 1), std::nullopt);
    EXPECT_FALSE(can_merge(Tiles::Twos, no_tile, no_tile));
    EXPECT_EQ(tile_label(Tiles::Twos, no_tile), "");
    EXPECT_EQ(tile_label(Tiles::Twos, 16), "65536");
    EXPECT_EQ(tile_label(Tiles::Twos, 17), "128K");
    EXPECT_EQ(tile_label(Tiles::Twos, 20), "1M");
    EXPECT_EQ(tile_label(Tiles::Twos, 47), "128T");
    EXPECT_EQ(tile_label(Tiles::Twos, 9, LabelLength::Brief), "512");
    EXPECT_EQ(tile_label(Tiles::Twos, 10, LabelLength::Brief), "1K");
}

TEST(EmptyBoard, IsOverWhenFlatButNotOnACubeWhichCanTwist) {
    EXPECT_TRUE(Game(Rules{.shape = Shape::flat(3), .start = std::vector<Rank>(9)}).is_over());
    EXPECT_FALSE(Game(Rules{.start = std::vector<Rank>(54)}).is_over());
}

}  // namespace
}  // namespace cube2048
