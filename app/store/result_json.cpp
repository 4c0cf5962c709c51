#include "app/store/result_json.hpp"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "app/progress/first_release.hpp"
#include "cube2048/options.hpp"

namespace cube2048::store {
namespace {

using nlohmann::json;
using progress::GameResult;

/// Keys may be added without raising it, since readers pass over those that they do not know.
constexpr int result_version = 1;
constexpr std::array<std::string_view, 3> credit_names{"unaided", "aided", "not own"};

/// Calls `visit(key, member)` for each plain member that the first release wrote.
template <typename Result, typename Visit>
void visit_first_keys(Result& result, const Visit& visit) {
    visit("tags", result.tags);
    visit("rules", result.rules);
    visit("started", result.started);
    visit("last_played", result.last_played);
    visit("score", result.score);
    visit("top", result.top);
    visit("moves", result.moves);
    visit("over", result.over);
    visit("assisted", result.assisted);
    visit("won", result.won);
    visit("finished", result.finished);
    visit("best", result.best);
    visit("best_unassisted", result.best_unassisted);
    visit("counts", result.counts);
}

template <typename Result, typename Visit>
void visit_later_keys(Result& result, const Visit& visit) {
    visit("kind", result.kind);
    visit("steps", result.steps);
    visit("play_time", result.play_time);
    visit("autoplayed", result.autoplayed);
    visit("imported", result.imported);
    visit("win", result.win);
    visit("repeat", result.repeat);
    visit("extends_streak", result.extends_streak);
    visit("first_release", result.first_release);
    visit("limits", result.limits);
    visit("challenge", result.challenge);
    visit("review", result.review);
    visit("seed", result.seed);
    visit("coach_moves", result.coach_moves);
    visit("stars", result.stars);
    visit("move_shown", result.move_shown);
    visit("utc_offset", result.utc_offset);
    visit("daily_note", result.daily_note);
    visit("source", result.source);
}

/// Turns each type of member into JSON and back. `get` throws if the value is bad.
struct Codec {
    /// Of the result's rules, which are read before any tile.
    Tiles tiles = Tiles::Twos;

    static void require(bool holds) {
        if (!holds) {
            throw std::invalid_argument("a value is out of range");
        }
    }

    static std::uint64_t whole(const json& value, std::uint64_t most = UINT64_MAX) {
        require(value.is_number_unsigned() && value.get<std::uint64_t>() <= most);
        return value.get<std::uint64_t>();
    }

    template <typename Plain>
    static json put(const Plain& plain) {
        return plain;
    }
    static void get(const json& value, bool& flag) { value.get_to(flag); }
    static void get(const json& value, std::string& text) { value.get_to(text); }
    static void get(const json& value, std::uint64_t& number) { number = whole(value); }
    static void get(const json& value, std::uint32_t& number) {
        number = static_cast<std::uint32_t>(whole(value, UINT32_MAX));
    }

    json put(Rank rank) const { return value_of_tile(tiles, rank); }
    void get(const json& value, Rank& rank) const {
        const std::uint64_t tile = whole(value, tile_value(rank_limit) - 1);
        rank = tile_of_value(tiles, tile).value_or(no_tile);
    }

    static json put(progress::Duration span) { return std::max<std::int64_t>(span.count(), 0); }
    static void get(const json& value, progress::Duration& span) {
        constexpr progress::Duration longest = std::chrono::years(8000);
        span = progress::Duration(std::min<std::uint64_t>(whole(value), longest.count()));
    }

    static json put(progress::Time time) { return put(time.time_since_epoch()); }
    static void get(const json& value, progress::Time& time) {
        progress::Duration span;
        get(value, span);
        time = progress::Time(span);
    }

    static json put(progress::Date date) { return progress::date_text(date); }
    static void get(const json& value, progress::Date& date) {
        const std::optional<progress::Date> read = progress::parse_date(value.get<std::string>());
        require(read.has_value());
        date = *read;
    }

    static json put(std::chrono::minutes offset) { return offset.count(); }
    static void get(const json& value, std::chrono::minutes& offset) {
        constexpr int a_day = 24 * 60;
        require(value.is_number_integer() && value >= -a_day && value <= a_day);
        offset = std::chrono::minutes(value.get<int>());
    }

    static json put(const progress::DailyNote& note) {
        return {{"begun_in_time", note.begun_in_time},
                {"tries", note.tries},
                {"fewest_moves", note.fewest_moves},
                {"link", note.link}};
    }
    static void get(const json& value, progress::DailyNote& note) {
        get(value.at("begun_in_time"), note.begun_in_time);
        get(value.at("tries"), note.tries);
        get(value.at("fewest_moves"), note.fewest_moves);
        get(value.at("link"), note.link);
    }

    static json put(const Tags& tags) {
        return {
            {"title", tags.title}, {"id", tags.id}, {"daily", tags.daily}, {"puzzle", tags.puzzle}};
    }
    static void get(const json& value, Tags& tags) {
        get(value.at("title"), tags.title);
        get(value.at("id"), tags.id);
        get(value.at("daily"), tags.daily);
        get(value.at("puzzle"), tags.puzzle);
    }

    static json put(const Rules& rules) {
        json object;
        for (const Option& option : to_options(rules)) {
            object[std::string(option.key)] = option.value;
        }
        return object;
    }
    static void get(const json& value, Rules& rules) {
        RulesBuilder builder;
        for (const auto& [key, text] : value.items()) {
            builder.set(key, text.get_ref<const std::string&>());
        }
        rules = builder.build();
    }

