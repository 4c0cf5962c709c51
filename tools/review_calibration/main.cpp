// Prints the tables of docs/benchmarks.md, which hold a review to what happens in play.

#include <charconv>
#include <cstdio>
#include <exception>
#include <span>
#include <stdexcept>
#include <string_view>

#include "tools/review_calibration/calibration.hpp"

namespace cube2048::tools {
namespace {

template <class Number>
Number counted(std::string_view text) {
    Number number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size() || number == 0) {
        throw std::invalid_argument(fmt::format("\"{}\" is not a number from 1 up", text));
    }
    return number;
}

int calibrate(std::span<char*> words) {
    const std::string_view table = words.size() == 5 || words.size() == 6 ? words[1] : "";
    const Preset* preset = table.empty() ? nullptr : find_preset(words[2]);
    if (preset == nullptr || (table != "players" && table != "losses")) {
        std::fputs("usage: review-calibration players|losses PRESET GAMES MOVES [FIRST_SEED]\n",
                   stderr);
        return 2;
    }
    const Trial trial{*preset, words.size() == 6 ? counted<std::uint64_t>(words[5]) : 1,
                      counted<std::uint64_t>(words[3]), counted<std::uint32_t>(words[4])};
    (table == "players" ? print_players : print_losses)(trial);
    return 0;
}

}  // namespace
}  // namespace cube2048::tools

int main(int argc, char** argv) try {
    return cube2048::tools::calibrate({argv, static_cast<std::size_t>(argc)});
} catch (const std::exception& error) {
    std::fprintf(stderr, "review-calibration: %s\n", error.what());
    return 1;
}
