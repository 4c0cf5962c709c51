#include "app/wording/game_names.hpp"

#include <array>

#include "app/progress/daily.hpp"
#include "app/progress/journey.hpp"
#include "app/progress/scramble.hpp"
#include "cube2048/msgid.hpp"

namespace cube2048 {
namespace {

std::string custom_name(const Translator& tr, const Rules& rules) {
    std::string name;
    for (const RuleOption& option : rule_options()) {
        if (const std::optional<Phrase> trait = option.trait(rules)) {
            name = with_details({name, phrase_text(tr, *trait)});
        }
    }
    return name;
}

}  // namespace

std::string with_details(std::initializer_list<std::string> parts) {
    std::string text;
    for (const std::string& part : parts) {
        text.append(text.empty() || part.empty() ? "" : detail_mark).append(part);
    }
    return text;
}

std::string phrase_text(const Translator& tr, const Phrase& phrase) {
    return tr(phrase.text, phrase.argument);
}

std::string daily_name(const Translator& tr, progress::Date date) {
    const int number = progress::daily_number(date);
    return number > 0 ? tr("Daily {}", number) : tr("Daily");
}

std::string countdown_text(const Translator& tr, progress::LocalTime now) {
    const auto minutes = std::chrono::ceil<std::chrono::minutes>(now.until_midnight()).count();
    return minutes < 60 ? tr("next in {} min", minutes)
                        : tr("next in {} h {} min", minutes / 60, minutes % 60);
}

std::string game_name(const Translator& tr, const progress::GameKind& kind, const Rules& rules) {
    if (!kind.puzzle.empty()) {
        return tr("Puzzle {}", kind.puzzle);
    }
    if (const progress::JourneyLevel* level = progress::find_journey_level(kind.level);
        level != nullptr && kind.mode == progress::Mode::Journey) {
        return with_details({tr("Journey {}", kind.level), tr(level->row.name)});
    }
    if (kind.mode == progress::Mode::Daily) {
        return with_details({daily_name(tr, *kind.date), tr.date(*kind.date)});
    }
    if (kind.level > 0) {
        return tr("Level {}", kind.level);
    }
    const std::string mode = tr(progress::mode_row(kind.mode).name);
    if (kind.mode == progress::Mode::Scramble) {
        const progress::Difficulty* difficulty = progress::difficulty_of(rules);
        return with_details(
            {mode, difficulty != nullptr ? tr(difficulty->name) : custom_name(tr, rules)});
    }
    if (kind.mode == progress::Mode::Custom) {
        return custom_name(tr, rules);
    }
    return with_details({mode, kind.date ? tr.date(*kind.date) : ""});
}

std::string credit_text(const Translator& tr, const progress::GameResult& result,
                        progress::Credit credit) {
    if (credit == progress::Credit::Unaided) {
        return "";
    }
    // TRANSLATORS: After a game's name: autoplay has moved in it.
    return credit == progress::Credit::NotOwn && result.autoplayed ? tr("by autoplay")
                                                                   : tr("assisted");
}

std::string medal_name(const Translator& tr, progress::Medal medal) {
    constexpr std::array names{msgid("No medal"), msgid("Bronze"), msgid("Silver"), msgid("Gold"),
                               msgid("Under par")};
    return tr(names[static_cast<int>(medal)]);
}

}  // namespace cube2048
