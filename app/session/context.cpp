#include "app/session/context.hpp"

#include <functional>
#include <utility>
#include <vector>

#include "app/progress/achievements.hpp"
#include "app/wording/game_names.hpp"
#include "app/wording/phrases.hpp"
#include "cube2048/flat_weights.hpp"

namespace cube2048 {

namespace {

constexpr double patience_seconds = 0.3;
constexpr int buzz_milliseconds_a_merge = 12;

std::vector<std::string> theme_keys() {
    std::vector<std::string> keys;
    for (const Theme& theme : all_themes()) {
        keys.emplace_back(theme.key);
    }
    return keys;
}

}  // namespace

Context::Context(Services platform, Stage& borrowed, store::Clock clock, store::Zone zone,
                 std::optional<std::string> theme)
    : services(platform),
      stage(borrowed),
      store(services.storage, services.tasks, std::move(clock), theme_keys(), std::move(zone)),
      preferences(store, services.host, std::move(theme)),
      tasks(std::bind_front(&Context::complain, this)),
      loads([this](const std::string& failure, const std::exception_ptr& fault) {
          load_complaint_ = complain(failure, fault);
      }) {}

const progress::Progress& Context::progress() const {
    if (std::exchange(progress_revision_, store.revision()) != store.revision()) {
        progress_ = progress::tally_progress(store.results());
    }
    return progress_;
}

progress::CoachMoves Context::coach_moves_of(const Game& game) const {
    const auto found = store.results().find(game.tags().id);
    return found == store.results().end() ? progress::CoachMoves() : found->second.coach_moves;
}

void Context::sound(const Outcome& outcome, bool buzzes) {
    for (const audio::Cue cue : audio::cues_of(outcome)) {
        services.host.play_sound(cue);
    }
    const auto merges = static_cast<int>(outcome.events.merges.size());
    if (buzzes && merges > 0 && !outcome.took_back && preferences.settings().vibrate) {
        services.host.vibrate(merges * buzz_milliseconds_a_merge);
    }
}

std::string Context::complain(const std::string& failure, const std::exception_ptr& fault) {
    std::string text = failure + "\n" + fault_text(translator(), fault);
    messages.post_notice({text, Tone::Warning});
    return text;
}

void Context::tell_achievements() {
    const bool first = !achieved_;
    std::set<std::string_view>& known = first ? achieved_.emplace() : *achieved_;
    const Translator& tr = translator();
    std::string news;
    for (const auto& achievement : progress::tally_achievements(store.results(), store.drills())) {
        if (achievement.is_earned() && known.insert(achievement.key).second && !first) {
            news += (news.empty() ? "" : "\n") +
                    with_details({tr(achievement.name), tr(achievement.line)});
        }
    }
    if (!news.empty()) {
        messages.post_notice({tr("Achievement: {}", news), Tone::Advice});
    }
}

void Context::check_weights(const Rules& rules) {
    if (!wants_flat_weights(rules) || std::exchange(checked_weights_, true)) {
        return;
    }
    const Translator& tr = translator();
    tasks.await(
        services.coach.has_weights(rules), tr("The coach had to stop."), [this, &tr](bool has) {
            if (!has) {
                messages.post_notice(
                    {tr("What the coach has learned of the flat board is missing or damaged, so it "
                        "plays less well."),
                     Tone::Warning});
            }
        });
}

void Context::begin_load() {
    loads.cancel();
    messages.withdraw(std::exchange(load_complaint_, {}));
    hold_input_briefly();
}

void Context::hold_input_briefly() { patient_until_ = now + patience_seconds; }

}  // namespace cube2048
