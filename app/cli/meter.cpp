#include "app/cli/meter.hpp"

#include <fmt/core.h>

#include <iostream>
#include <utility>

#include "app/platform/terminal.hpp"

namespace cube2048::cli {

Meter::Meter(std::string unit)
    : unit_(std::move(unit)), on_terminal_(platform::is_terminal(stderr)) {}

Meter::~Meter() {
    if (width_ > 0) {
        std::cerr << '\r' << std::string(width_, ' ') << '\r';
    }
}

void Meter::show(std::uint64_t done, std::uint64_t total) {
    constexpr std::chrono::milliseconds pause(200);
    const std::scoped_lock lock(drawing_);
    const auto now = std::chrono::steady_clock::now();
    if (!on_terminal_ || now - drawn_ < pause) {
        return;
    }
    drawn_ = now;
    const std::string line = fmt::format("{} of {} {}", done, total, unit_);
    width_ = std::max(width_, line.size());
    std::cerr << fmt::format("\r{:<{}}", line, width_);
}

}  // namespace cube2048::cli
