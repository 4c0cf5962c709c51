#include "app/cli/coaching.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/io.hpp"
#include "app/cli/state_json.hpp"

namespace cube2048::cli {
namespace {

class HintCommand : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.introduce("hint", "Suggest the next move of a record");
        arguments.record_file(path_);
        declare_level(arguments, level_);
        arguments.flag("--json", json_, "Print one JSON object");
    }

    void run() override {
        const Game game = read_game(path_);
        prepare_weights(game.rules());
        const Shape shape = game.rules().shape;
        const std::optional<Advice> advice = Coach(game.rules()).advise(game.position(), level_);
        const char* no_move = "no move is possible";
        if (json_) {
            print_json({{"tokens", advice ? Json(token_words(*advice, shape)) : Json::array()},
                        {"reason", advice ? describe(*advice, shape) : no_move},
                        {"nodes", advice ? advice->nodes : 0}});
        } else {
            print((advice ? advice_text(*advice, shape) : no_move) + '\n');
        }
    }

private:
    std::string path_;
    Level level_ = Level::Strong;
    bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> make_hint() { return std::make_unique<HintCommand>(); }

}  // namespace cube2048::cli
