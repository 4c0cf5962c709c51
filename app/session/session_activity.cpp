// The session's part in what has the stage and what covers it: tutorial, replays and panels.

#include "app/session/session.hpp"
#include "cube2048/msgid.hpp"

namespace cube2048 {

const Viewer* Session::viewer() const {
    const auto* watching = std::get_if<Watching>(&activity_);
    return watching != nullptr ? &watching->viewer : nullptr;
}

Viewer* Session::steered_viewer() {
    auto* watching = std::get_if<Watching>(&activity_);
    return watching != nullptr ? &watching->viewer : nullptr;
}

const Game& Session::shown_game() const {
    if (viewer() != nullptr) {
        return viewer()->game();
    }
    return tutorial() != nullptr ? tutorial()->game() : game_;
}

void Session::clear_stage() {
    activity_ = Playing{};
    openings_.cancel();
    coaching_.stop();
    messages_.clear_remark();
    screens_.close_all();
}

void Session::return_to_game() {
    const auto* watching = std::get_if<Watching>(&activity_);
    const std::optional<Screen> back_to = watching != nullptr ? watching->back_to : std::nullopt;
    clear_stage();
    stage_.introduce(game_.rules(), game_.position());
    if (stage_.is_shattering()) {
        services_.host.play_sound({audio::Effect::Shatter});
    }
    if (back_to) {
        screens_.open(*back_to);
    }
}

void Session::start_tutorial() {
    clear_stage();
    activity_.emplace<Tutorial>(stage_);
}

void Session::watch(Game game, std::optional<Screen> back_to) {
    clear_stage();
    activity_.emplace<Watching>(Watching{Viewer(std::move(game), stage_), back_to});
    if (back_to != Screen::Review) {
        toggle_replay();
    }
}

void Session::watch_reviewed(std::uint32_t ply) {
    watch(reviewing_->game(), Screen::Review);
    seek_replay(ply);
}

void Session::watch_par() {
    const Translator& tr = translator();
    begin_opening();
    openings_.await(services_.coach.par(game_.rules()), tr("The coach had to stop."),
                    [this, back_to = screens_.top()](const Par& par) {
                        Game game = par_game(game_.rules(), par);
                        game.set_tags({.title = translator()(msgid("The coach's game"))});
                        watch(std::move(game), back_to);
                    });
}

void Session::seek_replay(std::int64_t moves) {
    if (Viewer* replay = steered_viewer()) {
        replay->pause();
        replay->seek(moves);
    }
}

void Session::step_replay(int direction) {
    if (Viewer* replay = steered_viewer()) {
        replay->pause();
        direction < 0 ? replay->step_back() : replay->step_forward();
    }
}

void Session::toggle_replay() {
    if (Viewer* replay = steered_viewer()) {
        replay->is_playing() ? replay->pause() : replay->play(now_);
    }
}

void Session::set_pace(Pace pace) {
    Viewer* replay = steered_viewer();
    (replay != nullptr ? replay->pace : coaching_.pace) = pace;
}

void Session::take_over() {
    coaching_.take_over();
    if (Viewer* replay = steered_viewer()) {
        replay->pause();
    }
}

void Session::review(Game game) {
    if (!is_playing()) {
        activity_ = Playing{};
        return_to_game();
    }
    coaching_.stop();
    reviewing_.emplace(std::move(game), services_.coach);
    screens_.open(Screen::Review);
}

void Session::open_screen(Screen screen) {
    if (screen == Screen::PastGames || screen == Screen::Scores || screen == Screen::NewGame) {
        store_.refresh();
    }
    screens_.open(screen);
}

void Session::close_screen() {
    // The first Scramble shatters once the welcome no longer hides it.
    screens_.top() == Screen::Welcome ? return_to_game() : screens_.close();
}

void Session::close_screens() { screens_.close_all(); }

void Session::go_back() {
    if (screens_.top()) {
        close_screen();
    } else if (!is_playing()) {
        return_to_game();
    }
}

bool Session::follow_activity() {
    if (Viewer* replay = steered_viewer()) {
        const bool due = now_ >= replay->next_move_at().value_or(now_ + 1);
        replay->advance(now_);
        return due;
    }
    if (auto* lessons = std::get_if<Tutorial>(&activity_)) {
        const bool due = now_ >= lessons->next_step_at().value_or(now_ + 1);
        lessons->advance(now_);
        if (lessons->is_finished()) {
            return_to_game();
        }
        return due;
    }
    std::optional<Screen>& card = std::get<Playing>(activity_).due_card;
    if (!card || stage_.is_moving() || screens_.top()) {
        return false;
    }
    screens_.open(*std::exchange(card, std::nullopt));
    return true;
}

bool Session::follow_review() {
    const auto* watching = std::get_if<Watching>(&activity_);
    if (!screens_.contains(Screen::Review) &&
        (watching == nullptr || watching->back_to != Screen::Review)) {
        reviewing_.reset();
    }
    if (!reviewing_ || reviewing_->result()) {
        return false;
    }
    try {
        reviewing_->advance();
    } catch (...) {
        reviewing_.reset();
        screens_.close_all();
        complain(translator()(msgid("The coach had to stop.")), std::current_exception());
    }
    return true;
}

std::optional<Suggestion> Session::suggestion() const {
    if (tutorial() != nullptr) {
        return tutorial()->gesture();
    }
    if (viewer() != nullptr && reviewing_ && reviewing_->result()) {
        for (const CostlyMove& costly : reviewing_->result()->costliest) {
            if (costly.ply == viewer()->position().moves) {
                return suggestion_from(costly.better, stage_.shape(), stage_.hold());
            }
        }
    }
    const std::optional<Advice>& hint = coaching_.hint();
    return hint && !advises_undo(*hint)
               ? std::optional(suggestion_from(*hint, stage_.shape(), stage_.hold()))
               : std::nullopt;
}

}  // namespace cube2048
