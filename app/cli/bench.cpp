#include "cube2048/bench.hpp"

#include <fmt/core.h>

#include <cmath>

#include "app/cli/coaching.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/io.hpp"
#include "app/cli/state_json.hpp"
#include "app/platform/platform.hpp"

namespace cube2048::cli {
namespace {

class BenchCommand : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.introduce("bench", "Time fixed searches, and print their node count");
        arguments.flag("--json", json_, "Print one JSON object");
    }

    void run() override {
        Json runs = Json::array();
        std::string text;
        std::uint64_t signature = 0;
        for (const BenchRun& bench : bench_runs()) {
            prepare_weights(bench.rules);
            const double start = platform::thread_seconds();
            const std::uint64_t nodes = bench.nodes();
            const double rate = static_cast<double>(nodes) / (platform::thread_seconds() - start);
            signature += nodes;
            runs.push_back(
                {{"name", bench.name}, {"nodes", nodes}, {"nodes_per_second", std::llround(rate)}});
            text += fmt::format("{:<16} {:>9} nodes, {:.0f} million a second\n", bench.name, nodes,
                                rate / 1e6);
        }
        const char* instructions = search_instructions();
        if (json_) {
            print_json({{"signature", signature}, {"instructions", instructions}, {"runs", runs}});
        } else {
            print(fmt::format("{}instructions {}\nsignature {}\n", text, instructions, signature));
        }
    }

private:
    bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> make_bench() { return std::make_unique<BenchCommand>(); }

}  // namespace cube2048::cli
