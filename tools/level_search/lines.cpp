#include "tools/level_search/lines.hpp"

#include <algorithm>
#include <map>
#include <stdexcept>

#include "cube2048/geometry.hpp"
#include "cube2048/solver.hpp"

namespace cube2048::levels {
namespace {

using OriginMap = std::array<Origins, max_cells>;

OriginMap first_origins(const Position& start) {
    OriginMap origins{};
    Origins next = 1;
    for (int i = 0; i < max_cells; ++i) {
        if (start.board[Cell(i)] != no_tile || is_stone(start.fittings[Cell(i)])) {
            origins[i] = std::exchange(next, 2 * next);
        }
    }
    return origins;
}

OriginMap origins_after(Shape shape, const TracedMove& move) {
    OriginMap origins = move.origins_before;
    if (move.events.twist) {
        for (const Carry carry : Geometry::of(shape).carries(*move.events.twist)) {
            origins[carry.to.index] = move.origins_before[carry.from.index];
        }
    }
    for (const Events::Glide& glide : move.events.glides) {
        origins[glide.from.index] = 0;
    }
    for (const Events::Glide& glide : move.events.glides) {
        origins[glide.to.index] |= move.origins_before[glide.from.index];
    }
    return origins;
}

class LineFinder {
public:
    LineFinder(const Rules& rules, std::size_t most) : rules_(rules), most_(most) {}

    /// False once there are too many.
    bool follow(const Position& position, const OriginMap& origins) {
        if (is_won(rules_, position)) {
            lines.push_back(line_);
            return lines.size() <= most_;
        }
        for (TracedMove move : ways_on(position)) {
            move.origins_before = origins;
            line_.push_back(move);
            if (!follow(move.after, origins_after(rules_.shape, move))) {
                return false;
            }
            line_.pop_back();
        }
        return true;
    }

    std::vector<Line> lines;

private:
    /// The moves after which the goal can still be made in time.
    const std::vector<TracedMove>& ways_on(const Position& position) {
        std::vector<int> key;
        key.reserve(max_cells);
        for (int i = 0; i < rules_.shape.cell_count(); ++i) {
            key.push_back(8 * position.board[Cell(i)] +
                          static_cast<int>(position.fittings[Cell(i)]));
        }
        const auto [entry, is_new] = ways_.try_emplace(key);
        if (is_new) {
            entry->second = moves_from(rules_, position);
            std::erase_if(entry->second, [&](const TracedMove& move) {
                const Solution::Status status = solve(rules_, move.after).status;
                if (status == Solution::Status::LimitReached) {
                    throw std::runtime_error("the solver cannot prove this level");
                }
                return status != Solution::Status::Solved;
            });
        }
        return entry->second;
    }

    const Rules& rules_;
    std::size_t most_;
    Line line_;
    std::map<std::vector<int>, std::vector<TracedMove>> ways_;
};

}  // namespace

std::vector<TracedMove> moves_from(const Rules& rules, const Position& position) {
    std::vector<TracedMove> moves;
    for (const Move move : Geometry::of(rules.shape).moves()) {
        for (const Face face : all_faces) {
            if (face != Face::Front && !(move.is_slide() && rules.shape.has(face))) {
                continue;
            }
            TracedMove traced{{.move = move, .hold = Hold().facing(face)}, position, position};
            traced.after.hold = traced.ply.hold;
            if (!play_without_dealing(rules, traced.after, move, &traced.events) &&
                (traced.after.board != position.board ||
                 traced.after.fittings != position.fittings)) {
                moves.push_back(std::move(traced));
            }
        }
    }
    return moves;
}

std::optional<int> shortest_length(Rules rules, int most, std::uint64_t limit) {
    rules.move_limit = most;
    const Solution solution = solve(rules, opening(rules), limit);
    return solution.status == Solution::Status::Solved ? std::optional(solution.length)
                                                       : std::nullopt;
}

std::optional<std::vector<Line>> shortest_lines(Rules rules, int length, std::size_t most) {
    rules.move_limit = length;
    const Position start = opening(rules);
    LineFinder finder(rules, most);
    return finder.follow(start, first_origins(start)) ? std::optional(std::move(finder.lines))
                                                      : std::nullopt;
}

std::vector<Move> tokens_of(const Line& line) {
    std::vector<Move> tokens;
    Hold hold;
    for (const TracedMove& move : line) {
        std::ranges::copy(hold.turns_to(move.ply.hold), std::back_inserter(tokens));
        tokens.push_back(move.ply.move);
        hold = move.ply.hold;
    }
    return tokens;
}

}  // namespace cube2048::levels
