#include "app/store/store.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "app/progress/progress.hpp"
#include "app/progress/stars.hpp"
#include "app/store/export.hpp"
#include "app/store/random.hpp"
#include "app/store/store_worker.hpp"
#include "app/tasks/fault.hpp"
#include "cube2048/msgid.hpp"

namespace cube2048::store {
namespace {

/// In seconds: the most that results and settings lag, and that a power cut can cost.
constexpr double settle_delay = 0.25;
constexpr double flush_delay = 2;

constexpr std::size_t max_challenge_bytes = std::size_t{8} << 10;

}  // namespace

Store::Store(Storage& storage, Tasks& tasks, Clock clock, std::vector<std::string> theme_keys,
             Zone zone)
    : clock_(std::move(clock)),
      zone_(std::move(zone)),
      mailbox_(std::make_unique<Mailbox>([&tasks] { tasks.wake(); })),
      worker_(std::make_unique<StoreWorker>(storage, *mailbox_, clock_, std::move(theme_keys))),
      queue_(tasks.make_queue()) {
    // No job has been posted yet, so the worker may be used from here.
    worker_->autosave.recover();
    worker_->autosave.save();
    worker_->refresh();
    worker_->settings.read();
    worker_->settings.save();
    settings_ = worker_->settings.get();
    take_mail();
    if (const auto& saved = worker_->autosave.current()) {
        resumed_ = saved->game;
        make_current(saved->game, saved->result);
    }
}

Store::~Store() {
    post([](StoreWorker& worker) { worker.save_all(); });
    queue_->drain();
}

void Store::post(std::function<void(StoreWorker&)> job) {
    queue_->post([&worker = *worker_, job = std::move(job)] {
        try {
            job(worker);
        } catch (const std::exception& error) {
            worker.folder.send(Notice{.text = msgid("The game cannot be saved. You can play on."),
                                      .detail = fault_cause(error)});
        }
    });
}

std::optional<Game> Store::take_resumed() { return std::exchange(resumed_, std::nullopt); }

Game Store::start(Game game, Origin origin) {
    take_mail();
    const auto parent = results_.find(game.tags().id);
    SavedGame saved{std::move(game)};
    saved.result = origin == Origin::Branch && parent != results_.end()
                       ? progress::branch_result(saved.game, parent->second, now())
                       : progress::begin_result(saved.game, now());
    // Even a copy of a stored game gets its own id, or it could later replace the original.
    saved.set_id(random_id());
    saved.result.repeat = progress::is_repeat(results_, saved.result);
    take_up(saved.result);
    Game started = saved.game;
    resumed_.reset();
    make_current(started, saved.result);
    post([saved = std::move(saved), edits = ++edits_](StoreWorker& worker) mutable {
        worker.edits = edits;
        worker.autosave.begin(std::move(saved));
    });
    note_change();
    return started;
}

void Store::resume(Game game) {
    take_mail();
    const std::string id = game.tags().id;
    if (id == current_id_) {
        return;
    }
    SavedGame saved{std::move(game)};
    if (results_.contains(id)) {
        saved.result = results_[id];
    } else if (left_unplayed_ && left_unplayed_->tags.id == id) {
        saved.result = *left_unplayed_;
    } else {
        saved.result = progress::begin_result(saved.game, now());
        saved.set_id(random_id());
    }
    take_up(saved.result);
    progress::catch_up(saved.result, saved.game);
    if (!saved.result.counts) {
        saved.result.repeat = progress::is_repeat(results_, saved.result);
    }
    resumed_.reset();
    make_current(saved.game, saved.result);
    post([saved = std::move(saved), edits = ++edits_](StoreWorker& worker) mutable {
        worker.edits = edits;
        worker.autosave.resume(std::move(saved));
    });
    note_change();
}

void Store::take_up(progress::GameResult& result) const {
    progress::recall_other_attempts(result, results_);
    if (result.daily_note && result.kind.date == today()) {
        result.daily_note->begun_in_time = true;
    }
}

void Store::make_current(const Game& game, const progress::GameResult& result) {
    if (keeps_current_) {
        past_ids_.insert(current_id_);
    } else if (auto left = results_.extract(current_id_)) {
        left_unplayed_ = std::move(left.mapped());
    }
    current_id_ = result.tags.id;
    keeps_current_ = is_worth_keeping(game, result);
    after_break_ = true;
    results_[current_id_] = result;
    past_ids_.erase(current_id_);
    earlier_bests_ = progress::bests_among(results_, result);
    ++revision_;
}

void Store::record(const Game& game, const Token& token, progress::PlayedBy played_by) {
    const progress::TokenNote note{now(), played_by, std::exchange(after_break_, false)};
    progress::GameResult& result = results_.at(current_id_);

    // A save's tokens have only UTC, so its result must have the player's clock before them.
    if (const auto offset = zone_(note.at); progress::earns_stars(result.kind) &&
                                            !result.extends_streak &&
                                            std::exchange(result.utc_offset, offset) != offset) {
        amend_current();
    }
    progress::follow(result, game, token, note);
    keeps_current_ = is_worth_keeping(game, result);

    ++revision_;
    post([token, note](StoreWorker& worker) { worker.autosave.append(token, note); });
    note_change();
}

void Store::set_par(progress::MedalLimits limits) {
    if (!current().limits) {
        results_.at(current_id_).limits = limits;
        amend_current();
    }
}

void Store::note_move_shown() {
    if (progress::earns_stars(current().kind)) {
        progress::note_move_shown(results_.at(current_id_), today());
        keeps_current_ = true;
        amend_current();
    }
}

void Store::set_source(std::uint64_t source) {
    results_.at(current_id_).source = source;
    amend_current();
}

void Store::set_challenge(std::string link) {
    if (link.size() <= max_challenge_bytes) {
        results_.at(current_id_).challenge = std::move(link);
        amend_current();
    }
}

void Store::amend_current() {
    ++revision_;
    post([result = current()](StoreWorker& worker) { worker.autosave.amend(result); });
    note_change();
}

const progress::GameResult& Store::current() const { return results_.at(current_id_); }

bool Store::is_clock_running() const {
    return !after_break_ && !current().over &&
           now() - current().last_played < progress::longest_pause;
}

progress::Duration Store::play_time() const {
    return current().play_time_at({.at = now(), .after_break = after_break_});
}

progress::Bests Store::bests() const {
    progress::Bests bests = earlier_bests_;
    if (!current_id_.empty()) {
        bests.take(current());
    }
    return bests;
}

void Store::refresh() {
    post([](StoreWorker& worker) { worker.refresh(); });
}

std::vector<progress::GameResult> Store::past_games() const {
    std::vector<progress::GameResult> games;
    for (const auto& [id, result] : results_) {
        if (past_ids_.contains(id)) {
            games.push_back(result);
        }
    }
    std::ranges::sort(games, std::greater{}, &progress::GameResult::last_played);
    return games;
}

Task<Game> Store::load(const std::string& id) {
    return queue_->start([&worker = *worker_, id](TaskControl&) { return worker.load(id); });
}

void Store::remove(const std::string& id) {
    if (past_ids_.erase(id) == 0) {
        return;
    }
    ++revision_;
    post([id, edits = ++edits_](StoreWorker& worker) {
        worker.edits = edits;
        worker.remove(id);
    });
}

void Store::set_review(const std::string& id, const progress::ReviewNote& note) {
    if (!results_.contains(id) || (id != current_id_ && !past_ids_.contains(id))) {
        return;
    }
    results_[id].take_review(note);
    if (id == current_id_) {
        return amend_current();
    }
    ++revision_;
    post([id, note](StoreWorker& worker) { worker.review_past(id, note); });
}

void Store::answer_drill(const Game& game, bool right) {
    if (const auto drill = progress::answer_drill(drills_, game, right, local_now())) {
        drills_[drill->id] = *drill;
        ++revision_;
        post([drill = *drill](StoreWorker& worker) {
            worker.drills.put(drill);
            worker.drills.save();
        });
    }
}

void Store::set_settings(const Settings& settings) {
    if (settings != settings_) {
        settings_ = settings;
        post([settings](StoreWorker& worker) { worker.settings.set(settings); });
        settle_at_ = settle_at_.value_or(now_ + settle_delay);
    }
}

Task<std::string> Store::export_all() {
    return queue_->start([&worker = *worker_](TaskControl&) { return export_backup(worker); });
}

void Store::note_change() {
    settle_at_ = settle_at_.value_or(now_ + settle_delay);
    flush_at_ = flush_at_.value_or(now_ + flush_delay);
}

bool Store::advance(double now) {
    now_ = now;
    if (flush_at_ && now >= *flush_at_) {
        flush_at_.reset();
        post([](StoreWorker& worker) { worker.autosave.save_and_flush(); });
    }
    if (settle_at_ && now >= *settle_at_) {
        settle_at_.reset();
        post([](StoreWorker& worker) { worker.save_results_and_settings(Storage::Flush::Later); });
    }
    advance_imports();
    take_mail();
    const std::optional<int> percent = import_percent();
    const bool has_progressed = std::exchange(shown_percent_, percent) != percent;
    return std::exchange(has_news_, false) || has_progressed;
}

std::optional<double> Store::next_deadline() const {
    return settle_at_ && (!flush_at_ || *settle_at_ < *flush_at_) ? settle_at_ : flush_at_;
}

std::vector<Notice> Store::take_notices() {
    take_mail();
    return std::exchange(notices_, {});
}

Task<bool> Store::save_now() {
    return queue_->start([&worker = *worker_](TaskControl&) { return worker.save_all(); });
}

bool Store::flush() {
    Task<bool> saved = save_now();
    queue_->drain();
    take_mail();
    settle_at_.reset();
    flush_at_.reset();
    return saved.take().value_or(false);
}

}  // namespace cube2048::store
