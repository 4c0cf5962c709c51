#include "app/store/past_games.hpp"

#include "app/store/random.hpp"
#include "cube2048/msgid.hpp"

namespace cube2048::store {
namespace {

constexpr std::string_view usual_place = "games/";
/// For when `games/` cannot be written, which must not stop all later games from being saved.
constexpr std::string_view spare_place = "past-";

constexpr const char* recovered_save = msgid(
    "The saved game was damaged. Its sound part is recovered, and the file is kept in this "
    "folder.");

std::string name_in(std::string_view place, const std::string& id) {
    return std::string(place).append(id).append(record_extension);
}

}  // namespace

Notice damage_notice(const RecoveredSave& found) {
    return {.text = found.saved ? recovered_save
                                : msgid("The saved game could not be read. The file is kept in "
                                        "this folder."),
            .error = found.damage};
}

std::set<std::string> PastGames::ids() {
    std::set<std::string> found = folder_.ids(usual_place, record_extension);
    found.merge(folder_.ids(spare_place, record_extension));
    return found;
}

std::optional<std::string> PastGames::name_of(const std::string& id) {
    for (const std::string_view place : {spare_place, usual_place}) {
        if (is_safe_id(id) && folder_.size(name_in(place, id))) {
            return name_in(place, id);
        }
    }
    return std::nullopt;
}

std::optional<RecoveredSave> PastGames::read(const std::string& id) {
    const auto name = name_of(id);
    auto found = name ? results_.read_save(*name, id) : std::nullopt;
    if (found && found->saved) {
        seen_[id] = {found->bytes, found->damage};
    }
    return found;
}

std::optional<SavedGame> PastGames::peek(const std::string& id) {
    const auto name = name_of(id);
    auto found = name ? results_.read_save(*name, id) : std::nullopt;
    return found ? std::move(found->saved) : std::nullopt;
}

bool PastGames::has_changed(const std::string& id) {
    const auto name = name_of(id);
    const auto seen = seen_.find(id);
    if (!name || seen == seen_.end()) {
        return name.has_value() != (seen != seen_.end());
    }
    return folder_.size(*name) != seen->second.bytes;
}

void PastGames::write(const SavedGame& saved) {
    const std::string text = write_save(saved);
    keep_if_damaged(saved.id());
    // First, so that no kill leaves a past game with a stale result.
    results_.put(saved.result);
    results_.save(Storage::Flush::Now);
    const std::string name = name_of(saved.id()).value_or(name_in(usual_place, saved.id()));
    try {
        folder_.replace(name, text, Storage::Flush::Now);
    } catch (const StorageError&) {
        folder_.replace(name_in(spare_place, saved.id()), text, Storage::Flush::Now);
    }
    seen_[saved.id()] = {text.size()};
}

void PastGames::adopt(SavedGame saved) {
    if (const auto twin = read(saved.id())) {
        if (twin->saved && twin->saved->continues(saved)) {
            return;
        }
        if (!twin->saved || !saved.continues(*twin->saved)) {
            saved.set_id(random_id());
        } else {
            saved.succeed(twin->saved->result);
        }
    }
    write(saved);
    folder_.send(saved.result);
    folder_.send(PastChange{saved.id(), true});
}

bool PastGames::release(const std::string& id) {
    if (!seen_.contains(id)) {
        return true;
    }
    const bool was_damaged = seen_[id].damage.has_value();
    keep_if_damaged(id);
    const bool was_here = folder_.remove(name_in(usual_place, id));
    const bool was_spare = !was_here && folder_.remove(name_in(spare_place, id));
    seen_.erase(id);
    return was_here || was_spare || was_damaged;
}

void PastGames::remove(const std::string& id) {
    if (is_safe_id(id)) {
        folder_.remove(name_in(usual_place, id));
        folder_.remove(name_in(spare_place, id));
        seen_.erase(id);
    }
}

/// Before the only copy of the damaged part goes.
void PastGames::keep_if_damaged(const std::string& id) {
    const auto seen = seen_.find(id);
    if (seen == seen_.end() || !seen->second.damage) {
        return;
    }
    if (const auto name = name_of(id)) {
        folder_.copy_aside(*name, {.text = recovered_save, .error = seen->second.damage});
    }
    seen->second.damage.reset();
}

}  // namespace cube2048::store
