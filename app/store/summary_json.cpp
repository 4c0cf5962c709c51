#include <bit>
#include <nlohmann/json.hpp>

#include "app/store/summary.hpp"
#include "cube2048/options.hpp"

namespace cube2048::store {
namespace {

constexpr int summary_version = 1;

std::uint64_t whole_number(const nlohmann::json& value) {
    if (!value.is_number_unsigned()) {
        throw std::invalid_argument("not a whole number");
    }
    return value.get<std::uint64_t>();
}

Rank rank_from(const nlohmann::json& value) {
    const std::uint64_t tile = whole_number(value);
    if (tile >= tile_value(rank_limit)) {
        throw std::invalid_argument("not a tile");
    }
    return tile == 0 ? no_tile : static_cast<Rank>(std::countr_zero(tile));
}

Time time_from(const nlohmann::json& value) {
    constexpr std::chrono::milliseconds latest = std::chrono::years(8000);
    return Time(
        std::chrono::milliseconds(std::min<std::uint64_t>(whole_number(value), latest.count())));
}

nlohmann::json best_json(Best best) {
    return {{"score", best.score}, {"top", tile_value(best.top)}};
}

Best best_from(const nlohmann::json& value) {
    return {whole_number(value.at("score")), rank_from(value.at("top"))};
}

GameSummary summary_from(const nlohmann::json& object) {
    RulesBuilder rules;
    for (const auto& [key, value] : object.at("rules").items()) {
        rules.set(key, value.get_ref<const std::string&>());
    }
    const auto tag = [&](const char* key) { return object.at("tags").at(key).get<std::string>(); };
    const auto flag = [&](const char* key) { return object.at(key).get<bool>(); };
    return {
        .tags = {tag("title"), tag("id"), tag("daily"), tag("puzzle")},
        .rule_set = {rules.build(), flag("daily")},
        .started = time_from(object.at("started")),
        .last_played = time_from(object.at("last_played")),
        .score = whole_number(object.at("score")),
        .top = rank_from(object.at("top")),
        .moves = static_cast<std::uint32_t>(whole_number(object.at("moves"))),
        .over = flag("over"),
        .assisted = flag("assisted"),
        .won = flag("won"),
        .finished = flag("finished"),
        .best = best_from(object.at("best")),
        .best_unassisted = best_from(object.at("best_unassisted")),
        .counts = flag("counts"),
    };
}

}  // namespace

std::string to_json(const GameSummary& summary) {
    nlohmann::json object;
    object["version"] = summary_version;
    const Tags& tags = summary.tags;
    object["tags"] = {
        {"title", tags.title}, {"id", tags.id}, {"daily", tags.daily}, {"puzzle", tags.puzzle}};
    for (const Option& option : to_options(summary.rule_set.rules)) {
        object["rules"][std::string(option.key)] = option.value;
    }
    object["daily"] = summary.rule_set.daily;
    object["started"] = summary.started.time_since_epoch().count();
    object["last_played"] = summary.last_played.time_since_epoch().count();
    object["score"] = summary.score;
    object["top"] = tile_value(summary.top);
    object["moves"] = summary.moves;
    object["over"] = summary.over;
    object["assisted"] = summary.assisted;
    object["won"] = summary.won;
    object["finished"] = summary.finished;
    object["best"] = best_json(summary.best);
    object["best_unassisted"] = best_json(summary.best_unassisted);
    object["counts"] = summary.counts;
    return object.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
}

std::optional<GameSummary> summary_from_json(std::string_view text) {
    try {
        const auto object = nlohmann::json::parse(text);
        if (whole_number(object.at("version")) != summary_version) {
            return std::nullopt;
        }
        return summary_from(object);
    } catch (const nlohmann::json::exception&) {
        return std::nullopt;
    } catch (const std::invalid_argument&) {
        return std::nullopt;
    }
}

}  // namespace cube2048::store
