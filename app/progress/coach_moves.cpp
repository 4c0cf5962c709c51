#include "app/progress/coach_moves.hpp"

#include <algorithm>
#include <cstddef>

namespace cube2048::progress {

namespace {

/// A result's file is small. Past this the oldest runs are joined, which errs towards less praise.
constexpr std::size_t most_runs = 2000;

}  // namespace

bool CoachMoves::contains(std::uint32_t ply) const {
    const auto run = std::ranges::upper_bound(runs_, ply, {}, &Run::end);
    return run != runs_.end() && run->first <= ply;
}

std::uint32_t CoachMoves::count_before(std::uint32_t ply) const {
    std::uint32_t count = 0;
    for (const Run run : runs_) {
        count += std::min(run.end, ply) - std::min(run.first, ply);
    }
    return count;
}

void CoachMoves::note(std::uint32_t ply, bool is_coachs) {
    forget_from(ply);
    if (!is_coachs) {
        return;
    }
    if (runs_.empty() || runs_.back().end < ply) {
        runs_.push_back({ply, ply});
    }
    ++runs_.back().end;
    if (runs_.size() > most_runs) {
        runs_[1].first = runs_[0].first;
        runs_.erase(runs_.begin());
    }
}

void CoachMoves::forget_from(std::uint32_t ply) {
    while (!runs_.empty() && runs_.back().first >= ply) {
        runs_.pop_back();
    }
    if (!runs_.empty()) {
        runs_.back().end = std::min(runs_.back().end, ply);
    }
}

}  // namespace cube2048::progress
