#pragma once

#include <chrono>
#include <glm/vec2.hpp>
#include <iosfwd>

namespace cube2048 {

/// Measures the game against a bare window, in one run. docs/benchmarks.md gives the method.
void run_bench(std::ostream& out, glm::ivec2 size,
               std::chrono::steady_clock::time_point program_start);

}  // namespace cube2048
