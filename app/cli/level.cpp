#include <fmt/format.h>

#include <charconv>

#include "app/cli/coaching.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/io.hpp"
#include "app/cli/state_json.hpp"
#include "app/progress/journey.hpp"
#include "cube2048/record.hpp"

namespace cube2048::cli {
namespace {

class LevelCommand : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.introduce("level", "Print a level of the Journey as a record with no moves");
        arguments.required("N", number_, "The level's number");
        arguments.flag("--json", json_, "Print one JSON object");
    }

    void run() override {
        int number = 0;
        const char* end = number_.data() + number_.size();
        const bool is_number = std::from_chars(number_.data(), end, number).ptr == end;
        const progress::JourneyLevel* level = progress::find_journey_level(is_number ? number : 0);
        if (level == nullptr) {
            throw UsageError(fmt::format("there is no level \"{}\": they run from 1 to {}", number_,
                                         progress::journey().size()));
        }
        const std::string record = write_record(Game(level->rules));
        if (json_) {
            print_json({{"name", level->row.name},
                        {"record", record},
                        {"best", level->best},
                        {"tokens", token_words(level->solution, level->rules.shape)}});
        } else {
            print(record);
        }
    }

private:
    std::string number_;
    bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> make_level() { return std::make_unique<LevelCommand>(); }

}  // namespace cube2048::cli
