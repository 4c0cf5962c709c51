#include "app/session/choosing.hpp"

#include <algorithm>
#include <ranges>

#include "app/progress/puzzle_rating.hpp"
#include "app/progress/puzzles.hpp"
#include "app/store/random.hpp"

namespace cube2048 {
namespace {

bool resume_if_under_way(Session& session, const progress::GameResult* game) {
    return game != nullptr && !game->has_ended() && game->credit() != progress::Credit::NotOwn &&
           session.games().resume_latest([id = game->tags.id](const progress::GameResult& result) {
               return result.tags.id == id;
           });
}

bool is_endless(const progress::GameResult& result) {
    return progress::mode_row(result.kind.mode).family == progress::Family::Endless;
}

/// The last attempt at this game if it is still under way, and otherwise a new one.
void play_or_resume(Session& session, Game game) {
    const progress::GameKind kind = progress::kind_of(game);
    const progress::GameResult* last =
        session.result().kind == kind
            ? &session.result()
            : latest_result(session, [&](const auto& result) { return result.kind == kind; });
    if (!resume_if_under_way(session, last)) {
        session.games().start(std::move(game));
    }
}

}  // namespace

const progress::GameResult* latest_result(
    const Session& session, const std::function<bool(const progress::GameResult&)>& wanted) {
    const progress::GameResult* latest = nullptr;
    for (const auto& [id, result] : session.store().results()) {
        if (result.counts && wanted(result) &&
            (latest == nullptr || result.last_played > latest->last_played)) {
            latest = &result;
        }
    }
    return latest;
}

void start_mode(Session& session, progress::Mode mode) {
    session.games().start(
        progress::new_game(mode, {store::random_seed(), session.store().today()}));
    const auto is_new = [&](const auto& is_alike) {
        return std::ranges::none_of(
            std::views::values(session.store().results()),
            [&](const progress::GameResult& result) { return result.counts && is_alike(result); });
    };
    const auto is_trio = [](const progress::GameResult& result) {
        return result.rules.tiles == Tiles::Threes;
    };
    if (is_trio(session.result())) {
        if (is_new(is_trio)) {
            session.lessons().start_tutorial(trio_course);
        }
    } else if (is_endless(session.result()) && is_new(is_endless) &&
               !session.preferences().settings().tutorial_offered) {
        session.preferences().set(&store::Settings::tutorial_offered, true);
        session.lessons().start_tutorial(endless_course);
    }
}

void play_level(Session& session, int level) {
    play_or_resume(session, progress::journey_game(level));
}

void play_dated(Session& session, progress::Mode mode, progress::Date date) {
    play_or_resume(session, progress::new_game(mode, {.today = date}));
}

void play_todays_daily(Session& session) {
    play_dated(session, progress::Mode::Daily, session.store().today());
}

void play_endless(Session& session) {
    const progress::GameResult* last = latest_result(session, is_endless);
    if (!resume_if_under_way(session, last)) {
        start_mode(session, last == nullptr ? progress::Mode::Standard : last->kind.mode);
    }
}

void start_next_puzzle(Session& session) {
    const progress::PuzzleFacts& next =
        progress::next_puzzle(session.store().results(), {.idea = session.games().puzzle_theme,
                                                          .after = session.result().kind.puzzle,
                                                          .seed = store::random_seed()});
    session.games().start(progress::retry(*progress::find_puzzle(next.name)));
}

void play_puzzle(Session& session) {
    const progress::GameResult* last =
        latest_result(session, [](const auto& result) { return !result.kind.puzzle.empty(); });
    if (!resume_if_under_way(session, last)) {
        start_next_puzzle(session);
    }
}

}  // namespace cube2048
