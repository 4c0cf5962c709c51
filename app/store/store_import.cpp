#include <atomic>
#include <chrono>

#include "app/store/import.hpp"
#include "app/store/random.hpp"
#include "app/store/store.hpp"

namespace cube2048::store {

// How a Store runs an import beside its other work.

struct Store::RunningImport {
    RunningImport(Executor& queue, StoreWorker& worker, std::string backup, progress::Time now)
        : wake([&queue] { queue.wake(); }), merge(worker, std::move(backup), now) {}

    void run_slice() {
        // In a browser this is part of a frame.
        const auto until = std::chrono::steady_clock::now() + std::chrono::milliseconds(8);
        try {
            do {
                outcome = merge.step();
            } while (!outcome && std::chrono::steady_clock::now() < until);
        } catch (...) {
            fault = std::current_exception();
        }
        percent = merge.percent();
        is_queued = false;
        wake();
    }

    std::function<void()> wake;
    std::shared_ptr<Promise<Imported>> promise = std::make_shared<Promise<Imported>>(wake);
    std::atomic<int> percent = 0;
    /// While it is, the members below belong to the queue.
    std::atomic<bool> is_queued = false;
    Import merge;
    std::optional<Imported> outcome;
    std::exception_ptr fault;
};

Task<Imported> Store::import_all(std::string backup) {
    const auto running =
        std::make_shared<RunningImport>(*queue_, *worker_, std::move(backup), now());
    imports_.push_back(running);
    queue_->wake();
    return Task<Imported>(running->promise);
}

std::optional<int> Store::import_percent() const {
    return imports_.empty() ? std::nullopt : std::optional(imports_.front()->percent.load());
}

/// One slice at a time is in the queue, so a move never waits for more than that.
void Store::advance_imports() {
    if (imports_.empty() || imports_.front()->is_queued) {
        return;
    }
    const std::shared_ptr<RunningImport> running = imports_.front();
    if (!running->outcome && !running->fault) {
        running->is_queued = true;
        queue_->post([running] { running->run_slice(); });
        return;
    }
    imports_.pop_front();
    take_mail();
    note_news();
    running->promise->settle([&] {
        if (running->fault) {
            std::rethrow_exception(running->fault);
        }
        return std::move(running->outcome).value();
    });
    queue_->wake();
}

std::optional<Game> Store::catch_up(SavedGame further, const Game& current_game) {
    take_mail();
    const SavedGame here{current_game, current()};
    if (further.id() != current_id_ || !further.continues(here)) {
        // The player has left it, or has played on in another way.
        if (further.id() == current_id_) {
            further.set_id(random_id());
        }
        post([further = std::move(further)](StoreWorker& worker) { worker.past.adopt(further); });
        return std::nullopt;
    }
    further.succeed(current());
    results_[current_id_] = further.result;
    keeps_current_ = after_break_ = true;
    note_news();
    Game game = further.game;
    post([further = std::move(further)](StoreWorker& worker) mutable {
        worker.autosave.catch_up(std::move(further));
    });
    note_change();
    return game;
}

}  // namespace cube2048::store
