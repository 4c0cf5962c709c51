#include "app/store/store.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "app/store/random.hpp"
#include "cube2048/msgid.hpp"

namespace cube2048::store {
namespace {

Time time_now() {
    return std::chrono::floor<std::chrono::milliseconds>(std::chrono::system_clock::now());
}

bool is_slide_or_twist(const Token& token) {
    const auto* move = std::get_if<Move>(&token);
    return move != nullptr && !move->is_turn();
}

}  // namespace

Store::Store(const fs::path& data_folder, std::function<void()> wake)
    : data_folder_(data_folder.empty() ? "." : data_folder),
      shelf_(data_folder_),
      notices_(std::move(wake)),
      settings_(data_folder_, notices_),
      results_(data_folder_, notices_),
      autosave_(data_folder_, notices_),
      resumed_(autosave_.recover()) {
    refresh();
    if (resumed_) {
        make_current(*resumed_);
    }
}

std::optional<Game> Store::take_resumed() { return std::exchange(resumed_, std::nullopt); }

Game Store::start(Game game) {
    retire_current();
    // Even a copy of a stored game gets its own id, or it could later replace the original.
    Tags tags = game.tags();
    tags.id = random_id();
    game.set_tags(std::move(tags));
    if (!game.plies().empty()) {
        results_.put(GameSummary::of(game, time_now()));
    }
    autosave_.begin(game);
    make_current(game);
    return game;
}

void Store::record(const Game& game, const Token& token) {
    assert(current_);
    autosave_.append(game, token);
    current_has_moves_ = !game.plies().empty();
    current_->counts = current_->counts || is_slide_or_twist(token);
    current_->last_played = time_now();
    current_->follow(game);
    if (current_has_moves_) {
        results_.put(*current_);
    }
}

void Store::retire_current() {
    resumed_.reset();
    if (current_ && current_has_moves_) {
        autosave_.shelve(current_->tags.id);
        past_ids_.insert(current_->tags.id);
    }
    current_.reset();
}

void Store::make_current(const Game& game) {
    current_ = catch_up(game);
    current_has_moves_ = !game.plies().empty();
    past_ids_.erase(game.tags().id);
    rank_current();
}

/// A kill can leave a summary behind its record, or missing.
GameSummary Store::catch_up(const Game& game) {
    const auto known = results_.all().find(game.tags().id);
    const bool is_known = known != results_.all().end();
    GameSummary summary = is_known ? known->second : GameSummary::of(game, time_now());
    summary.counts = summary.counts || (!is_known && !game.plies().empty());
    summary.follow(game);
    if (!game.plies().empty() && (!is_known || summary != known->second)) {
        results_.put(summary);
    }
    return summary;
}

void Store::rank_current() {
    std::vector<RuleSetScores> all = scores();
    const auto same = std::ranges::find(all, current_->rule_set, &RuleSetScores::rule_set);
    rivals_ = same == all.end() ? RuleSetScores{} : std::move(*same);
}

Best Store::best() const {
    if (!current_) {
        return {};
    }
    Best best = (current_->assisted ? rivals_.assisted : rivals_.unassisted).best;
    best.raise(current_->best);
    return best;
}

void Store::refresh() {
    autosave_.flush();
    results_.refresh();
    shelve_abandoned_games();
    past_ids_ = shelf_.ids();
    for (const std::string& id : past_ids_) {
        if (results_.all().contains(id)) {
            continue;
        }
        if (Salvage found = salvage_record_file(shelf_.path_of(id)); found.game) {
            found.rename(id);
            catch_up(*found.game);
        }
    }
    if (current_) {
        rank_current();
    }
}

void Store::shelve_abandoned_games() {
    try {
        for (const Slot& slot : Slot::claim_abandoned(data_folder_)) {
            const Salvage found = salvage_record_file(slot.record());
            if (!found.game) {
                move_aside(slot.record(), data_folder_);
            } else if (found.game->plies().empty() && !found.damage) {
                fs::remove(slot.record());
            } else {
                shelf_.put(slot.record(), found.game->tags().id);
                if (is_safe_id(found.game->tags().id)) {
                    catch_up(*found.game);
                }
            }
        }
    } catch (const std::system_error& error) {
        notices_.post({.text = msgid("The game of a closed window could not be filed."),
                       .detail = error.what()});
    }
}

std::vector<GameSummary> Store::past_games() const {
    std::vector<GameSummary> games;
    for (const auto& [id, summary] : results_.all()) {
        if (past_ids_.contains(id)) {
            games.push_back(summary);
        }
    }
    std::ranges::sort(games, std::greater{}, &GameSummary::last_played);
    return games;
}

Salvage Store::read_past(const std::string& id) {
    autosave_.flush();
    Salvage found = salvage_record_file(shelf_.path_of(id));
    if (found.game) {
        found.rename(id);
    } else {
        notices_.post({.text = msgid("This game could not be opened."),
                       .detail = to_utf8(shelf_.path_of(id)),
                       .error = found.damage});
    }
    return found;
}

std::optional<Game> Store::load(const std::string& id) {
    Salvage found = read_past(id);
    if (found.game && found.damage) {
        notices_.post({.text = msgid("This game is damaged. Only its sound part is read."),
                       .detail = to_utf8(shelf_.path_of(id)),
                       .error = found.damage});
    }
    return std::move(found.game);
}

std::optional<Game> Store::resume(const std::string& id) {
    Salvage found = read_past(id);
    if (!found.game) {
        return std::nullopt;
    }
    retire_current();
    if (!autosave_.take_over(shelf_.path_of(id), found)) {
        return start(std::move(*found.game));
    }
    make_current(*found.game);
    return std::move(found.game);
}

void Store::remove(const std::string& id) {
    autosave_.flush();
    std::error_code failure;
    if (fs::remove(shelf_.path_of(id), failure); failure) {
        notices_.post(
            {.text = msgid("This game could not be deleted."), .detail = failure.message()});
    } else {
        past_ids_.erase(id);
    }
}

std::optional<Game> Store::open(const fs::path& path) {
    try {
        return read_record_file(path);
    } catch (const RecordError& error) {
        notices_.post({.text = msgid("This game could not be opened."),
                       .detail = to_utf8(path.filename()),
                       .error = error});
        return std::nullopt;
    }
}

std::optional<fs::path> Store::export_game(const Game& game, const fs::path& path) {
    try {
        return write_new_file(path, write_record(game));
    } catch (const std::system_error& error) {
        notices_.post({.text = msgid("The game could not be exported."), .detail = error.what()});
        return std::nullopt;
    }
}

bool Store::flush() {
    const bool game_saved = autosave_.flush();
    const bool results_saved = results_.flush();
    return settings_.flush() && game_saved && results_saved;
}

}  // namespace cube2048::store
