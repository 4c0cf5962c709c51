#include "cube2048/selfplay.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <filesystem>

#include "app/cli/coaching.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/io.hpp"
#include "app/cli/meter.hpp"
#include "app/cli/rule_flags.hpp"
#include "app/cli/state_json.hpp"
#include "app/platform/file.hpp"
#include "app/platform/output_file.hpp"
#include "app/platform/platform.hpp"
#include "cube2048/parallel.hpp"
#include "cube2048/record.hpp"

namespace cube2048::cli {
namespace {

struct Outcome {
    std::uint64_t seed = 0;
    std::uint64_t score = 0;
    std::uint32_t moves = 0;
    std::uint64_t top = 0;
    bool over = false;
    double seconds = 0;
};

struct Summary {
    /// The lower of the middle two, for an even number of games.
    std::uint64_t median_top = 0;
    double mean_score = 0;
    double mean_moves = 0;
    double microseconds_a_move = 0;
    /// For each top tile, how many games made it or a larger one.
    std::map<std::uint64_t, std::size_t> reached;
};

Summary summary_of(std::vector<Outcome> games) {
    std::ranges::sort(games, {}, &Outcome::top);
    Summary summary{.median_top = games[(games.size() - 1) / 2].top};
    double seconds = 0;
    for (std::size_t i = 0; i < games.size(); ++i) {
        summary.mean_score += static_cast<double>(games[i].score);
        summary.mean_moves += games[i].moves;
        seconds += games[i].seconds;
        summary.reached.emplace(games[i].top, games.size() - i);
    }
    summary.microseconds_a_move =
        std::round(1e7 * seconds / std::max(summary.mean_moves, 1.0)) / 10;
    summary.mean_score /= static_cast<double>(games.size());
    summary.mean_moves /= static_cast<double>(games.size());
    return summary;
}

Json selfplay_json(const std::vector<Outcome>& games, Level level) {
    Json listed = Json::array();
    for (const Outcome& game : games) {
        listed.push_back({{"seed", game.seed},
                          // Many readers of JSON round numbers above 2^53.
                          {"seed_text", std::to_string(game.seed)},
                          {"score", game.score},
                          {"moves", game.moves},
                          {"top", game.top},
                          {"over", game.over}});
    }
    const Summary summary = summary_of(games);
    Json reached;
    for (const auto& [tile, count] : summary.reached) {
        reached[std::to_string(tile)] = count;
    }
    return {{"level", level_name(level)},
            {"games", std::move(listed)},
            {"summary",
             {{"median_top", summary.median_top},
              {"mean_score", summary.mean_score},
              {"mean_moves", summary.mean_moves},
              {"reached", std::move(reached)},
              {"microseconds_per_move", summary.microseconds_a_move}}}};
}

std::string selfplay_text(const std::vector<Outcome>& games) {
    std::string text;
    for (const Outcome& game : games) {
        text += fmt::format("seed {}: score {}, moves {}, top {}{}\n", game.seed, game.score,
                            game.moves, game.top, game.over ? "" : ", not over");
    }
    const Summary summary = summary_of(games);
    for (const auto& [tile, count] : summary.reached) {
        text += fmt::format("reached {}: {} of {}\n", tile, count, games.size());
    }
    return text + fmt::format("median top {}, mean score {:.0f}, mean moves {:.0f}, {} us a move\n",
                              summary.median_top, summary.mean_score, summary.mean_moves,
                              summary.microseconds_a_move);
}

class SelfplayCommand : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.introduce("selfplay", "Let the coach play games, from --seed upwards");
        declare_level(arguments, level_);
        arguments.number("--games", games_, 1, 1'000'000, "How many games");
        arguments.number("--max-moves", max_moves_, 1, max_moves, "Stop each game at this length");
        declare_threads(arguments, threads_);
        arguments.text(
            "--out", "DIR",
            [this](const std::string& folder) { out_ = platform::from_utf8(folder); },
            "Write each game to DIR/SEED.cube2048");
        rule_flags_.declare(arguments);
        arguments.flag("--json", json_, "Print one JSON object");
    }

    void run() override {
        const std::vector<Outcome> games = play_all(rule_flags_.rules(1));
        if (json_) {
            print_json(selfplay_json(games, level_));
        } else {
            print(selfplay_text(games));
        }
    }

private:
    std::vector<Outcome> play_all(const Rules& first) const {
        if (std::error_code error; out_ && !create_directories(*out_, error) && error) {
            throw std::runtime_error("cannot make " + platform::to_utf8(*out_) + ": " +
                                     error.message());
        }
        prepare_weights(first);
        const Coach coach(first);
        Meter meter("moves at most");
        std::atomic<std::uint64_t> done = 0;
        std::vector<Outcome> games(games_);
        for_each_index(games.size(), static_cast<unsigned>(threads_), [&](std::size_t i) {
            Rules rules = first;
            rules.seed += i;
            games[i] = play_one(Game(rules), coach, [&](std::uint64_t moves) {
                meter.show(done += moves, games_ * max_moves_);
            });
        });
        return games;
    }

    Outcome play_one(Game game, const Coach& coach,
                     const std::function<void(std::uint64_t moves)>& count) const {
        constexpr std::uint64_t stretch = 200;
        const double start = platform::thread_seconds();
        std::uint64_t length = 0;
        while (length < max_moves_ && game.position().moves == length) {
            const std::uint64_t more = std::min(stretch, max_moves_ - length);
            play_on(game, coach, level_, static_cast<std::uint32_t>(length += more));
            count(more);
        }
        const double seconds = platform::thread_seconds() - start;
        count(max_moves_ - length);
        save(game);
        const Position& end = game.position();
        return {game.rules().seed, end.score, end.moves, value_of_tile(game.rules().tiles, end.top),
                game.is_over(),    seconds};
    }

    void save(const Game& game) const {
        if (!out_) {
            return;
        }
        const auto path = *out_ / fmt::format("{}.cube2048", game.rules().seed);
        platform::write_output_file(path, write_record(game));
    }

    RuleFlags rule_flags_;
    Level level_ = Level::Strong;
    std::uint64_t games_ = 1;
    /// On a cube the coach seldom loses. This is enough to make a 1,048,576 tile.
    std::uint64_t max_moves_ = 500'000;
    std::uint64_t threads_ = 0;
    std::optional<std::filesystem::path> out_;
    bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> make_selfplay() { return std::make_unique<SelfplayCommand>(); }

}  // namespace cube2048::cli
