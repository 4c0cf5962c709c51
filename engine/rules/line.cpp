#include "engine/rules/line.hpp"

namespace cube2048 {
namespace {

/// Joins the tile in `slot` with the next one, and closes the gap.
void merge_at(SlidLine& slid, int slot, int& tiles) {
    auto& ranks = slid.line.ranks;
    slid.points += tile_value(++ranks[slot]);
    --tiles;
    for (int i = slot + 1; i < tiles; ++i) {
        ranks[i] = ranks[i + 1];
    }
    ranks[tiles] = no_tile;
    for (std::uint8_t& destination : slid.destination) {
        if (destination > slot) {
            --destination;
        }
    }
}

/// One pass over packed tiles, in which no tile merges twice.
void merge_pairs(SlidLine& slid, MergeOrder order, int& tiles) {
    const auto& ranks = slid.line.ranks;
    if (order == MergeOrder::Leading) {
        for (int slot = 0; slot + 1 < tiles; ++slot) {
            if (ranks[slot] == ranks[slot + 1]) {
                merge_at(slid, slot, tiles);
            }
        }
        return;
    }
    for (int slot = tiles - 2; slot >= 0; --slot) {
        if (ranks[slot] == ranks[slot + 1]) {
            merge_at(slid, slot, tiles);
            --slot;
        }
    }
}

}  // namespace

SlidLine slide_line(const Line& line, MergeRule rule, MergeOrder order) {
    SlidLine slid;
    slid.line.length = line.length;
    int tiles = 0;
    for (int slot = 0; slot < line.length; ++slot) {
        if (line.ranks[slot] != no_tile) {
            slid.destination[slot] = static_cast<std::uint8_t>(tiles);
            slid.line.ranks[tiles++] = line.ranks[slot];
        }
    }
    for (bool again = true; again;) {
        const int before = tiles;
        merge_pairs(slid, order, tiles);
        again = rule == MergeRule::Chain && tiles != before;
    }
    return slid;
}

}  // namespace cube2048
