#include "app/cli/coaching.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>

#include "app/platform/file.hpp"
#include "app/platform/terminal.hpp"
#include "cube2048/flat_weights.hpp"
#include "cube2048/notation.hpp"

namespace cube2048::cli {
namespace {

FlatWeights supply_weights_from(const std::filesystem::path& path) {
    // More than any whole file, so a longer one is cut short and fails its checksum.
    constexpr std::uintmax_t most_bytes = 32 << 20;
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    std::vector<std::byte> bytes(error ? 0 : std::min(size, most_bytes));
    const bool read =
        !bytes.empty() && std::ifstream(path, std::ios::binary)
                              .read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes));
    return supply_flat_weights(std::span(bytes).first(read ? bytes.size() : 0));
}

}  // namespace

const char* level_name(Level level) {
    constexpr std::array names{"baseline", "fast", "strong"};
    return names[static_cast<int>(level)];
}

void prepare_weights(const Rules& rules) {
    if (!wants_flat_weights(rules)) {
        return;
    }
    const char* path = std::getenv("CUBE2048_FLAT_WEIGHTS");
    const bool named = path != nullptr && *path != '\0';
    const FlatWeights state =
        named ? supply_weights_from(platform::from_utf8(path)) : load_flat_weights();
    if (state != FlatWeights::Ready) {
        platform::print_error(fmt::format(
            "cube2048-cli: the flat coach's weights are {} ({}), so it uses a weaker evaluation",
            state == FlatWeights::Missing ? "missing" : "damaged",
            named ? path : "CUBE2048_FLAT_WEIGHTS may name a copy of flat.weights"));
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

}  // namespace cube2048::cli