    json put(progress::Best best) const { return {{"score", best.score}, {"top", put(best.top)}}; }
    void get(const json& value, progress::Best& best) const {
        get(value.at("score"), best.score);
        get(value.at("top"), best.top);
    }

    static json put(const progress::GameKind& kind) {
        return {{"mode", progress::mode_row(kind.mode).key},
                {"level", kind.level},
                {"date", kind.date ? progress::date_text(*kind.date) : ""},
                {"puzzle", kind.puzzle}};
    }
    static void get(const json& value, progress::GameKind& kind) {
        const auto modes = progress::all_modes();
        const auto row =
            std::ranges::find(modes, value.at("mode").get<std::string>(), &progress::ModeRow::key);
        // A later version's mode still has its rules, to be ranked by.
        kind.mode = row == modes.end() ? progress::Mode::Custom : row->mode;
        kind.level = static_cast<int>(whole(value.at("level"), UINT16_MAX));
        kind.date = progress::parse_date(value.at("date").get<std::string>());
        get(value.at("puzzle"), kind.puzzle);
        require(kind.date.has_value() ||
                progress::mode_row(kind.mode).family != progress::Family::Daily);
    }

    static json put(const progress::Win& win) {
        return {{"moves", win.moves},
                {"time", put(win.time)},
                {"credit", credit_names[static_cast<std::size_t>(win.credit)]}};
    }
    static void get(const json& value, progress::Win& win) {
        get(value.at("moves"), win.moves);
        get(value.at("time"), win.time);
        const auto credit = std::ranges::find(credit_names, value.at("credit").get<std::string>()) -
                            credit_names.begin();
        require(credit < std::ssize(credit_names));
        win.credit = static_cast<progress::Credit>(credit);
    }

    static json put(progress::MedalLimits limits) {
        return {{"par", limits.par}, {"gold", limits.gold}, {"silver", limits.silver}};
    }
    static void get(const json& value, progress::MedalLimits& limits) {
        get(value.at("par"), limits.par);
        get(value.at("gold"), limits.gold);
        get(value.at("silver"), limits.silver);
    }

    static json put(const progress::CoachMoves& moves) {
        json runs = json::array();
        for (const auto [first, end] : moves.runs()) {
            runs.push_back({first, end});
        }
        return runs;
    }
    static void get(const json& value, progress::CoachMoves& moves) {
        std::vector<progress::CoachMoves::Run> runs;
        for (const json& pair : value) {
            progress::CoachMoves::Run run;
            get(pair.at(0), run.first);
            get(pair.at(1), run.end);
            require(run.first < run.end && (runs.empty() || runs.back().end <= run.first));
            runs.push_back(run);
        }
        moves = progress::CoachMoves(std::move(runs));
    }

    static json put(const progress::ReviewNote& note) {
        json habits = json::object();
        for (const auto& [key, habit] : note.habits) {
            habits[key] = {{"count", habit.count}, {"cost", habit.cost}};
        }
        return {{"moves", note.moves},
                {"judged", note.judged},
                {"accuracy", note.accuracy},
                {"unaided", note.unaided},
                {"habits", habits}};
    }
    static void get(const json& value, progress::ReviewNote& note) {
        get(value.at("moves"), note.moves);
        get(value.at("judged"), note.judged);
        get(value.at("unaided"), note.unaided);
        note.accuracy = value.at("accuracy").get<double>();
        require(note.accuracy >= 0 && note.accuracy <= 100);
        for (const auto& [key, habit] : value.at("habits").items()) {
            get(habit.at("count"), note.habits[key].count);
            note.habits[key].cost = habit.at("cost").get<double>();
        }
    }

    template <typename Value>
    static json put(const std::optional<Value>& maybe) {
        return maybe ? put(*maybe) : json();
    }
    template <typename Value>
    static void get(const json& value, std::optional<Value>& maybe) {
        if (!value.is_null()) {
            get(value, maybe.emplace());
        }
    }
};

GameResult result_from(const json& object) {
    GameResult result;
    const auto get = [&](const char* key, auto& member) {
        Codec{result.rules.tiles}.get(object.at(key), member);
    };
    visit_first_keys(result, get);
    if (object.contains("kind")) {
        visit_later_keys(result, [&](const char* key, auto& member) {
            if (object.contains(key)) {
                get(key, member);
            }
        });
    } else {
        result.kind = progress::first_release_kind(result, object.at("daily").get<bool>());
        progress::grant_first_release(result);
    }
    Codec::require(result.daily_note.has_value() == (result.kind.mode == progress::Mode::Daily));
    if (!object.contains("coach_moves")) {
        progress::drop_autoplay_best(result);
    }
    return result;
}

}  // namespace

std::string to_json(const GameResult& result) {
    json object{{"version", result_version}, {"daily", result.kind.mode == progress::Mode::Sprint}};
    const auto put = [&](const char* key, const auto& member) {
        object[key] = Codec{result.rules.tiles}.put(member);
    };
    visit_first_keys(result, put);
    visit_later_keys(result, put);
    return object.dump(-1, ' ', false, json::error_handler_t::replace) + '\n';
}

ParsedResult parse_result(std::string_view text) {
    try {
        const json object = json::parse(text);
        const std::uint64_t version = Codec::whole(object.at("version"));
        if (version != result_version || text.size() > max_result_bytes) {
            return {.is_newer = version > result_version};
        }
        for (const auto& [key, value] : object.at("rules").items()) {
            if (!RulesBuilder::knows(key)) {
                return {.is_newer = true};
            }
        }
        return {result_from(object)};
    } catch (const json::exception&) {
        return {};
    } catch (const std::invalid_argument&) {
        return {};
    }
}

}  // namespace cube2048::store
