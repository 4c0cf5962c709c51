#include "app/cli/coaching.hpp"

#include <fmt/format.h>

#include "app/platform/terminal.hpp"
#include "cube2048/flat_weights.hpp"
#include "cube2048/notation.hpp"

namespace cube2048::cli {

const char* level_name(Level level) {
    constexpr std::array names{"baseline", "fast", "strong"};
    return names[static_cast<int>(level)];
}

void warn_of_lost_weights(const Rules& rules) {
    if (wants_flat_weights(rules) && load_flat_weights() != FlatWeights::Ready) {
        platform::print_error(fmt::format(
            "cube2048-cli: the flat coach's weights are {}, so it uses a weaker evaluation. "
            "CUBE2048_FLAT_WEIGHTS may name a copy of flat.weights.",
            load_flat_weights() == FlatWeights::Missing ? "missing" : "damaged"));
    }
}

void declare_level(Arguments& arguments, Level& level) {
    const auto take = [&level](const std::string& name) {
        for (const Level known : {Level::Baseline, Level::Fast, Level::Strong}) {
            if (name == level_name(known)) {
                level = known;
                return;
            }
        }
        throw UsageError("--level must be baseline, fast or strong");
    };
    arguments.text("--level", "LEVEL", take,
                   fmt::format("baseline, fast or strong (default {})", level_name(level)));
}

void declare_threads(Arguments& arguments, std::uint64_t& threads) {
    arguments.number("--threads", threads, 1, 1024, "Threads to use (default one a core)");
}

std::vector<std::string> token_words(std::span<const Move> moves, Shape shape) {
    std::vector<std::string> words;
    for (const Move move : moves) {
        words.push_back(to_text(move, shape));
    }
    return words;
}

std::vector<std::string> token_words(const Advice& advice, Shape shape) {
    std::vector<std::string> words = token_words(advice.turns, shape);
    words.push_back(to_text(advice.move, shape));
    return words;
}

std::string advice_text(const Advice& advice, Shape shape) {
    return fmt::format("{}: {}", fmt::join(token_words(advice, shape), " "),
                       describe(advice, shape));
}

}  // namespace cube2048::cli
