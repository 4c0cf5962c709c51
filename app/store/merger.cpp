#include "app/store/merger.hpp"

#include <algorithm>

#include "app/store/random.hpp"

namespace cube2048::store {

namespace {

std::pair<std::uint64_t, progress::Time> standing_of(const progress::GameResult& result) {
    return {result.steps, result.last_played};
}

std::string free_id(const std::string& wanted, const std::vector<progress::GameResult>& relatives) {
    const bool is_taken =
        std::ranges::any_of(relatives, [&](const auto& each) { return each.tags.id == wanted; });
    return is_taken ? random_id() : wanted;
}

}  // namespace

void Merger::begin_survey() {
    unsurveyed_ = worker_.results.ids();
    unsurveyed_.merge(worker_.past.ids());
    in_other_windows_ = worker_.games_in_windows();
    for (const SavedGame& saved : in_other_windows_) {
        note(saved.result);
    }
}

bool Merger::survey_next() {
    if (unsurveyed_.empty()) {
        return false;
    }
    const std::string id = unsurveyed_.extract(unsurveyed_.begin()).value();
    if (const auto result = worker_.results.read(id)) {
        note(*result);
    } else if (const auto saved = worker_.past.peek(id)) {
        note(saved->result);
    }
    return true;
}

void Merger::expect(const progress::GameResult& result) {
    expected_[family_of(result)].insert(standing_of(result));
}

void Merger::note(const progress::GameResult& result) {
    ids_[family_of(result)].insert(result.tags.id);
}

std::optional<SavedGame> Merger::in_window(const std::string& id) const {
    const auto& current = worker_.autosave.current();
    if (current && current->id() == id) {
        return further_current && further_current->id() == id ? further_current : current;
    }
    if (const SavedGame* left = worker_.autosave.find_unfiled(id)) {
        return *left;
    }
    const auto other = std::ranges::find(in_other_windows_, id, &SavedGame::id);
    return other == in_other_windows_.end() ? std::nullopt : std::optional(*other);
}

std::vector<progress::GameResult> Merger::relatives_of(const progress::GameResult& result) {
    if (const auto& current = worker_.autosave.current()) {
        note(current->result);
    }
    for (const SavedGame& left : worker_.autosave.unfiled()) {
        note(left.result);
    }
    std::set<std::string> ids = ids_[family_of(result)];
    ids.insert(result.tags.id);
    std::vector<progress::GameResult> relatives;
    for (const std::string& id : ids) {
        if (const auto open = in_window(id)) {
            relatives.push_back(open->result);
        } else if (auto stored = worker_.results.read(id)) {
            relatives.push_back(std::move(*stored));
        } else if (auto past = worker_.past.peek(id)) {
            relatives.push_back(std::move(past->result));
        }
    }
    return relatives;
}

const progress::GameResult* Merger::deleted_self(
    const progress::GameResult& result, const std::vector<progress::GameResult>& deleted) const {
    const auto same = std::ranges::find(deleted, standing_of(result), standing_of);
    if (same != deleted.end()) {
        return &*same;
    }
    // With its moves gone, only this tells an earlier or later stage from another way.
    const auto& siblings = expected_.at(family_of(result));
    const auto stage = std::ranges::find_if(deleted, [&](const progress::GameResult& gone) {
        return !siblings.contains(standing_of(gone)) && gone.rules == result.rules &&
               (gone.is_behind(result) ? gone.score <= result.score : result.score <= gone.score);
    });
    return stage == deleted.end() ? nullptr : &*stage;
}

bool Merger::add(SavedGame saved) {
    const std::vector<progress::GameResult> relatives = relatives_of(saved.result);
    std::optional<SavedGame> shorter;
    std::vector<progress::GameResult> deleted;
    for (const progress::GameResult& relative : relatives) {
        std::optional<SavedGame> here = in_window(relative.tags.id);
        if (const auto past = here ? std::nullopt : worker_.past.read(relative.tags.id)) {
            here = past->saved;
        } else if (!here) {
            deleted.push_back(relative);
        }
        if (here && here->continues(saved)) {
            return false;
        }
        if (here && saved.continues(*here)) {
            shorter = std::move(here);
        }
    }
    if (shorter) {
        saved.succeed(shorter->result);
    } else if (const progress::GameResult* gone = deleted_self(saved.result, deleted)) {
        // What it earned later stands, but it is listed as it opens.
        saved.set_id(gone->tags.id);
        if (saved.result.is_behind(*gone)) {
            saved.result = *gone;
            progress::catch_up(saved.result, saved.game);
        }
    } else {
        saved.set_id(free_id(saved.id(), relatives));
    }
    store(saved);
    note(saved.result);
    if (!saved.result.has_ended() && (!latest || latest->last_played < saved.result.last_played)) {
        latest = saved.result;
    }
    return true;
}

void Merger::store(const SavedGame& saved) {
    if (const auto& current = worker_.autosave.current(); current && current->id() == saved.id()) {
        further_current = saved;
        return;
    }
    worker_.past.write(saved);
    worker_.autosave.forget_unfiled(saved.id());
    std::ranges::replace_if(
        in_other_windows_, [&](const SavedGame& each) { return each.id() == saved.id(); }, saved);
    worker_.folder.send(ImportedGame{saved.result, true});
}

bool Merger::add(const progress::GameResult& result) {
    const std::vector<progress::GameResult> relatives = relatives_of(result);
    if (std::ranges::count(relatives, standing_of(result), standing_of) > 0) {
        return false;
    }
    progress::GameResult added = result;
    if (relatives.size() < expected_.at(family_of(result)).size()) {
        added.tags.id = free_id(result.tags.id, relatives);
    } else {
        // It is no new member, but it may be the later stage of one that is deleted here too.
        const auto earlier = std::ranges::find_if(relatives, [&](const progress::GameResult& each) {
            return each.tags.id == result.tags.id && each.is_behind(result) &&
                   !in_window(each.tags.id) && !worker_.past.peek(each.tags.id);
        });
        if (earlier == relatives.end()) {
            return false;
        }
    }
    worker_.results.put(added);
    if (!worker_.results.save(Storage::Flush::Now)) {
        worker_.results.take_back(added.tags.id);
        throw StorageError(worker_.folder.location("results"));
    }
    note(added);
    worker_.folder.send(ImportedGame{added, false});
    return true;
}

}  // namespace cube2048::store
