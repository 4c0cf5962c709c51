#include <emscripten/bind.h>

#include "cube2048/bench.hpp"
#include "cube2048/flat_weights.hpp"

namespace cube2048 {
namespace {

/// What `cube2048-cli bench` prints as its signature.
std::string bench_signature(const std::string& flat_weights) {
    supply_flat_weights(std::as_bytes(std::span(flat_weights)));
    std::uint64_t nodes = 0;
    for (const BenchRun& run : bench_runs()) {
        nodes += run.nodes();
    }
    return std::to_string(nodes);
}

}  // namespace

EMSCRIPTEN_BINDINGS(parity) { emscripten::function("benchSignature", &bench_signature); }

}  // namespace cube2048
