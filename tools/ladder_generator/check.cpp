#include <fmt/core.h>

#include <string>

#include "app/progress/ladder.hpp"
#include "app/progress/scramble.hpp"
#include "cube2048/par.hpp"
#include "tools/ladder_generator/commands.hpp"
#include "tools/ladder_generator/trials.hpp"

namespace cube2048::tools {
namespace {

using progress::Medal;
using progress::MedalLimits;

constexpr std::uint64_t fresh_lots = 3;
constexpr std::uint64_t fresh_seeds = 3'000'000;

/// How the careful and the casual player did on some Scrambles.
class MedalTally {
public:
    void play(const Rules& rules, MedalLimits limits, int tries) {
        pars_.push_back(limits.par);
        for (const std::uint32_t moves :
             try_often(rules, Player::Careful, tries, fresh_lots + rules.seed)) {
            careful_.push_back(moves);
            medals_.push_back(moves == unfinished ? Medal::None : limits.medal_for(moves));
        }
        for (const std::uint32_t moves :
             try_often(rules, Player::Casual, tries / 2, fresh_lots + rules.seed)) {
            casual_.push_back(moves);
        }
    }

    void print(const std::string& name) const {
        const auto finished =
            std::ranges::count_if(casual_, [](auto moves) { return moves < unfinished; });
        fmt::print("| {} | {} | {} | {:.0f}% | {:.0f}% | {:.0f}% | {} | {:.0f}% |\n", name,
                   median(pars_), median(careful_), percent_with(Medal::Bronze),
                   percent_with(Medal::Silver), percent_with(Medal::Gold), median(casual_),
                   100.0 * static_cast<double>(finished) / static_cast<double>(casual_.size()));
    }

private:
    static std::uint32_t median(std::vector<std::uint32_t> values) {
        std::ranges::sort(values);
        return values[values.size() / 2];
    }

    double percent_with(Medal least) const {
        const auto count =
            std::ranges::count_if(medals_, [&](Medal medal) { return medal >= least; });
        return 100.0 * static_cast<double>(count) / static_cast<double>(medals_.size());
    }

    std::vector<std::uint32_t> pars_;
    std::vector<std::uint32_t> careful_;
    std::vector<std::uint32_t> casual_;
    std::vector<Medal> medals_;
};

}  // namespace

void check_medals() {
    fmt::print(
        "| Scrambles | Par | Careful: moves | Finishes | Silver or better | Gold or better | "
        "Casual: moves | Finishes |\n|---|---|---|---|---|---|---|---|\n");
    for (const progress::Chapter& chapter : progress::chapters()) {
        MedalTally tally;
        for (const progress::LadderLevel& level : chapter.levels) {
            tally.play(level.rules, level.limits, 50);
        }
        tally.print(chapter.name);
    }
    for (const progress::Difficulty& difficulty : progress::difficulties()) {
        MedalTally tally;
        for (std::uint64_t seed = fresh_seeds; seed < fresh_seeds + 50; ++seed) {
            const Rules rules = difficulty.rules(seed);
            tally.play(rules, progress::medal_limits(rules, find_par(rules).value().moves), 10);
        }
        tally.print(std::string("Random, ") + difficulty.name);
    }
}

}  // namespace cube2048::tools
