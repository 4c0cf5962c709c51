#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <stop_token>
#include <vector>

#include "cube2048/position.hpp"

namespace cube2048::coach {

/// What each slide of a flat board is worth; nothing for one that changes nothing.
using SlideValues = std::array<std::optional<std::int64_t>, all_directions.size()>;

/// The worth of a dead board, below what its tiles would score.
inline constexpr std::int64_t death_price = 1'600'000;

/// Averages over new tiles and maximises over slides, in whole numbers so that results repeat.
/// `Flat` is PlainFlat or PackedFlat.
template <class Flat>
class Expectimax {
public:
    using State = typename Flat::State;

    struct Setting {
        /// Nothing if no tiles are dealt.
        std::optional<int> four_chance;
        std::uint32_t moves_left = 0;
        std::uint64_t node_limit = 0;
    };

    Expectimax(const Flat& flat, Setting setting, const std::stop_token& stop)
        : flat_(flat),
          setting_(setting),
          stop_(stop),
          cache_(std::bit_ceil(std::max<std::uint64_t>(setting.node_limit / 32, 1))) {}

    std::uint64_t nodes() const { return nodes_; }

    /// Searches one move deeper at a time, and gives the deepest search that fits the limit.
    SlideValues run(const State& board) {
        constexpr std::uint32_t deepest = 10;
        SlideValues values;
        std::uint64_t last_cost = 1;
        for (std::uint32_t depth = 1; depth <= std::min(deepest, setting_.moves_left); ++depth) {
            const std::uint64_t before = nodes_;
            const SlideValues deeper = search(board, depth);
            if (depth > 1 && is_spent()) {
                break;
            }
            values = deeper;
            // Growth slows with depth, so the next search is tried if half the last growth fits.
            const std::uint64_t cost = nodes_ - before;
            if (nodes_ + cost * std::max<std::uint64_t>(cost / last_cost / 2, 2) >
                setting_.node_limit) {
                break;
            }
            last_cost = std::max<std::uint64_t>(cost, 1);
        }
        return values;
    }

private:
    /// Chances are fractions of `certain`. Lines less likely than `negligible` are cut short.
    static constexpr std::uint32_t certain = 1 << 24;
    static constexpr std::uint32_t negligible = certain / 4000;

    struct Entry {
        std::uint64_t key = 0;
        std::int64_t value = 0;
        std::uint32_t depth = 0;
    };

    bool is_spent() const { return nodes_ > setting_.node_limit || stop_.stop_requested(); }

    SlideValues search(const State& board, std::uint32_t depth) {
        for_points_ = depth == setting_.moves_left;
        std::ranges::fill(cache_, Entry{});
        SlideValues values;
        for (const Direction direction : all_directions) {
            if (const State after = flat_.slide(board, direction); after != board) {
                values[static_cast<int>(direction)] = after_slide(after, depth - 1, certain);
            }
        }
        return values;
    }

    /// Once the end of a limited game is in sight, only points count.
    std::int64_t leaf(const State& board) const {
        // As large as it can be without overflow on a board full of the largest tiles.
        constexpr std::int64_t point = 32;
        return for_points_ ? point * flat_.points(board) : flat_.evaluate(board);
    }

    std::int64_t after_slide(const State& board, std::uint32_t depth, std::uint32_t chance) {
        ++nodes_;
        return depth == 0 || chance < negligible ? leaf(board) : deal(board, depth, chance);
    }

    std::int64_t deal(const State& board, std::uint32_t depth, std::uint32_t chance) {
        const std::uint64_t key = flat_.key(board);
        Entry& entry = cache_[(key * 0x9e3779b97f4a7c15 >> 40) & (cache_.size() - 1)];
        if ((entry.key == key && entry.depth >= depth) || is_spent()) {
            return entry.value;
        }
        const std::int64_t value =
            setting_.four_chance ? average(board, depth, chance) : best(board, depth, chance);
        entry = {key, value, depth};
        return value;
    }

    std::int64_t average(const State& board, std::uint32_t depth, std::uint32_t chance) {
        std::uint64_t gaps = flat_.gaps(board);
        const int count = std::popcount(gaps);
        const std::array percents{100 - *setting_.four_chance, *setting_.four_chance};
        const std::uint32_t share = chance / (100 * count);
        std::int64_t mean = 0;
        for (; gaps != 0; gaps &= gaps - 1) {
            for (Rank rank = 1; rank <= 2; ++rank) {
                if (const int percent = percents[rank - 1]; percent > 0) {
                    const State dealt = Flat::with_tile(board, gaps & (~gaps + 1), rank);
                    mean += best(dealt, depth, share * percent) / 100 * percent;
                }
            }
        }
        return mean / count;
    }

    std::int64_t best(const State& board, std::uint32_t depth, std::uint32_t chance) {
        std::int64_t value = INT64_MIN;
        const auto consider = [&](const State& after) {
            if (after != board) {
                value = std::max(value, after_slide(after, depth - 1, chance));
            }
        };
        consider(flat_.slide(board, Direction::Left));
        consider(flat_.slide(board, Direction::Right));
        consider(flat_.slide(board, Direction::Up));
        consider(flat_.slide(board, Direction::Down));
        return value != INT64_MIN ? value : leaf(board) - (for_points_ ? 0 : death_price);
    }

    const Flat& flat_;
    Setting setting_;
    const std::stop_token& stop_;
    std::vector<Entry> cache_;
    std::uint64_t nodes_ = 0;
    bool for_points_ = false;
};

}  // namespace cube2048::coach
