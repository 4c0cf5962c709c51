#include "app/progress/daily_standing.hpp"

#include <algorithm>

#include "app/progress/daily.hpp"
#include "cube2048/link.hpp"

namespace cube2048::progress {
namespace {

/// One that is begun just before midnight may be finished just after.
constexpr Duration grace_after_midnight = std::chrono::hours(2);
constexpr std::size_t most_tries_kept = 200;
constexpr std::uint32_t longest_linked_win = 300;

bool is_trying(const DailyNote& note) {
    return note.tries.ends_with(static_cast<char>(Try::UnderWay));
}

/// It takes the place of a run that is under way.
void set_try(DailyNote& note, Try outcome) {
    if (is_trying(note) || note.tries.size() >= most_tries_kept) {
        note.tries.pop_back();
    }
    note.tries += static_cast<char>(outcome);
}

}  // namespace

void note_daily_token(GameResult& result, const Token& token) {
    DailyNote& note = result.daily_note.value();
    note.begun_in_time = note.begun_in_time || result.last_played_here().date() == result.kind.date;
    const auto* move = std::get_if<Move>(&token);
    if (move != nullptr && !move->is_turn()) {
        set_try(note, Try::UnderWay);
    } else if (token == Token(Command::Undo) && is_trying(note)) {
        set_try(note, Try::TakenBack);
    }
}

void note_daily_hint(GameResult& result) {
    DailyNote& note = result.daily_note.value();
    if (note.tries.find(static_cast<char>(Try::Hinted)) == std::string::npos) {
        set_try(note, Try::Hinted);
    }
}

void note_daily_win(GameResult& result, const Game& game) {
    if (result.credit() == Credit::NotOwn) {
        return;
    }
    DailyNote& note = result.daily_note.value();
    const Date date = result.kind.date.value();
    const std::uint32_t moves = game.position().moves;
    set_try(note, moves <= daily_row(date).best ? Try::Best : Try::Solved);
    if (note.fewest_moves == 0 || moves < note.fewest_moves) {
        note.fewest_moves = moves;
        note.link = moves <= longest_linked_win ? write_challenge(game.branch(moves)) : "";
    }
    const LocalTime now = result.last_played_here();
    const bool is_in_grace =
        note.begun_in_time && LocalTime{now.utc - grace_after_midnight, now.offset}.date() == date;
    result.extends_streak = result.extends_streak || now.date() == date || is_in_grace;
}

void DailyStanding::take(const GameResult& result) {
    const DailyNote& note = result.daily_note.value();
    record.take(result);
    play_time += result.play_time;
    if (!result.imported) {
        tries.emplace(result.started, note.tries);
    }
    if (note.fewest_moves > 0 && (fewest_moves == 0 || note.fewest_moves < fewest_moves)) {
        fewest_moves = note.fewest_moves;
        link = note.link;
    }
}

std::vector<Try> DailyStanding::story() const {
    std::vector<Try> all;
    for (const auto& [started, letters] : tries) {
        std::ranges::transform(letters, std::back_inserter(all),
                               [](char letter) { return static_cast<Try>(letter); });
    }
    for (const Try last : {Try::Best, Try::Solved}) {
        if (const auto found = std::ranges::find(all, last); found != all.end()) {
            return {all.begin(), found + 1};
        }
    }
    return all;
}

}  // namespace cube2048::progress
