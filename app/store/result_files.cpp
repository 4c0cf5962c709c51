#include "app/store/result_files.hpp"

#include "app/store/random.hpp"
#include "app/store/result_json.hpp"
#include "cube2048/msgid.hpp"

namespace cube2048::store {
namespace {

constexpr const char* unreadable_result =
    msgid("A score could not be read. The file is kept in this folder.");

std::string result_name(const std::string& id) { return "results/" + id + ".json"; }

}  // namespace

ResultFiles::ResultFiles(DataFolder& folder, std::function<progress::Time()> clock)
    : folder_(folder), clock_(std::move(clock)), alarm_(folder, msgid("Scores cannot be saved.")) {}

progress::Results ResultFiles::read_all() {
    progress::Results results = unsaved_;
    for (const std::string& id : folder_.ids("results/", ".json")) {
        if (auto result = read(id)) {
            results[id] = std::move(*result);
        }
    }
    return results;
}

progress::Results ResultFiles::read_changed() {
    progress::Results changed = unsaved_;
    std::map<std::string, std::uint64_t> stamps;
    for (const std::string& id : folder_.ids("results/", ".json")) {
        try {
            const std::uint64_t stamp = folder_.stamp(result_name(id));
            if (const auto known = stamps_.find(id);
                known != stamps_.end() && known->second == stamp) {
                stamps[id] = stamp;
            } else if (auto result = read(id)) {
                changed[id] = std::move(*result);
                stamps[id] = stamp;
            }
        } catch (const StorageError&) {
            continue;  // As in `read`.
        }
    }
    stamps_ = std::move(stamps);
    return changed;
}

std::set<std::string> ResultFiles::ids() {
    std::set<std::string> found = folder_.ids("results/", ".json");
    for (const auto& [id, result] : unsaved_) {
        found.insert(id);
    }
    return found;
}

std::optional<progress::GameResult> ResultFiles::read(const std::string& id) {
    if (const auto waiting = unsaved_.find(id); waiting != unsaved_.end()) {
        return waiting->second;
    }
    try {
        const auto text = folder_.read_text(result_name(id), max_result_bytes);
        ParsedResult parsed = parse_result(text.value_or(""));
        if (parsed.result && parsed.result->tags.id == id) {
            return std::move(parsed.result);
        }
        if (text && !parsed.is_newer) {
            folder_.move_aside(result_name(id), {.text = unreadable_result});
        }
        return std::nullopt;
    } catch (const StorageError&) {
        return std::nullopt;
    }
}

std::optional<RecoveredSave> ResultFiles::read_save(const std::string& name,
                                                    const std::string& id) {
    SaveReader reader(clock_());
    if (!folder_.read(name, [&](std::string_view piece) { reader.feed(piece); })) {
        return std::nullopt;
    }
    RecoveredSave found = reader.finish();
    if (!found.saved) {
        return found;
    }
    SavedGame& saved = *found.saved;
    if (id.empty() ? !is_safe_id(saved.id()) : saved.id() != id) {
        saved.set_id(id.empty() ? random_id() : id);
        found.has_result = false;
    }
    // The file knows more if the save has no notes, or has lost its last tokens.
    auto stored = read(saved.id());
    if (stored && (!found.has_result || saved.result.is_behind(*stored))) {
        saved.result = std::move(*stored);
        progress::catch_up(saved.result, saved.game);
        found.has_result = false;
    }
    return found;
}

bool ResultFiles::save(Storage::Flush flush) {
    return unsaved_.empty() || alarm_.attempt([&] {
        while (!unsaved_.empty()) {
            write(unsaved_.begin()->second, flush);
            unsaved_.erase(unsaved_.begin());
        }
    });
}

void ResultFiles::write(const progress::GameResult& result, Storage::Flush flush) {
    const std::string name = result_name(result.tags.id);
    const ParsedResult stored =
        parse_result(folder_.read_or_move_aside(name, max_result_bytes, {.text = unreadable_result})
                         .value_or(""));
    if (stored.is_newer || stored.result == result ||
        (stored.result && result.is_behind(*stored.result))) {
        return;
    }
    try {
        folder_.replace(name, to_json(result), flush);
    } catch (const StorageError&) {
        // A missing result is made again from the record, but a stale one would be believed.
        if (stored.result && !stored.result->first_release) {
            folder_.remove(name);
        }
        throw;
    }
}

}  // namespace cube2048::store
