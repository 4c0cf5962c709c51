#include "app/progress/result.hpp"

#include <algorithm>
#include <tuple>

#include "app/progress/daily_standing.hpp"
#include "app/progress/ladder.hpp"
#include "app/progress/stars.hpp"

namespace cube2048::progress {
namespace {

/// A daily Scramble that is begun just before midnight may be finished just after.
constexpr Duration daily_grace = std::chrono::hours(2);

bool is_slide_or_twist(const Token& token) {
    const auto* move = std::get_if<Move>(&token);
    return move != nullptr && !move->is_turn();
}

/// Whether a daily of an earlier release, whose days were UTC's, keeps a streak by ending now.
bool keeps_streak(const GameResult& result) {
    if (!result.kind.date || result.daily_note || !result.counts || result.repeat ||
        result.credit() == Credit::NotOwn) {
        return false;
    }
    if (result.kind.mode == Mode::Sprint) {
        return result.first_release && result.over;
    }
    const Date date = *result.kind.date;
    return date_of(result.started) == date && date_of(result.last_played - daily_grace) <= date;
}

}  // namespace

void Best::raise(Best other) {
    score = std::max(score, other.score);
    top = std::max(top, other.top);
}

Credit GameResult::credit() const {
    if (autoplayed || imported) {
        return Credit::NotOwn;
    }
    return assisted ? Credit::Aided : Credit::Unaided;
}

Earnings GameResult::earned() const {
    Earnings earnings{.credit = win ? win->credit : credit()};
    earnings.solved = win && earnings.credit != Credit::NotOwn;
    // A game that came from another device may still be won here. One that autoplay took is not.
    earnings.counts_as_win = kind.mode == Mode::Sprint ? moves == rules.move_limit && !autoplayed
                                                       : earnings.solved || (win && !autoplayed);
    if (mode_row(kind.mode).reward == Reward::Medal && earnings.is_clean_win() && !repeat) {
        earnings.medal = limits ? limits->medal_for(win->moves) : Medal::Bronze;
    }
    return earnings;
}

Duration GameResult::play_time_at(TokenNote note) const {
    if (note.after_break || over) {
        return play_time;
    }
    return play_time + std::clamp(note.at - last_played, Duration(0), longest_pause);
}

bool GameResult::is_behind(const GameResult& other) const {
    const auto extent = [](const GameResult& result) {
        return std::tuple(result.steps, result.last_played,
                          result.review ? std::optional(result.review->moves) : std::nullopt);
    };
    return extent(*this) < extent(other);
}

void GameResult::take_review(ReviewNote note) {
    if (!review || review->moves < note.moves) {
        note.unaided = credit() == Credit::Unaided;
        review = std::move(note);
    }
}

GameResult begin_result(const Game& game, Time now) {
    GameResult result{.tags = game.tags(),
                      .kind = kind_of(game),
                      .rules = ranking_rules(game.rules()),
                      .started = now,
                      .last_played = now,
                      .imported = !game.plies().empty()};
    if (result.kind.mode == Mode::Level) {
        result.limits = find_level(result.kind.level)->limits;
    } else if (result.kind.mode == Mode::Daily) {
        result.daily_note.emplace();
    }
    catch_up(result, game);
    return result;
}

GameResult branch_result(const Game& game, const GameResult& parent, Time now) {
    GameResult result = begin_result(game, now);
    result.assisted = true;
    result.autoplayed = parent.autoplayed;
    result.imported = parent.imported;
    result.coach_moves = parent.coach_moves;
    result.coach_moves.forget_from(game.position().moves);
    result.limits = parent.limits;
    return result;
}

void follow(GameResult& result, const Game& game, const Token& token, TokenNote note) {
    result.play_time = result.play_time_at(note);
    result.last_played = note.at;
    ++result.steps;
    if (is_slide_or_twist(token)) {
        result.counts = true;
        result.autoplayed = result.autoplayed || note.played_by == PlayedBy::Autoplay;
        result.coach_moves.note(game.position().moves - 1, note.played_by != PlayedBy::Player);
        if (note.played_by != PlayedBy::Player) {
            note_move_shown(result, result.last_played_here().date());
        }
    }
    if (result.daily_note) {
        note_daily_token(result, token);
    }
    // Where the first attempt matters, a hint and a restart must not make a clean one.
    if (token == Token(Command::Hint) && !result.first_release && result.kind.has_one_attempt()) {
        result.counts = true;
    }
    catch_up(result, game);
}

void drop_autoplay_best(GameResult& result) {
    if (result.autoplayed) {
        result.best = result.best_unassisted;
    }
}

void catch_up(GameResult& result, const Game& game) {
    const Position& position = game.position();
    const bool stood_at_goal = result.top >= game.rules().goal;
    result.seed = game.rules().seed;
    result.score = position.score;
    result.top = position.top;
    result.moves = position.moves;
    result.over = game.is_over();
    // A bundled position is the same for everyone, so it is no help.
    const bool has_set_position =
        !game.rules().start.empty() && result.kind.puzzle.empty() && !earns_stars(result.kind);
    result.assisted = result.assisted || result.autoplayed || result.imported ||
                      game.assists() != Assists{} || has_set_position;

    const bool wins_now = !result.won && game.is_won();
    const bool ends_now = !result.finished && result.over;
    result.won = result.won || wins_now;
    result.finished = result.finished || ends_now;
    if (!result.counts) {
        return;
    }
    if (game.is_won() && !stood_at_goal) {
        result.stars = std::max(
            result.stars, stars_for(result, position.moves, result.last_played_here().date()));
        if (result.daily_note) {
            note_daily_win(result, game);
        }
    }
    if (wins_now) {
        result.win = {position.moves, result.play_time, result.credit()};
    }
    result.extends_streak =
        result.extends_streak || ((wins_now || ends_now) && keeps_streak(result));
    if (!result.autoplayed) {
        result.best.raise({result.score, result.top});
    }
    if (!result.assisted) {
        result.best_unassisted.raise({result.score, result.top});
    }
}

}  // namespace cube2048::progress
