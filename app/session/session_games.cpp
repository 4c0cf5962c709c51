// The session's part in where games come from and go to: starting, opening, backups and quitting.

#include "app/progress/scramble.hpp"
#include "app/session/session.hpp"
#include "app/session/shared_text.hpp"
#include "cube2048/link.hpp"
#include "cube2048/scramble.hpp"

namespace cube2048 {
namespace {

/// Keys pressed just after a paste are meant for the pasted game, if it comes this soon.
constexpr double patience_seconds = 0.3;

std::optional<Game> challenger_of(const progress::GameResult& result) {
    try {
        return result.challenge.empty() ? std::nullopt
                                        : std::optional(read_pasted(result.challenge).game);
    } catch (const RecordError&) {
        return std::nullopt;  // The player's own game is whole without it.
    }
}

}  // namespace

void Session::take_game(Game game) {
    if (!game_.plies().empty()) {
        replaced_id_ = game_.tags().id;
    }
    game_ = std::move(game);
    if (replaced_id_ == game_.tags().id) {
        replaced_id_.reset();
    }
    rival_ = challenger_of(result());
    activity_ = Playing{};
    return_to_game();

    par_search_.cancel();
    if (is_scramble(game_.rules()) && !result().limits) {
        const Translator& tr = translator();
        par_search_.await(services_.coach.par(game_.rules()), tr("Par could not be worked out."),
                          [this](const Par& par) {
                              store_.set_par(progress::medal_limits(game_.rules(), par.moves));
                          });
    }
}

void Session::start(Game game, store::Origin origin) {
    const bool leaves_a_game_open = !game_.plies().empty() && !game_.is_over() && !game_.is_won();
    take_game(store_.start(std::move(game), origin));
    if (leaves_a_game_open) {
        const Translator& tr = translator();
        remark({can_take_back_game() ? tr("Undo brings your last game back.")
                                     : tr("Your last game is kept in Past games.")});
    }
}

void Session::answer_challenge(Game rival) {
    start(progress::retry(rival));
    store_.set_challenge(write_challenge(rival));
    rival_ = std::move(rival);
    messages_.clear_remark();
}

void Session::retry() { rival_ ? answer_challenge(*rival_) : start(progress::retry(game_)); }

void Session::take_back_game() {
    if (can_take_back_game()) {
        resume(*replaced_id_);
    }
}

void Session::forget_past_game(const std::string& id) {
    store_.remove(id);
    if (replaced_id_ == id) {
        replaced_id_.reset();
    }
}

void Session::resume(const std::string& id) {
    with_past_game(id, [this](Game game) {
        store_.resume(game);
        take_game(std::move(game));
    });
}

void Session::begin_opening() {
    openings_.cancel();
    patient_until_ = now_ + patience_seconds;
}

void Session::with_past_game(const std::string& id, std::function<void(Game)> then) {
    const Translator& tr = translator();
    begin_opening();
    openings_.await(store_.load(id), tr("This game could not be opened."), std::move(then));
}

void Session::open_text(std::string text) {
    const Translator& tr = translator();
    begin_opening();
    read_text(std::move(text), tr("This game could not be opened."));
}

void Session::open_file(const std::string& path) {
    const Translator& tr = translator();
    open_fetched(services_.host.read_file(path),
                 tr("This file could not be opened.") + "\n" + path);
}

void Session::open_clipboard() {
    const Translator& tr = translator();
    open_fetched(services_.host.read_clipboard(),
                 tr("The clipboard holds no game that can be opened."));
}

void Session::open_fetched(Task<std::string> text, const std::string& failure) {
    begin_opening();
    openings_.await(std::move(text), failure, [this, failure](std::string fetched) {
        read_text(std::move(fetched), failure);
    });
}

void Session::read_text(std::string text, const std::string& failure) {
    if (store::is_backup(text)) {
        import_backup(std::move(text));
        return;
    }
    if (screens_.top() == Screen::Editor) {
        analyse_text(std::move(text), failure);
        return;
    }
    auto read = [text = std::move(text)](TaskControl&) { return read_pasted(text); };
    openings_.await(services_.tasks.start(std::move(read)), failure, [this](Link link) {
        link.challenge ? answer_challenge(std::move(link.game)) : start(std::move(link.game));
    });
}

void Session::import_backup(std::string text) {
    const Translator& tr = translator();
    errands_.await(store_.import_all(std::move(text)),
                   tr("This backup could not be imported. Nothing has changed."),
                   [this, &tr](const store::Imported& imported) {
                       tell({tr.plural("Imported {} game.", "Imported {} games.", imported.games) +
                             " " + tr("Everything that was here is kept.")});
                   });
}

void Session::choose_file() {
    if (host_traits_.chooses_files) {
        services_.host.choose_file();
        return;
    }
    const Translator& tr = translator();
    outbox_.ask_for_file(
        tr("Open a file"), std::nullopt, [this](const std::string& path) { open_file(path); },
        [this] { open_screen(Screen::Open); });
}

void Session::save_backup(const std::string& path) {
    const Translator& tr = translator();
    errands_.await(
        store_.export_all(), tr("The file could not be saved."), [this, path](std::string text) {
            Outbox::NewFile file{backup_file_name(store_.today()),
                                 [text = std::move(text)] { return text; }};
            if (path.empty()) {
                outbox_.save_as(std::move(file), [this] { open_screen(Screen::Export); });
            } else {
                outbox_.save_file(path, file.name, std::move(file.make), [] {});
            }
        });
}

void Session::save_now() {
    // The store's own notices say what failed.
    errands_.await(store_.save_now(), "", [](bool /*saved*/) {});
}

void Session::quit() {
    if (screens_.top() == Screen::Unsaved) {
        services_.host.quit();
        return;
    }
    coaching_.stop();
    errands_.await(store_.save_now(), "", [this](bool saved) {
        saved ? services_.host.quit() : screens_.open(Screen::Unsaved);
    });
}

}  // namespace cube2048
