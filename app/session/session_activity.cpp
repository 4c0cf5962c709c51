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
    if (drill() != nullptr) {
        return drill()->game();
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
    const std::optional<Hint> hint = watching != nullptr ? watching->hint : std::nullopt;
    clear_stage();
    if (hint) {
        coaching_.restore(*hint);
        stage_.show(game_.rules(), game_.position());
        return;
    }
    stage_.introduce(game_.rules(), game_.position());
    if (stage_.is_shattering()) {
        services_.host.play_sound({audio::Effect::Shatter});
    }
    if (back_to) {
        screens_.open(*back_to);
    }
}

void Session::start_tutorial(Course course) {
    clear_stage();
    activity_.emplace<Tutorial>(stage_, course);
}

void Session::watch(Game game, std::optional<Screen> back_to) {
    clear_stage();
    activity_.emplace<Watching>(Watching{Viewer(std::move(game), stage_), back_to});
    if (back_to != Screen::Review) {
        toggle_replay();
    }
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
    auto* playing = std::get_if<Playing>(&activity_);
    if (playing == nullptr || !playing->due_card || stage_.is_moving() || screens_.top()) {
        return false;
    }
    screens_.open(*std::exchange(playing->due_card, std::nullopt));
    note_achievements();
    return true;
}

}  // namespace cube2048
