#include "tests/coach/plain_search.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <unordered_set>
#include <vector>

#include "engine/coach/moves/mover.hpp"

namespace cube2048::coach_testing {
namespace {

constexpr int never = 1 << 30;

/// The slides to the goal if every pair that can merge met in each of them, fixed or not. It is
/// all that the search knows, so that it can be trusted at sight.
int rounds_of_merging(const Rules& rules, const Board& board) {
    std::array<int, rank_limit + 1> counts{};
    for (int i = 0; i < rules.shape.cell_count(); ++i) {
        ++counts[std::min(board[Cell(i)], rules.goal)];
    }
    const bool is_threes = rules.tiles == Tiles::Threes;
    int rounds = 0;
    for (; counts[rules.goal] == 0; ++rounds) {
        const auto before = counts;
        for (int rank = rules.goal - 1; rank >= (is_threes ? three : 1); --rank) {
            counts[rank + 1] += counts[rank] / 2;
            counts[rank] %= 2;
        }
        if (is_threes && rounds == 0) {
            counts[three] += std::min(counts[1], counts[2]);
        }
        if (counts == before) {
            return never;
        }
    }
    return rules.merge == MergeRule::Chain ? std::min(rounds, 1) : rounds;
}

/// Three bytes for each cell that holds something.
std::string packed(Shape shape, const Position& position) {
    std::string bytes;
    for (int i = 0; i < shape.cell_count(); ++i) {
        const Cell cell(i);
        const Fitting fitting = position.fittings.empty() ? Fitting::None : position.fittings[cell];
        if (position.board[cell] != no_tile || fitting != Fitting::None) {
            bytes += {static_cast<char>(i), static_cast<char>(position.board[cell]),
                      static_cast<char>(fitting)};
        }
    }
    return bytes;
}

Position unpacked(const std::string& bytes) {
    Position position;
    for (std::size_t at = 0; at < bytes.size(); at += 3) {
        const Cell cell(static_cast<std::uint8_t>(bytes[at]));
        position.board[cell] = static_cast<Rank>(bytes[at + 1]);
        position.fittings.set(cell, static_cast<Fitting>(bytes[at + 2]));
    }
    return position;
}

/// Whether the step was legal, and merged something.
struct Made {
    bool is_legal = false;
    bool has_merged = false;
};

/// Other tests hold the mover to the rules. Among fittings the rules make the move themselves.
Made make(const coach::Mover& mover, const coach::Step& step, Position& position) {
    if (!position.fittings.empty()) {
        position = mover.after(position, step);
        return {position.moves > 0, position.score > 0};
    }
    const coach::Effect effect = mover.make(step, position.board);
    return {
        effect.changed && (step.move.is_slide() || empty_cells(mover.shape(), position.board) > 0),
        effect.merges > 0};
}

}  // namespace

Solution plain_search(const Rules& rules, const Position& start, int most_moves,
                      std::uint64_t limit) {
    using Status = Solution::Status;
    const coach::Mover mover(rules);
    std::unordered_set<std::string> seen{packed(rules.shape, start)};
    std::vector<const std::string*> layer{&*seen.begin()};
    if (rounds_of_merging(rules, start.board) == 0) {
        return {.status = Status::Solved};
    }
    for (int length = 1; length <= most_moves && !layer.empty(); ++length) {
        const int left = most_moves - length;
        for (const std::string* bytes : std::exchange(layer, {})) {
            const Position position = unpacked(*bytes);
            const int rounds = rounds_of_merging(rules, position.board);
            for (const coach::Step& step : rounds <= left ? mover.steps() : mover.slides()) {
                Position after = position;
                const Made made = make(mover, step, after);
                const int still = made.has_merged ? rounds_of_merging(rules, after.board) : rounds;
                if (still == 0) {
                    return {.status = Status::Solved, .length = length, .positions = seen.size()};
                }
                if (!made.is_legal || still > left) {
                    continue;
                }
                if (const auto [kept, is_new] = seen.insert(packed(rules.shape, after)); is_new) {
                    layer.push_back(&*kept);
                }
            }
            if (seen.size() >= limit) {
                return {.status = Status::LimitReached, .length = length, .positions = limit};
            }
        }
    }
    return {.status = Status::NoSolution, .positions = seen.size()};
}

}  // namespace cube2048::coach_testing
