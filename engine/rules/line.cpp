#include "engine/rules/line.hpp"

#include <utility>

namespace cube2048 {
namespace {

/// Joins the tile in `slot` with the next one, and closes the gap.
void merge_at(SlidLine& slid, int slot, int& count) {
    auto& ranks = slid.line.ranks;
    ranks[slot] = merged_tile(Tiles::Twos, ranks[slot], ranks[slot + 1]);
    slid.points += value_of_tile(Tiles::Twos, ranks[slot]);
    --count;
    for (int i = slot + 1; i < count; ++i) {
        ranks[i] = ranks[i + 1];
    }
    ranks[count] = no_tile;
    for (std::uint8_t& destination : slid.destination) {
        if (destination > slot) {
            --destination;
        }
    }
}

/// One pass over packed tiles, in which no tile merges twice.
void merge_pairs(SlidLine& slid, MergeOrder order, int& count) {
    const auto& ranks = slid.line.ranks;
    if (order == MergeOrder::Leading) {
        for (int slot = 0; slot + 1 < count; ++slot) {
            if (can_merge(Tiles::Twos, ranks[slot], ranks[slot + 1])) {
                merge_at(slid, slot, count);
            }
        }
        return;
    }
    for (int slot = count - 2; slot >= 0; --slot) {
        if (can_merge(Tiles::Twos, ranks[slot], ranks[slot + 1])) {
            merge_at(slid, slot, count);
            --slot;
        }
    }
}

}  // namespace

SlidLine slide_line(const Line& line, MergeRule rule, MergeOrder order) {
    SlidLine slid;
    slid.line.length = line.length;
    int count = 0;
    for (int slot = 0; slot < line.length; ++slot) {
        if (line.ranks[slot] != no_tile) {
            slid.destination[slot] = static_cast<std::uint8_t>(count);
            slid.line.ranks[count++] = line.ranks[slot];
        }
    }
    for (bool again = true; again;) {
        const int before = count;
        merge_pairs(slid, order, count);
        again = rule == MergeRule::Chain && count != before;
    }
    return slid;
}

SlidLine slide_fitted_line(const Line& line) {
    SlidLine slid{{.length = line.length, .fixed = line.fixed}};
    auto& ranks = slid.line.ranks;
    int next = 0;
    // The tile just ahead of slot `next`, unless it has merged already.
    Rank ahead = no_tile;
    for (int slot = 0; slot < line.length; ++slot) {
        const Rank rank = line.ranks[slot];
        if ((line.fixed >> slot & 1) != 0) {
            next = slot;
            ranks[next++] = ahead = rank;
        } else if (can_merge(Tiles::Twos, ahead, rank)) {
            ranks[next - 1] = merged_tile(Tiles::Twos, ahead, rank);
            slid.points += tile_value(ranks[next - 1]);
            slid.line.fixed &= ~(1U << (next - 1));
            ahead = no_tile;
        } else if (rank != no_tile) {
            ranks[next++] = ahead = rank;
        } else {
            continue;
        }
        slid.destination[slot] = static_cast<std::uint8_t>(next - 1);
    }
    return slid;
}

SlidLine slide_threes_line(const Line& line) {
    SlidLine slid{line};
    auto& ranks = slid.line.ranks;
    bool is_moving = false;
    for (int slot = 1; slot < line.length; ++slot) {
        Rank& ahead = ranks[slot - 1];
        if (ahead == no_tile) {
            ahead = std::exchange(ranks[slot], no_tile);
            is_moving = true;
        } else if (can_merge(Tiles::Threes, ahead, ranks[slot])) {
            ahead = merged_tile(Tiles::Threes, ahead, std::exchange(ranks[slot], no_tile));
            slid.points = value_of_tile(Tiles::Threes, ahead);
            is_moving = true;
        }
        slid.destination[slot] = static_cast<std::uint8_t>(is_moving ? slot - 1 : slot);
    }
    return slid;
}

}  // namespace cube2048
