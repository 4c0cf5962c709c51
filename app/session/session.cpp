#include "app/session/session.hpp"

#include <utility>

#include "app/session/phrases.hpp"
#include "app/store/random.hpp"

namespace cube2048 {
namespace {

bool moves_tiles(const Token& token) {
    const auto* move = std::get_if<Move>(&token);
    return move == nullptr || !move->is_turn();
}

/// A puzzle is won on its last move, and then the win is the news.
Screen ending_card(const Game& game) {
    return game.is_won() && !game.tags().puzzle.empty() ? Screen::Won : Screen::Over;
}

}  // namespace

Session::Session(const std::filesystem::path& data_folder, Host& machine, std::optional<Game> first)
    : host(machine),
      store(data_folder, [this] { host.wake(); }),
      preferences(store, host),
      coaching([this] { host.wake(); }) {
    std::optional<Game> resumed = store.take_resumed();
    if (first) {
        start(std::move(*first));
    } else if (resumed) {
        game_ = std::move(*resumed);
        take_stage();
        due_card_ = game_.is_over() ? std::optional(ending_card(game_)) : std::nullopt;
    } else {
        start(Game(Rules::standard(store::random_seed())));
    }
    const Translator& tr = translator();
    for (const std::string& binding : preferences.bindings().unreadable()) {
        messages.post_notice(
            {tr("A key in the settings is unknown, so its action has the usual keys.") + "\n" +
                 binding,
             Tone::Warning});
    }
}

const Game& Session::shown_game() const {
    return tutorial_ ? tutorial_->game() : viewer_ ? viewer_->game() : game_;
}

void Session::play(const Token& token) {
    const auto* move = std::get_if<Move>(&token);
    if (viewer_) {
        if (!moves_tiles(token)) {
            viewer_->turn(*move);
        }
    } else if (tutorial_) {
        if (const auto outcome = move == nullptr ? std::nullopt : tutorial_->play(*move, now_)) {
            for (const audio::Cue cue : audio::cues_of(*outcome)) {
                host.play_sound(cue.effect, cue.rank);
            }
        }
    } else {
        if (moves_tiles(token) || coaching.is_autoplaying()) {
            coaching.stop();
        }
        respond(play_and_save(token));
    }
}

void Session::turn_to(Hold hold) {
    for (const Move turn : stage.hold().turns_to(hold)) {
        play(turn);
    }
}

Outcome Session::play_and_save(const Token& token) {
    Outcome outcome = perform(game_, stage, token);
    if (!outcome.refusal) {
        store.record(game_, token);
    }
    return outcome;
}

void Session::respond(const Outcome& outcome) {
    if (!coaching.is_autoplaying() || coaching.pace.is_watchable() || outcome.just_ended) {
        for (const audio::Cue cue : audio::cues_of(outcome)) {
            host.play_sound(cue.effect, cue.rank);
        }
    }
    if (outcome.refusal) {
        // With the whole face stuck, the standing advice to turn says more.
        const Position& position = game_.position();
        const bool stuck =
            !can_slide(game_.rules().shape, position.board, position.hold.to_body(Face::Front));
        if (outcome.refusal != Refusal::NothingSlides || !stuck) {
            messages.remark({as_sentence(translator()(describe(*outcome.refusal))), Tone::Warning},
                            now_);
        }
    } else {
        messages.clear_remark();
    }
    if (outcome.just_ended) {
        due_card_ = ending_card(game_);
        coaching.stop();
    } else if (outcome.just_won && !coaching.is_autoplaying()) {
        due_card_ = Screen::Won;
    } else if (outcome.took_back) {
        due_card_.reset();
    }
}

void Session::start(Game game) {
    game_ = store.start(std::move(game));
    take_stage();
}

void Session::resume(const std::string& id) {
    if (auto past = store.resume(id)) {
        game_ = std::move(*past);
        take_stage();
    }
}

void Session::take_stage() {
    return_to_game();
    screens.close_all();
    due_card_.reset();
}

void Session::return_to_game() {
    const bool from_review = viewer_ && reviewing_;
    tutorial_.reset();
    viewer_.reset();
    coaching.stop();
    messages.clear_remark();
    stage.introduce(game_.rules().shape, game_.position());
    if (from_review) {
        screens.open(Screen::Review);
    }
}

void Session::start_tutorial() {
    take_stage();
    preferences.set(&store::Settings::tutorial_offered, true);
    tutorial_.emplace(stage);
}

void Session::watch(Game game) {
    take_stage();
    reviewing_.reset();
    viewer_.emplace(std::move(game), stage);
    viewer_->play(now_);
}

void Session::watch_reviewed(std::uint32_t ply) {
    take_stage();
    viewer_.emplace(reviewing_->game(), stage);
    viewer_->seek(ply);
}

void Session::review(Game game) {
    if (!is_playing()) {
        take_stage();
    }
    coaching.stop();
    reviewing_.emplace(std::move(game), [this] { host.wake(); });
    screens.open(Screen::Review);
}

bool Session::advance(double now) {
    now_ = now;
    for (const store::Notice& notice : store.take_notices()) {
        messages.post_notice(
            {notice_text(translator(), notice),
             notice.kind == store::Notice::Kind::Warning ? Tone::Warning : Tone::Plain});
    }
    bool changed = messages.advance(now);
    changed = follow_coach() || changed;
    changed = follow_borrowers() || changed;
    changed = deal_card() || changed;

    const Attention before = stage.attention;
    stage.attention.suggestion = suggestion();
    stage.attention.slide_buttons = !viewer_ && !coaching.is_autoplaying();
    stage.motion = {preferences.settings().animation_speed, preferences.settings().reduced_motion};
    return changed || stage.attention != before;
}

bool Session::follow_coach() {
    const bool was_autoplaying = coaching.is_autoplaying();
    const std::vector<Token> tokens = coaching.advance(game_, now_);
    for (const Token& token : tokens) {
        respond(play_and_save(token));
    }
    if (!tokens.empty() && was_autoplaying && !coaching.pace.is_watchable()) {
        stage.show(game_.rules().shape, game_.position());
    }
    return !tokens.empty() || was_autoplaying != coaching.is_autoplaying();
}

bool Session::follow_borrowers() {
    const bool due = now_ >= next_deadline().value_or(now_ + 1);
    if (viewer_) {
        viewer_->advance(now_);
    }
    if (tutorial_) {
        tutorial_->advance(now_);
        if (tutorial_->is_finished()) {
            return_to_game();
            screens.open(Screen::TutorialDone);
        }
    }
    if (reviewing_ && !viewer_ && !screens.contains(Screen::Review)) {
        reviewing_.reset();
    }
    if (reviewing_ && !reviewing_->result()) {
        reviewing_->advance();
        return true;
    }
    return due;
}

bool Session::deal_card() {
    if (!due_card_ || stage.is_moving() || screens.top() || !is_playing()) {
        return false;
    }
    screens.open(*std::exchange(due_card_, std::nullopt));
    return true;
}

std::optional<Suggestion> Session::suggestion() const {
    if (tutorial_) {
        return tutorial_->gesture();
    }
    if (viewer_ && reviewing_ && reviewing_->result()) {
        for (const CostlyMove& costly : reviewing_->result()->costliest) {
            if (costly.ply == viewer_->position().moves) {
                return suggestion_from(costly.better, stage.shape(), stage.hold());
            }
        }
    }
    const std::optional<Advice>& hint = coaching.hint();
    return hint && !advises_undo(*hint)
               ? std::optional(suggestion_from(*hint, stage.shape(), stage.hold()))
               : std::nullopt;
}

std::optional<double> Session::next_deadline() const {
    std::optional<double> soonest;
    for (const std::optional<double> deadline :
         {messages.next_change_at(), coaching.next_move_at(),
          viewer_ ? viewer_->next_move_at() : std::nullopt,
          tutorial_ ? tutorial_->next_step_at() : std::nullopt}) {
        soonest = deadline && (!soonest || *deadline < *soonest) ? deadline : soonest;
    }
    return soonest;
}

}  // namespace cube2048
