#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <stop_token>

namespace cube2048::coach {

/// Counts the positions that a search looks at. It knows no clock, so answers repeat everywhere.
class Budget {
public:
    Budget(std::uint64_t limit, const std::stop_token& stop,
           const std::function<void(std::uint64_t)>& progress)
        : limit_(limit), stop_(stop), progress_(progress) {}

    /// Whether one more position may be looked at.
    bool spend() {
        if (spent_ == next_look_up_ && !may_go_on()) {
            return false;
        }
        ++spent_;
        return true;
    }

    std::uint64_t spent() const { return spent_; }
    /// Whether `spend` has refused.
    bool has_run_out() const { return has_run_out_; }

private:
    bool may_go_on() {
        constexpr std::uint64_t gap = 16384;
        has_run_out_ = spent_ == limit_ || stop_.stop_requested();
        if (has_run_out_) {
            return false;
        }
        if (progress_ && spent_ > 0) {
            progress_(spent_);
        }
        next_look_up_ = spent_ + std::min(gap, limit_ - spent_);
        return true;
    }

    std::uint64_t limit_;
    const std::stop_token& stop_;
    const std::function<void(std::uint64_t)>& progress_;
    std::uint64_t spent_ = 0;
    std::uint64_t next_look_up_ = 0;
    bool has_run_out_ = false;
};

}  // namespace cube2048::coach
