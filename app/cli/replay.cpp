#include "app/cli/commands.hpp"
#include "app/cli/io.hpp"
#include "app/cli/net.hpp"
#include "app/cli/state_json.hpp"

namespace cube2048::cli {
namespace {

class Replay : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.introduce("replay", "Play a record through and print where it ends");
        arguments.record_file(path_);
        arguments.flag("--json", json_, "Print one JSON object in place of the net");
    }

    void run() override {
        const Game game = read_game(path_);
        if (json_) {
            print_json(state_json(game));
        } else {
            print(net_text(game));
        }
    }

private:
    std::string path_;
    bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> make_replay() { return std::make_unique<Replay>(); }

}  // namespace cube2048::cli
