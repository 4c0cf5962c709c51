#include "cube2048/par.hpp"

#include <fmt/format.h>

#include "app/cli/coaching.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/io.hpp"
#include "app/cli/state_json.hpp"

namespace cube2048::cli {
namespace {

class ParCommand : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.introduce("par", "Let the coach play a record's opening to the goal");
        arguments.record_file(path_);
        arguments.flag("--json", json_, "Print one JSON object");
    }

    void run() override {
        const Rules rules = read_game(path_).rules();
        const Par par = find_par(rules).value();
        const std::vector<std::string> tokens = token_words(par.tokens, rules.shape);
        const bool reached = par_game(rules, par).is_won();
        if (json_) {
            print_json({{"par", reached ? Json(par.moves) : Json()}, {"tokens", tokens}});
        } else if (reached) {
            print(fmt::format("par {}\n{}\n", par.moves, fmt::join(tokens, " ")));
        } else {
            print("no par: the coach did not reach the goal\n");
        }
    }

private:
    std::string path_;
    bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> make_par() { return std::make_unique<ParCommand>(); }

}  // namespace cube2048::cli
