#include "app/session/commands.hpp"

#include <algorithm>

#include "app/progress/puzzle_rating.hpp"
#include "app/session/set_position.hpp"
#include "app/session/shared_text.hpp"
#include "app/store/random.hpp"
#include "cube2048/link.hpp"
#include "cube2048/scramble.hpp"

namespace cube2048 {
namespace {

progress::Occasion occasion(const Session& session) {
    return {store::random_seed(), session.store().today()};
}

/// For actions on the board itself, which the player should see happen.
bool uncover_game(Session& session) {
    if (session.is_playing()) {
        session.close_screens();
    }
    return session.is_playing();
}

void step_history(Session& session, Command command) {
    if (session.drill() != nullptr && command == Command::Redo) {
        session.skip_exercise();
    } else if (!uncover_game(session)) {
        session.step_replay(command == Command::Undo ? -1 : 1);
    } else if (command == Command::Undo && session.can_take_back_game()) {
        session.take_back_game();
    } else {
        session.play(command);
    }
}

void call_coach(Session& session, Action action) {
    if (uncover_game(session) || session.drill() != nullptr) {
        action == Action::Hint ? session.request_hint() : session.start_autoplay();
    }
}

void toggle_screen(Session& session, Screen screen) {
    session.screens().top() == screen ? session.close_screen() : session.open_screen(screen);
}

void toggle_setting(Session& session, bool store::Settings::* member) {
    session.set_setting(member, !(session.preferences().settings().*member));
}

void toggle_mute(Session& session) {
    toggle_setting(session, &store::Settings::muted);
    const Translator& tr = session.translator();
    session.remark({session.preferences().settings().muted ? tr("Sound off") : tr("Sound on")});
}

void next_odds(Session& session) {
    if (session.is_debugging() && session.game().rules().tiles == Tiles::Twos) {
        const auto larger = std::ranges::count_if(odds_presets, [&](std::uint8_t odds) {
            return odds > session.game().position().four_chance;
        });
        session.play(SetOdds{odds_presets[(odds_presets.size() - larger) % odds_presets.size()]});
    }
}

/// Backs out of the nearest thing, and opens the menu if there is none.
void escape(Session& session) {
    if (session.can_go_back()) {
        session.go_back();
    } else if (session.messages().current_notice() != nullptr) {
        session.dismiss_notice();
    } else if (session.coaching().hint() && session.preferences().device() != Device::Gamepad) {
        // A gamepad reaches the hint's preview through the menu, so there the hint stays.
        session.dismiss_coach();
    } else {
        session.open_screen(Screen::Menu);
    }
}

}  // namespace

void run_action(Session& session, Action action) {
    switch (action) {
        case Action::Undo: return step_history(session, Command::Undo);
        case Action::Redo: return step_history(session, Command::Redo);
        case Action::Hint:
        case Action::Autoplay: return call_coach(session, action);
        case Action::PreviewPlan: return session.preview_hint();
        case Action::Review:
            return session.review(session.viewer() != nullptr ? session.shown_game()
                                                              : session.game());
        case Action::Restart:
            return session.start(progress::next_like(session.game(), occasion(session)));
        case Action::ChooseGame: return toggle_screen(session, Screen::NewGame);
        case Action::PastGames: return toggle_screen(session, Screen::PastGames);
        case Action::Copy:
            return session.outbox().copy(
                [game = session.shown_game()] { return write_record(game); });
        case Action::Paste: return session.open_clipboard();
        case Action::Export:
            return session.screens().top() == Screen::Export
                       ? session.close_screen()
                       : export_game(session, session.shown_game());
        case Action::ZoomIn: return session.zoom_by(1);
        case Action::ZoomOut: return session.zoom_by(-1);
        case Action::Mute: return toggle_mute(session);
        case Action::Fullscreen: return toggle_setting(session, &store::Settings::fullscreen);
        case Action::Menu: return escape(session);
        case Action::Controls: return toggle_screen(session, Screen::Controls);
        case Action::Settings: return toggle_screen(session, Screen::Settings);
        case Action::Debug: return session.toggle_debugging();
        case Action::NextOdds: return next_odds(session);
        default: return;  // The rest reach the session as moves.
    }
}

void start_mode(Session& session, progress::Mode mode) {
    session.start(progress::new_game(mode, occasion(session)));
    const auto is_trio = [](const auto& entry) {
        return entry.second.counts && entry.second.rules.tiles == Tiles::Threes;
    };
    if (session.game().rules().tiles == Tiles::Threes &&
        std::ranges::none_of(session.store().results(), is_trio)) {
        session.start_tutorial(trio_course);
    }
}

void start_next_puzzle(Session& session) {
    const progress::PuzzleFacts& next =
        progress::next_puzzle(session.store().results(), {.idea = session.puzzle_theme(),
                                                          .after = session.result().kind.puzzle,
                                                          .seed = store::random_seed()});
    session.start(progress::retry(*progress::find_puzzle(next.name)));
}

void play_dated(Session& session, progress::Mode mode, progress::Date date) {
    const auto is_under_way = [&](const progress::GameResult& result) {
        const bool is_done = result.over || (mode == progress::Mode::Daily && result.won);
        return result.kind.mode == mode && result.kind.date == date && !is_done && !result.imported;
    };
    // A daily's first attempt is the one that counts, so the oldest comes before any other.
    std::vector<progress::GameResult> attempts = session.store().past_games();
    attempts.push_back(session.result());
    std::erase_if(attempts, std::not_fn(is_under_way));
    const auto first = std::ranges::min_element(attempts, {}, &progress::GameResult::started);
    if (first == attempts.end()) {
        session.start(progress::new_game(mode, {.today = date}));
    } else if (first->tags.id == session.result().tags.id) {
        session.return_to_game();
    } else {
        session.resume(first->tags.id);
    }
}

void play_on_from(Session& session, const Game& game, std::uint32_t ply) {
    session.start(game.branch(ply), store::Origin::Branch);
}

bool would_cost_a_hint(const Session& session) {
    const Game& game = session.game();
    return !game.assists().hint && !game.is_over() && !(game.is_won() && is_scramble(game.rules()));
}

void open_editor(Session& session) {
    const Rules& rules = session.shown_game().rules();
    const Position& shown = session.stage().position();
    if (would_cost_a_hint(session) && shown.board == session.game().position().board) {
        session.analyse(rules_of_play(rules), {.four_chance = shown.four_chance});
    } else {
        session.analyse(rules, shown);
    }
}

void analyse_own_game(Session& session) {
    if (!session.is_playing()) {
        session.return_to_game();
    }
    if (would_cost_a_hint(session)) {
        session.play(Command::Hint);
    }
    session.analyse(session.game().rules(), session.game().position());
}

Outbox::NewFile record_file(const Session& session, const Game& game) {
    return {record_file_name(game, session.store().today()), [game] { return write_record(game); }};
}

void export_game(Session& session, const Game& game) {
    session.outbox().save_as(record_file(session, game),
                             [&session] { session.open_screen(Screen::Export); });
}

void share_result(Session& session, const progress::GameResult& result) {
    session.outbox().share([text = shared_result(session.translator(), result, session.progress(),
                                                 session.store().today(),
                                                 session.host_traits().site)] { return text; });
}

void share_challenge(Session& session) {
    const Game& game = session.game();
    const auto won_by = std::ranges::find_if(
        game.milestones(), [&](Milestone stone) { return stone.rank >= game.rules().goal; });
    if (won_by != game.milestones().end()) {
        session.outbox().share(
            [tr = session.translator(), won = game.branch(won_by->moves),
             site = session.host_traits().site] { return shared_challenge(tr, won, site); });
    }
}

void share_link(Session& session) {
    session.outbox().share([game = session.shown_game(), site = session.host_traits().site] {
        return site + write_link(game);
    });
}

}  // namespace cube2048
