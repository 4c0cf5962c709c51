#include <fmt/format.h>

#include <charconv>

#include "app/cli/coaching.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/io.hpp"
#include "app/cli/state_json.hpp"
#include "app/progress/daily.hpp"
#include "app/progress/journey.hpp"
#include "app/progress/modes.hpp"
#include "cube2048/record.hpp"
#include "cube2048/solver.hpp"

namespace cube2048::cli {
namespace {

struct NamedLevel {
    std::string name;
    Game game;
    std::uint32_t best = 0;
    std::vector<Move> solution;
};

NamedLevel level_named(const std::string& word) {
    if (const auto date = progress::parse_date(word); date && *date >= progress::first_daily) {
        const Game game = progress::daily_game(*date);
        return {fmt::format("Daily {}", progress::daily_number(*date)), game,
                progress::daily_row(*date).best, solve(game.rules(), game.position()).tokens};
    }
    int number = 0;
    const char* end = word.data() + word.size();
    const bool is_number = std::from_chars(word.data(), end, number).ptr == end;
    if (const progress::JourneyLevel* level =
            progress::find_journey_level(is_number ? number : 0)) {
        return {level->row.name, Game(level->rules), level->best, level->solution};
    }
    throw UsageError(
        fmt::format("there is no level \"{}\": they run from 1 to {}, and the dailies from {}",
                    word, progress::journey().size(), progress::date_text(progress::first_daily)));
}

class LevelCommand : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.introduce("level",
                            "Print a level of the Journey or a daily as a record with no moves");
        arguments.required("LEVEL", word_, "The level's number, or the daily's date as YYYY-MM-DD");
        arguments.flag("--json", json_, "Print one JSON object");
    }

    void run() override {
        const NamedLevel level = level_named(word_);
        const std::string record = write_record(level.game);
        if (json_) {
            print_json({{"name", level.name},
                        {"record", record},
                        {"best", level.best},
                        {"tokens", token_words(level.solution, level.game.rules().shape)}});
        } else {
            print(record);
        }
    }

private:
    std::string word_;
    bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> make_level() { return std::make_unique<LevelCommand>(); }

}  // namespace cube2048::cli
