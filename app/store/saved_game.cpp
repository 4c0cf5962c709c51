#include "app/store/saved_game.hpp"

#include <algorithm>
#include <charconv>

#include "app/progress/first_release.hpp"
#include "app/store/result_json.hpp"
#include "app/store/storage.hpp"
#include "cube2048/msgid.hpp"

namespace cube2048::store {
namespace {

constexpr std::string_view result_note = "# result: ";
constexpr char autoplay_mark = 'a';
constexpr char hint_mark = 'h';
constexpr char break_mark = 'b';

/// `note` is the milliseconds since `last`, and then its marks. It may be empty.
progress::TokenNote parse_token_note(std::string_view note, progress::Time last) {
    constexpr progress::Time latest(std::chrono::years(8000));
    const std::int64_t since = last.time_since_epoch().count();
    std::int64_t wait = 0;
    std::from_chars(note.data(), note.data() + note.size(), wait);
    wait = std::clamp<std::int64_t>(wait, -since, latest.time_since_epoch().count() - since);
    const auto has = [&](char mark) { return note.find(mark) != std::string_view::npos; };
    return {.at = last + progress::Duration(wait),
            .played_by = has(autoplay_mark) ? progress::PlayedBy::Autoplay
                         : has(hint_mark)   ? progress::PlayedBy::Hint
                                            : progress::PlayedBy::Player,
            .after_break = has(break_mark)};
}

}  // namespace

void SavedGame::set_id(const std::string& id) {
    Tags tags = game.tags();
    tags.id = id;
    game.set_tags(std::move(tags));
    result.tags.id = id;
}

bool SavedGame::continues(const SavedGame& other) const {
    const auto& plies = other.game.plies();
    // A copy keeps its starting time, even where it has had to take a new id.
    const bool is_copy = id() == other.id() || result.started == other.result.started;
    // A turn or a hint in the shorter one does not make it another game.
    const bool is_as_far = plies.size() < game.plies().size() ||
                           (plies.size() == game.plies().size() && !result.is_behind(other.result));
    return is_copy && game.rules() == other.game.rules() && is_as_far &&
           std::equal(plies.begin(), plies.end(), game.plies().begin());
}

void SavedGame::succeed(const progress::GameResult& earlier) {
    set_id(earlier.tags.id);
    // A result that is behind another never replaces it.
    result.steps = std::max(result.steps, earlier.steps);
    result.last_played = std::max(result.last_played, earlier.last_played);
    if (result.is_behind(earlier)) {
        result.review = earlier.review;
    }
}

std::string write_save(const SavedGame& saved) {
    std::string text = write_record(saved.game);
    text.append(result_note).append(to_json(saved.result));
    if (text.size() > max_record_bytes) {
        throw StorageError(RecordError::too_large().what());
    }
    return text;
}

std::string step_line(const Token& token, Shape shape, progress::TokenNote note,
                      progress::Time last) {
    std::string line =
        " " + to_text(token, shape) + " #" + std::to_string((note.at - last).count());
    if (note.played_by != progress::PlayedBy::Player) {
        line += note.played_by == progress::PlayedBy::Autoplay ? autoplay_mark : hint_mark;
    }
    if (note.after_break) {
        line += break_mark;
    }
    return line + '\n';
}

void SaveReader::feed(std::string_view bytes) {
    found_.bytes += bytes.size();
    try {
        while (!bytes.empty() && !found_.damage) {
            const std::size_t length = std::min(bytes.find('\n'), bytes.size() - 1) + 1;
            feed_part(bytes.substr(0, length));
            bytes.remove_prefix(length);
        }
    } catch (const RecordError& error) {
        found_.damage = error;
    }
}

/// A line, or as much of one as this piece has. A record written whole starts each line with a
/// token, and an appended line starts with a space: so it was in the first release, too.
void SaveReader::feed_part(std::string_view part) {
    const Game* game = reader_.game();
    if (game != nullptr && !result_ && line_.empty() && part.front() == ' ') {
        result_ = progress::begin_first_release(*game, now_);
    }
    line_ += part.substr(0, result_note.size() + max_result_bytes - line_.size());
    reader_.feed(part);
    if (part.back() != '\n') {
        return;
    }
    if (game != nullptr && line_.starts_with(result_note)) {
        take_result(*game);
    } else if (game != nullptr && line_.front() == ' ') {
        take_step(*game);
    } else if (found_.has_result && line_.find_first_of("#\r\n") != 0) {
        result_->imported = true;  // The game did not write these tokens.
    }
    line_.clear();
}

void SaveReader::take_result(const Game& game) {
    auto result = parse_result(std::string_view(line_).substr(result_note.size())).result;
    if (result && result->tags.id == game.tags().id) {
        result_ = std::move(result);
        found_.has_result = true;
    }
}

void SaveReader::take_step(const Game& game) {
    const std::string_view line = line_;
    const std::string_view word = line.substr(1, line.find_first_of(" #\r\n", 1) - 1);
    if (word.empty()) {
        return;
    }
    const auto parsed = parse_word(word, game.rules().shape);
    if (const auto* read = std::get_if<Word>(&parsed)) {
        const std::size_t note = std::min(line.find('#'), line.size() - 1) + 1;
        progress::follow(*result_, game, read->token,
                         parse_token_note(line.substr(note), result_->last_played));
    }
}

RecoveredSave SaveReader::finish() {
    // The game gives its saves an id, so a person put a record without one here.
    const bool by_hand = reader_.game() != nullptr && reader_.game()->tags().id.empty();
    std::optional<Game> game;
    try {
        if (by_hand && !found_.damage) {
            game = reader_.finish();
        }
    } catch (const RecordError& error) {
        found_.damage = error;
    }
    if (!game) {
        // A save ends with a line break. Without one, `R` may be half of `R'`.
        game = reader_.salvage();
        if (!found_.damage && (!game || !line_.empty())) {
            found_.damage = RecordError(0, "", msgid("the file ends too early"));
        }
    }
    if (!game) {
        return std::move(found_);
    }
    if (by_hand) {
        result_ = progress::begin_result(*game, now_);
        found_.has_result = false;
    } else if (!found_.has_result) {
        result_ = result_.value_or(progress::begin_first_release(*game, now_));
        progress::grant_first_release(*result_);
    }
    progress::catch_up(*result_, *game);
    found_.saved = {std::move(*game), std::move(*result_)};
    return std::move(found_);
}

}  // namespace cube2048::store
