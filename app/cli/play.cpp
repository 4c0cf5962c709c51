#include <fmt/core.h>

#include <functional>
#include <iostream>
#include <optional>

#include "app/cli/commands.hpp"
#include "app/cli/io.hpp"
#include "app/cli/net.hpp"
#include "app/cli/rule_flags.hpp"
#include "app/cli/state_json.hpp"
#include "app/platform/file.hpp"
#include "app/store/random.hpp"
#include "cube2048/pasted_moves.hpp"

namespace cube2048::cli {
namespace {

constexpr std::size_t max_input_line_bytes = std::size_t{1} << 20;

/// The next line of standard input, or nothing at its end.
std::optional<std::string> next_line() {
    std::string line;
    for (char c = 0; std::cin.get(c);) {
        if (c == '\n') {
            return line;
        }
        if (line.size() == max_input_line_bytes) {
            throw std::runtime_error("standard input: a line may not be longer than 1 MiB");
        }
        line += c;
    }
    if (std::cin.bad()) {
        throw std::runtime_error("standard input cannot be read");
    }
    return line.empty() ? std::nullopt : std::optional(line);
}

class Play : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.introduce("play", "Play a new game with tokens from standard input");
        flags_.declare(arguments);
        arguments.flag("--json", json_, "Print a JSON state at the start and for each input line");
        arguments.text(
            "--save", "FILE",
            [this](const std::string& path) { save_path_ = platform::from_utf8(path); },
            "Write the game to this new file as it goes");
    }

    void run() override {
        game_ = Game(flags_.rules(store::random_seed()));
        if (save_path_) {
            platform::create_file(*save_path_, write_record(game_), platform::Sync::Later);
            save_.emplace(*save_path_, platform::File::Mode::Update);
        }
        if (json_) {
            print_json(state_json(game_));
        } else {
            print(fmt::format("seed {}\n{}", game_.rules().seed, net_text(game_)));
        }
        while (const auto line = next_line()) {
            answer(*line);
        }
    }

private:
    /// A bad word ends its line, since the later words were meant for another position.
    void answer(const std::string& line) {
        try {
            read_moves(line, game_.rules().shape, std::bind_front(&Play::play_word, this));
        } catch (const RecordError& error) {
            refuse({0, error.text(), error.cause()});
            return;
        }
        if (json_) {
            print_json(state_json(game_));
        }
    }

    /// Returns the cause if the word cannot be played.
    const char* play_word(std::string_view word, std::span<const Token> tokens) {
        for (const Token& token : tokens) {
            if (const auto refusal = game_.play(token)) {
                return describe(*refusal);
            }
            if (save_) {
                save_->append_line(to_text(token, game_.rules().shape));
            }
        }
        if (!json_) {
            print(fmt::format("\n{}\n{}", word, net_text(game_)));
        }
        return nullptr;
    }

    void refuse(const RecordError& error) const {
        if (json_) {
            Json reply{{"error", error.cause()}, {"token", error.text()}};
            reply.update(state_json(game_));
            print_json(reply);
        } else {
            platform::print_error(error.what());
        }
    }

    RuleFlags flags_;
    bool json_ = false;
    std::optional<std::filesystem::path> save_path_;
    std::optional<platform::File> save_;
    Game game_;
};

}  // namespace

std::unique_ptr<Command> make_play() { return std::make_unique<Play>(); }

}  // namespace cube2048::cli
