// The session's part in play itself: tokens, the coach, and time.

#include "app/session/session.hpp"

#include <algorithm>
#include <array>
#include <functional>

#include "app/session/phrases.hpp"
#include "cube2048/msgid.hpp"
#include "cube2048/scramble.hpp"
#include "cube2048/solver.hpp"

namespace cube2048 {
namespace {

constexpr int buzz_milliseconds_a_merge = 12;

bool moves_tiles(const Token& token) {
    const auto* move = std::get_if<Move>(&token);
    return move == nullptr || !move->is_turn();
}

std::vector<std::string> theme_keys() {
    std::vector<std::string> keys;
    for (const Theme& theme : all_themes()) {
        keys.emplace_back(theme.key);
    }
    return keys;
}

/// The card for a game that has just made a move, or is found as that move left it.
std::optional<Screen> card_for(const Game& game, bool just_won) {
    if (just_won) {
        return Screen::Won;
    }
    return game.is_over() ? std::optional(Screen::Over) : std::nullopt;
}

bool was_won_by_last_move(const Game& game) {
    return game.is_won() && game.can_undo() &&
           !is_won(game.rules(), game.position_after(game.position().moves - 1));
}

}  // namespace

Session::Session(Services services, Stage& stage, Opening opening)
    : services_(services),
      stage_(stage),
      store_(services.storage, services.tasks, std::move(opening.clock), theme_keys()),
      preferences_(store_, services.host, std::move(opening.theme)),
      coaching_(services.coach),
      errands_(std::bind_front(&Session::complain, this)),
      openings_(std::bind_front(&Session::complain, this)),
      par_search_(std::bind_front(&Session::complain, this)),
      outbox_(services, errands_, messages_, preferences_) {
    stage_.motion = {preferences_.settings().animation_speed, preferences_.reduces_motion()};
    std::optional<Game> resumed = store_.take_resumed();
    if (opening.first) {
        game_ = std::move(resumed).value_or(Game());
        start(std::move(*opening.first));
    } else if (resumed) {
        take_game(std::move(*resumed));
        if (game_.is_over() || is_scramble(game_.rules())) {
            activity_ = Playing{card_for(game_, was_won_by_last_move(game_))};
        }
    } else {
        start(progress::level_game(progress().next_level()));
    }
    if (opening.offer_tutorial && !preferences_.settings().tutorial_offered &&
        game_.plies().empty()) {
        set_setting(&store::Settings::tutorial_offered, true);
        stage_.show(game_.rules(), game_.position());
        screens_.open(Screen::Welcome);
    }
    note_achievements();
    const Translator& tr = translator();
    for (const std::string& binding : preferences_.bindings().unreadable()) {
        tell({tr("A key in the settings is unknown, so its action has the usual keys.") + "\n" +
                  binding,
              Tone::Warning});
    }
}

const progress::Progress& Session::progress() const {
    if (std::exchange(progress_revision_, store_.revision()) != store_.revision()) {
        progress_ = progress::tally_progress(store_.results());
    }
    return progress_;
}

bool Session::plays_through_card() const {
    return screens_.top() == Screen::Won && !game_.is_over() && !is_scramble(game_.rules()) &&
           !is_puzzle(game_.rules());
}

bool Session::is_waiting() const {
    return errands_.is_busy() || openings_.is_busy() || par_search_.is_busy() ||
           coaching_.is_seeking_hint() || (reviewing_ && !reviewing_->result()) ||
           (analysis_ && analysis_->is_thinking()) ||
           (drill() != nullptr && drill()->is_thinking());
}

bool Session::holds_input() const {
    return coaching_.owes_an_answer() || (is_opening() && now_ < patient_until_);
}

void Session::play(const Token& token) {
    const auto* move = std::get_if<Move>(&token);
    if (Viewer* viewer = steered_viewer()) {
        if (!moves_tiles(token)) {
            viewer->turn(*move);
        }
    } else if (auto* tutorial = std::get_if<Tutorial>(&activity_)) {
        if (const auto outcome = move == nullptr ? std::nullopt : tutorial->play(*move, now_)) {
            sound(*outcome);
        }
    } else if (auto* lessons = std::get_if<Drilling>(&activity_)) {
        if (const auto outcome = move == nullptr ? std::nullopt : lessons->play(*move)) {
            sound(*outcome);
        }
    } else if (const bool celebrating = std::get<Playing>(activity_).due_card == Screen::Won;
               move == nullptr || !celebrating || !is_scramble(game_.rules())) {
        // A Scramble ends with its win, so a move that comes during the celebration is dropped.
        if (moves_tiles(token) || coaching_.is_autoplaying()) {
            coaching_.stop();
        }
        play_and_save(token, progress::Mover::Player);
    }
}

void Session::turn_to(Hold hold) {
    for (const Move turn : stage_.hold().turns_to(hold)) {
        play(turn);
    }
}

void Session::play_and_save(const Token& token, progress::Mover mover) {
    const Outcome outcome = perform(game_, stage_, token);
    const bool autoplaying = coaching_.is_autoplaying();
    if (!autoplaying || coaching_.pace.is_watchable() || outcome.just_ended) {
        sound(outcome);
    }
    if (outcome.refusal) {
        explain(*outcome.refusal);
        return;
    }
    store_.record(game_, token, mover);
    messages_.clear_remark();
    // Autoplay runs on past the goal, unless the goal is the whole game.
    const bool stops_at_win = !autoplaying || outcome.just_ended || is_scramble(game_.rules());
    if (outcome.just_ended || (outcome.just_won && stops_at_win)) {
        activity_ = Playing{card_for(game_, outcome.just_won)};
        coaching_.stop();
    } else if (outcome.took_back) {
        activity_ = Playing{};
    }
}

void Session::sound(const Outcome& outcome) {
    for (const audio::Cue cue : audio::cues_of(outcome)) {
        services_.host.play_sound(cue);
    }
    const auto merges = static_cast<int>(outcome.events.merges.size());
    if (merges > 0 && !outcome.took_back && !coaching_.is_autoplaying() &&
        preferences_.settings().vibrate) {
        services_.host.vibrate(merges * buzz_milliseconds_a_merge);
    }
}

void Session::explain(Refusal refusal) {
    // With the whole face stuck, the standing advice to turn says more.
    const Position& position = game_.position();
    const bool stuck = !can_slide(game_.rules().tiles, game_.rules().shape, position.board,
                                  position.hold.to_body(Face::Front));
    if (refusal != Refusal::NothingSlides || !stuck) {
        remark({as_sentence(translator()(describe(refusal))), Tone::Warning});
    }
}

void Session::request_hint() {
    if (auto* lessons = std::get_if<Drilling>(&activity_)) {
        lessons->show_solution();
    } else if (is_playing() && !game_.is_over()) {
        messages_.clear_remark();
        coaching_.request_hint(game_);
        check_weights(game_.rules());
    }
}

void Session::start_autoplay() {
    if (is_playing() && !game_.is_over()) {
        messages_.clear_remark();
        coaching_.start_autoplay();
        check_weights(game_.rules());
    }
}

void Session::complain(const std::string& failure, const std::exception_ptr& fault) {
    tell({failure + "\n" + fault_text(translator(), fault), Tone::Warning});
}

bool Session::advance(double now) {
    now_ = now;
    // Each runs, whatever the others found.
    const std::array changes{follow_store(),     openings_.advance(),    par_search_.advance(),
                             errands_.advance(), follow_coach(),         follow_lessons(),
                             follow_activity(),  messages_.advance(now), follow_clock(),
                             follow_language()};

    const Attention before = stage_.attention;
    point_out(stage_.attention);
    stage_.attention.slide_buttons =
        viewer() == nullptr && !coaching_.is_autoplaying() && !screens_.shows_result();
    stage_.motion = {preferences_.settings().animation_speed, preferences_.reduces_motion()};
    return std::ranges::any_of(changes, std::identity()) || stage_.attention != before;
}

bool Session::follow_store() {
    const store::Settings before = preferences_.settings();
    const bool changed = store_.advance(now_);
    if (preferences_.settings() != before) {
        preferences_.refresh();
    }
    for (const store::Notice& notice : store_.take_notices()) {
        tell({notice_text(translator(), notice),
              notice.kind == store::Notice::Kind::Warning ? Tone::Warning : Tone::Plain});
    }
    return changed;
}

bool Session::follow_language() {
    try {
        return preferences_.follow_language();
    } catch (...) {
        complain(translator()(msgid("The language could not be loaded.")),
                 std::current_exception());
        return true;
    }
}

bool Session::follow_coach() {
    const bool was_autoplaying = coaching_.is_autoplaying();
    const auto hint_depth = [&] {
        return !coaching_.hint() ? 0 : coaching_.hint()->gentle ? 1 : 2;
    };
    const int depth = hint_depth();
    std::vector<Token> tokens;
    try {
        tokens = coaching_.advance(game_, now_);
    } catch (...) {
        coaching_.stop();
        complain(translator()(msgid("The coach had to stop.")), std::current_exception());
    }
    for (const Token& token : tokens) {
        play_and_save(token, was_autoplaying ? progress::Mover::Autoplay : progress::Mover::Player);
    }
    if (!tokens.empty() && coaching_.is_autoplaying() && !coaching_.pace.is_watchable()) {
        stage_.show(game_.rules(), game_.position());
    }
    return !tokens.empty() || was_autoplaying != coaching_.is_autoplaying() ||
           depth != hint_depth();
}

bool Session::follow_clock() {
    const auto seconds = std::chrono::floor<std::chrono::seconds>(store_.play_time());
    return preferences_.settings().show_clock && std::exchange(shown_clock_, seconds) != seconds;
}

std::optional<double> Session::next_deadline() const {
    std::optional<double> tick;
    if (preferences_.settings().show_clock && is_playing() && store_.is_clock_running()) {
        tick = now_ + static_cast<double>(1000 - store_.play_time().count() % 1000) / 1000;
    }
    std::optional<double> soonest;
    for (const std::optional<double> deadline :
         {tick, messages_.next_change_at(), coaching_.next_move_at(), store_.next_deadline(),
          is_opening() && now_ < patient_until_ ? std::optional(patient_until_) : std::nullopt,
          drill() != nullptr ? drill()->next_step_at() : std::nullopt,
          viewer() != nullptr ? viewer()->next_move_at() : std::nullopt,
          tutorial() != nullptr ? tutorial()->next_step_at() : std::nullopt}) {
        soonest = deadline && (!soonest || *deadline < *soonest) ? deadline : soonest;
    }
    return soonest;
}

}  // namespace cube2048
