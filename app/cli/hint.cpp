#include <fmt/format.h>

#include "app/cli/coaching.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/exact_report.hpp"
#include "app/cli/io.hpp"
#include "app/cli/state_json.hpp"
#include "app/wording/lesson_text.hpp"

namespace cube2048::cli {
namespace {

struct Hint {
    std::vector<std::string> tokens;
    std::string reason = "no move is possible";
    std::uint64_t nodes = 0;
    std::vector<std::string> line;
    std::string look;
};

Hint hint_for(const Rules& rules, const Position& position, Level level) {
    const std::optional<Advice> advice = Coach(rules).advise(position, level);
    if (!advice) {
        return {};
    }
    const Translator english;
    const Plan plan = Teacher(rules).plan(position, *advice);
    return {token_words(*advice, rules.shape),
            plan_text(english, rules, position, plan, advice->hold), advice->nodes,
            token_words(plan.line, rules.shape), look_text(english, rules, plan, position.hold)};
}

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
        const Hint hint = hint_for(game.rules(), game.position(), level_);
        const std::optional<ExactHint> exact =
            is_exact(game.rules()) ? exact_hint(game) : std::nullopt;
        if (json_) {
            Json json{{"tokens", hint.tokens},
                      {"reason", hint.reason},
                      {"nodes", hint.nodes},
                      {"line", hint.line},
                      {"look", hint.look}};
            if (exact) {
                json["exact"] = exact_json(game, *exact);
            }
            print_json(json);
        } else if (hint.tokens.empty()) {
            print(hint.reason + '\n');
        } else {
            // The baseline's move is not the solver's.
            print(fmt::format("{}: {}{}\n", fmt::join(hint.tokens, " "), hint.reason,
                              exact && level_ != Level::Baseline ? exact_text(game, *exact) : ""));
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
