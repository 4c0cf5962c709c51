#pragma once

#include <chrono>
#include <cstdint>
#include <mutex>
#include <string>

namespace cube2048::cli {

/// A line of progress on standard error, shown only on a terminal and wiped at the end.
class Meter {
public:
    explicit Meter(std::string unit);
    ~Meter();
    Meter(const Meter&) = delete;
    Meter& operator=(const Meter&) = delete;

    /// Safe from any thread. It redraws only a few times a second.
    void show(std::uint64_t done, std::uint64_t total);

private:
    std::string unit_;
    bool on_terminal_;
    std::mutex drawing_;
    std::chrono::steady_clock::time_point drawn_ = std::chrono::steady_clock::now();
    std::size_t width_ = 0;
};

}  // namespace cube2048::cli
