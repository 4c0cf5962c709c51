#include "app/session/commands.hpp"

#include <algorithm>

#include "app/progress/puzzle_rating.hpp"
#include "app/progress/set_position.hpp"
#include "app/store/random.hpp"
#include "app/wording/shared_text.hpp"
#include "cube2048/link.hpp"

namespace cube2048 {
namespace {

progress::Occasion occasion(const Session& session) {
    return {store::random_seed(), session.store().today()};
}

/// For actions on the board itself, which the player should see happen.
Activity& uncovered(Session& session) {
    session.navigation().close_all();
    return session.activity();
}

void undo(Session& session) {
    if (session.screens().top() == Screen::Editor) {
        session.lessons().undo_edit();
    } else if (session.navigation().is_at_game() && session.games().can_take_back()) {
        session.navigation().close_all();
        session.games().take_back();
    } else {
        uncovered(session).take(Command::Undo);
    }
}

void toggle_screen(Session& session, Screen screen) {
    session.screens().top() == screen ? session.navigation().close()
                                      : session.navigation().open(screen);
}

void toggle_setting(Session& session, bool store::Settings::* member) {
    session.preferences().set(member, !(session.preferences().settings().*member));
}

void toggle_mute(Session& session) {
    toggle_setting(session, &store::Settings::muted);
    const Translator& tr = session.translator();
    session.messages().remark(
        {session.preferences().settings().muted ? tr("Sound off") : tr("Sound on")});
}

void next_odds(Session& session) {
    if (session.debugging && session.game().rules().tiles == Tiles::Twos) {
        const auto larger = std::ranges::count_if(odds_presets, [&](std::uint8_t odds) {
            return odds > session.game().position().four_chance;
        });
        session.activity().take(
            SetOdds{odds_presets[(odds_presets.size() - larger) % odds_presets.size()]});
    }
}

/// Backs out of the nearest thing, and opens the menu if there is none.
void escape(Session& session) {
    if (session.navigation().can_go_back()) {
        session.navigation().go_back();
    } else if (session.messages().current_notice() != nullptr) {
        session.messages().dismiss_notice();
    } else if (session.playing().coaching().is_seeking_hint() ||
               (session.playing().coaching().hint() &&
                session.preferences().device() != Device::Gamepad)) {
        // A gamepad reaches the hint's preview through the menu, so there the hint stays.
        session.playing().dismiss_coach();
    } else {
        session.navigation().open(Screen::Menu);
    }
}

}  // namespace

void run_action(Session& session, Action action) {
    switch (action) {
        case Action::Undo: return undo(session);
        case Action::Redo: return uncovered(session).take(Command::Redo);
        case Action::Hint: return uncovered(session).ask_for_hint();
        case Action::Autoplay: return uncovered(session).start_autoplay();
        case Action::PreviewPlan: return session.lessons().preview_hint();
        case Action::Review:
            return session.lessons().review(session.activity().traits().takes_moves
                                                ? session.game()
                                                : session.activity().game());
        case Action::Restart:
            return session.games().start(progress::next_like(session.game(), occasion(session)));
        case Action::Home:
            return session.screens().top() == Screen::Home ? close_screen(session)
                                                           : go_home(session);
        case Action::PastGames: return toggle_screen(session, Screen::PastGames);
        case Action::Copy:
            return session.outbox().copy(
                [game = session.activity().game()] { return write_record(game); });
        case Action::Paste: return session.games().open_clipboard();
        case Action::Export:
            return session.screens().top() == Screen::Export
                       ? session.navigation().close()
                       : export_game(session, session.activity().game());

        case Action::Mute: return toggle_mute(session);
        case Action::Fullscreen: return toggle_setting(session, &store::Settings::fullscreen);
        case Action::Menu: return escape(session);
        case Action::Controls: return toggle_screen(session, Screen::Controls);
        case Action::Settings: return toggle_screen(session, Screen::Settings);
        case Action::Debug: session.debugging = !session.debugging; return;
        case Action::NextOdds: return next_odds(session);
        default: return;  // The rest are moves, or for the camera or the narrator.
    }
}

void turn_to(Session& session, Hold hold) {
    for (const Move turn : session.stage().hold().turns_to(hold)) {
        session.activity().take(turn);
    }
}

SessionCommand running(Action action) {
    return [action](Session& session) { run_action(session, action); };
}

SessionCommand showing(Screen screen) {
    return [screen](Session& session) { session.navigation().open(screen); };
}

SessionCommand starting(Game game) {
    return [game = std::move(game)](Session& session) { session.games().start(game); };
}

void close_screen(Session& session) { session.navigation().close(); }

void go_home(Session& session) { session.navigation().go_home(); }

void end_activity(Session& session) { session.navigation().end_activity(); }

void play_on_from(Session& session, const Game& game, std::uint32_t ply) {
    Game branch = game.branch(ply);
    turn_game(branch, session.stage().hold());
    session.games().start(std::move(branch), store::Origin::Branch);
}

void open_editor(Session& session) {
    const Rules& rules = session.activity().game().rules();
    const Position& shown = session.stage().position();
    if (session.playing().has_hint_to_lose() && shown.board == session.game().position().board) {
        session.lessons().analyse(progress::rules_of_play(rules),
                                  {.four_chance = shown.four_chance});
    } else {
        session.lessons().analyse(rules, shown);
    }
}

void analyse_own_game(Session& session) {
    if (!session.navigation().is_at_game()) {
        session.navigation().end_activity();
    }
    if (session.playing().has_hint_to_lose()) {
        session.playing().take_as_hint();
    }
    session.lessons().analyse(session.game().rules(), session.game().position());
}

bool is_review_a_hint(const Session& session, const Game& game) {
    if (const progress::GameKind kind = progress::kind_of(game); progress::earns_stars(kind)) {
        return session.progress().has_star_at_stake(kind, session.store().today());
    }
    return game.tags().id == session.game().tags().id &&
           session.result().objective().win_ends_game && session.playing().has_hint_to_lose();
}

void reveal_review(Session& session) {
    const Game reviewed = session.lessons().reviewing()->game();
    if (reviewed.rules() != session.game().rules()) {
        session.games().start(progress::retry(reviewed));
        session.lessons().review(reviewed);
    }
    session.playing().take_as_hint();
}

void reveal_analysis(Session& session) {
    const Rules rules = session.lessons().analysis()->rules();
    const Position position = session.lessons().analysis()->position();
    if (const Game* spoiled = session.lessons().spoiled_game(); spoiled != &session.game()) {
        session.games().start(progress::retry(*spoiled));
    }
    session.playing().take_as_hint();
    session.lessons().analyse(rules, position);
}

Outbox::NewFile record_file(const Session& session, const Game& game) {
    return {record_file_name(game, session.store().today()), [game] { return write_record(game); }};
}

void export_game(Session& session, const Game& game) {
    session.outbox().save_as(record_file(session, game),
                             [&session] { session.navigation().open(Screen::Export); });
}

Outbox::MakeText result_to_share(const Session& session, const progress::GameResult& result) {
    if (result.daily_note) {
        return daily_to_share(session, *result.kind.date);
    }
    return [text = shared_result(session.translator(), result, session.progress(),
                                 session.store().local_now(), session.host_traits().site)] {
        return text;
    };
}

Outbox::MakeText daily_to_share(const Session& session, progress::Date date) {
    return [text = shared_daily(session.translator(), date, session.progress(),
                                session.store().local_now(), session.host_traits().site)] {
        return text;
    };
}

void share_challenge(Session& session) {
    session.outbox().share(
        [tr = session.translator(), won = session.game().branch(session.game().position().moves),
         site = session.host_traits().site] { return shared_challenge(tr, won, site); });
}

void save_backup(Session& session, const std::string& path) {
    session.outbox().save_backup(path, [&session] { session.navigation().open(Screen::Export); });
}

void share_link(Session& session) {
    session.outbox().share([game = session.activity().game(), site = session.host_traits().site] {
        return site + write_link(game);
    });
}

}  // namespace cube2048
