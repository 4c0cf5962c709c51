#include "app/store/drill_files.hpp"

#include <nlohmann/json.hpp>

#include "app/store/random.hpp"
#include "cube2048/msgid.hpp"
#include "cube2048/record.hpp"

namespace cube2048::store {
namespace {

constexpr int drill_version = 1;
constexpr std::size_t max_drill_bytes = std::size_t{64} << 10;

constexpr const char* unreadable_drill =
    msgid("A position to practise could not be read. The file is kept in this folder.");

std::string drill_name(const std::string& id) { return "drills/" + id + ".json"; }

std::optional<progress::Drill> drill_from(const nlohmann::json& object) {
    constexpr progress::Duration latest = std::chrono::years(8000);
    const auto due = progress::parse_date(object.at("due").get<std::string>());
    const nlohmann::json& streak = object.at("streak");
    const nlohmann::json& answered = object.at("answered");
    if (!due || !streak.is_number_unsigned() || streak.get<std::uint64_t>() > UINT8_MAX ||
        !answered.is_number_unsigned() ||
        answered.get<std::uint64_t>() > static_cast<std::uint64_t>(latest.count())) {
        return std::nullopt;
    }
    progress::Drill drill{object.at("id").get<std::string>(),
                          object.at("record").get<std::string>(), *due, streak.get<int>(),
                          progress::Time(progress::Duration(answered.get<std::int64_t>()))};
    // A position with no move would be due for ever.
    if (!is_safe_id(drill.id) || (!drill.is_learnt() && drill.game().is_over())) {
        return std::nullopt;
    }
    return drill;
}

}  // namespace

std::string to_json(const progress::Drill& drill) {
    const nlohmann::json object{
        {"version", drill_version}, {"id", drill.id},
        {"record", drill.record},   {"due", progress::date_text(drill.due)},
        {"streak", drill.streak},   {"answered", drill.answered.time_since_epoch().count()}};
    return object.dump() + '\n';
}

ParsedDrill parse_drill(std::string_view text) {
    try {
        const auto object = nlohmann::json::parse(text.substr(0, max_drill_bytes));
        const nlohmann::json& version = object.at("version");
        if (version != drill_version) {
            return {.is_newer = version.is_number_unsigned() && version > drill_version};
        }
        return {drill_from(object)};
    } catch (const nlohmann::json::exception&) {
        return {};
    } catch (const RecordError&) {
        return {};
    }
}

DrillFiles::DrillFiles(DataFolder& folder)
    : folder_(folder), alarm_(folder, msgid("Positions to practise cannot be saved.")) {}

progress::Drills DrillFiles::read_all() {
    progress::Drills drills = unsaved_;
    for (const std::string& id : folder_.ids("drills/", ".json")) {
        try {
            const auto text = folder_.read_text(drill_name(id), max_drill_bytes);
            ParsedDrill parsed = parse_drill(text.value_or(""));
            if (parsed.drill && parsed.drill->id == id) {
                drills.try_emplace(id, std::move(*parsed.drill));
            } else if (text && !parsed.is_newer) {
                folder_.move_aside(drill_name(id), {.text = unreadable_drill});
            }
        } catch (const StorageError&) {
            continue;  // One file that cannot be read must not hide the others.
        }
    }
    return drills;
}

bool DrillFiles::save() {
    return unsaved_.empty() || alarm_.attempt([this] {
        for (; !unsaved_.empty(); unsaved_.erase(unsaved_.begin())) {
            const auto& [id, drill] = *unsaved_.begin();
            const ParsedDrill stored = parse_drill(
                folder_
                    .read_or_move_aside(drill_name(id), max_drill_bytes, {.text = unreadable_drill})
                    .value_or(""));
            if (!stored.is_newer && (!stored.drill || stored.drill->answered < drill.answered)) {
                folder_.replace(drill_name(id), to_json(drill), Storage::Flush::Now);
            }
        }
    });
}

}  // namespace cube2048::store
