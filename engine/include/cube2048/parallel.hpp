#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <future>
#include <thread>
#include <vector>

namespace cube2048 {

/// Calls `job(index)` once for each index below `count`, on this thread and up to `threads - 1`
/// others; 0 threads is one a core. If a job throws, the rest are dropped and this throws too.
template <class Job>
void for_each_index(std::size_t count, unsigned threads, const Job& job) {
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        try {
            for (std::size_t index = next++; index < count; index = next++) {
                job(index);
            }
        } catch (...) {
            next = count;
            throw;
        }
    };
    const unsigned wanted = threads == 0 ? std::thread::hardware_concurrency() : threads;
    std::vector<std::future<void>> others;
    for (std::size_t i = 1; i < std::min<std::size_t>(wanted, count); ++i) {
        others.push_back(std::async(std::launch::async, work));
    }
    work();
    for (std::future<void>& other : others) {
        other.get();
    }
}

}  // namespace cube2048
