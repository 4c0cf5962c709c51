// How a Store takes in what its jobs have found.

#include <utility>

#include "app/store/mailbox.hpp"
#include "app/store/store.hpp"

namespace cube2048::store {

/// Each call returns whether the window has something new to show.
struct Store::MailReader {
    Store& store;

    bool operator()(Notice& notice) const {
        store.notices_.push_back(std::move(notice));
        return true;
    }

    bool operator()(progress::GameResult& result) const {
        const auto [known, is_new] = store.results_.try_emplace(result.tags.id, result);
        // The window may have played on since the job ran.
        if (is_new || known->first == store.current_id_ || known->second == result ||
            result.is_behind(known->second)) {
            return is_new;
        }
        known->second = std::move(result);
        return true;
    }

    bool operator()(progress::Drill& drill) const {
        const auto known = store.drills_.find(drill.id);
        if (known != store.drills_.end() && known->second.answered >= drill.answered) {
            return false;
        }
        store.drills_[drill.id] = drill;
        return true;
    }

    bool operator()(PastList& list) const {
        if (list.edits != store.edits_) {
            store.refresh();  // It lacks what the window has done since.
            return false;
        }
        list.ids.erase(store.current_id_);
        return std::exchange(store.past_ids_, list.ids) != list.ids;
    }

    bool operator()(const PastChange& change) const {
        if (!change.is_past) {
            return store.past_ids_.erase(change.id) > 0;
        }
        return change.id != store.current_id_ && store.past_ids_.insert(change.id).second;
    }

    bool operator()(const IdChange& change) const {
        if (auto entry = store.results_.extract(change.from)) {
            entry.key() = entry.mapped().tags.id = change.to;
            store.results_.insert(std::move(entry));
        }
        if (store.current_id_ == change.from) {
            store.current_id_ = change.to;
        } else if (store.past_ids_.erase(change.from) > 0) {
            store.past_ids_.insert(change.to);
        }
        return true;
    }

    bool operator()(ImportedGame& game) const {
        (*this)(PastChange{game.result.tags.id, game.has_record});
        (*this)(game.result);
        return false;
    }

    bool operator()(const ImportedSettings& imported) const {
        Settings merged = store.settings_;
        fill_defaults(merged, imported.settings);
        store.set_settings(merged);
        return true;
    }
};

void Store::take_mail() {
    bool changed = false;
    for (Mail& mail : mailbox_->take()) {
        changed = std::visit(MailReader{*this}, mail) || changed;
    }
    if (changed) {
        note_news();
    }
}

void Store::note_news() {
    has_news_ = true;
    ++revision_;
    if (!current_id_.empty()) {
        earlier_bests_ = progress::bests_among(results_, current());
    }
}

}  // namespace cube2048::store
