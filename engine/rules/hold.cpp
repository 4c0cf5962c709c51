#include "cube2048/hold.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <vector>

namespace cube2048 {
namespace {

/// Where the body's X, Y and Z axes point.
using Basis = std::array<Vector, 3>;

constexpr std::array all_turns{
    Move::turn(Axis::Y, Spin::Clockwise), Move::turn(Axis::Y, Spin::Anticlockwise),
    Move::turn(Axis::X, Spin::Clockwise), Move::turn(Axis::X, Spin::Anticlockwise),
    Move::turn(Axis::Z, Spin::Clockwise), Move::turn(Axis::Z, Spin::Anticlockwise)};

constexpr int turn_slot(Move turn) {
    return static_cast<int>(turn.axis()) * 2 + static_cast<int>(turn.spin());
}

class HoldTables {
public:
    HoldTables() {
        discover_holds();
        for (int from = 0; from < Hold::count; ++from) {
            find_routes(Hold(from));
        }
    }

    std::vector<Basis> bases{{unit(Axis::X), unit(Axis::Y), unit(Axis::Z)}};
    std::array<std::array<Hold, all_turns.size()>, Hold::count> next{};
    std::array<std::array<std::vector<Move>, Hold::count>, Hold::count> routes;

private:
    void discover_holds() {
        for (std::size_t hold = 0; hold < bases.size(); ++hold) {
            for (const Move turn : all_turns) {
                Basis turned = bases[hold];
                for (Vector& axis : turned) {
                    axis = rotated(axis, turn.axis(), turn.spin());
                }
                const auto found = std::find(bases.begin(), bases.end(), turned) - bases.begin();
                if (found == std::ssize(bases)) {
                    bases.push_back(turned);
                }
                next[hold][turn_slot(turn)] = Hold(static_cast<int>(found));
            }
        }
        assert(bases.size() == Hold::count);
    }

    void find_routes(Hold from) {
        auto& route_to = routes[from.index()];
        std::vector<Hold> reached{from};
        for (std::size_t i = 0; i < reached.size(); ++i) {
            for (const Move turn : all_turns) {
                const Hold to = next[reached[i].index()][turn_slot(turn)];
                if (to != from && route_to[to.index()].empty()) {
                    route_to[to.index()] = route_to[reached[i].index()];
                    route_to[to.index()].push_back(turn);
                    reached.push_back(to);
                }
            }
        }
    }
};

const HoldTables& hold_tables() {
    static const HoldTables tables;
    return tables;
}

}  // namespace

Vector rotated(Vector v, Axis axis, Spin spin) {
    const int sign = spin == Spin::Clockwise ? 1 : -1;
    switch (axis) {
        case Axis::X: return {v.x, sign * v.z, -sign * v.y};
        case Axis::Y: return {-sign * v.z, v.y, sign * v.x};
        case Axis::Z: return {sign * v.y, -sign * v.x, v.z};
    }
    return v;
}

FaceFrame frame_of(Face face) {
    switch (face) {
        case Face::Up: return {{0, 1, 0}, {1, 0, 0}, {0, 0, 1}};
        case Face::Right: return {{1, 0, 0}, {0, 0, -1}, {0, -1, 0}};
        case Face::Front: return {{0, 0, 1}, {1, 0, 0}, {0, -1, 0}};
        case Face::Down: return {{0, -1, 0}, {1, 0, 0}, {0, 0, -1}};
        case Face::Left: return {{-1, 0, 0}, {0, 0, 1}, {0, -1, 0}};
        case Face::Back: return {{0, 0, -1}, {-1, 0, 0}, {0, -1, 0}};
    }
    return {};
}

Face face_towards(Vector normal) {
    if (normal.x != 0) {
        return normal.x > 0 ? Face::Right : Face::Left;
    }
    if (normal.y != 0) {
        return normal.y > 0 ? Face::Up : Face::Down;
    }
    return normal.z > 0 ? Face::Front : Face::Back;
}

Hold Hold::after(Move turn) const {
    assert(turn.is_turn());
    return hold_tables().next[index_][turn_slot(turn)];
}

std::span<const Move> Hold::turns_to(Hold target) const {
    return hold_tables().routes[index_][target.index_];
}

Hold Hold::facing(Face body) const {
    const Move left = Move::turn(Axis::Y, Spin::Clockwise);
    const Move up = Move::turn(Axis::X, Spin::Clockwise);
    switch (to_seen(body)) {
        case Face::Front: return *this;
        case Face::Right: return after(left);
        case Face::Left: return after(left.inverse());
        case Face::Down: return after(up);
        case Face::Up: return after(up.inverse());
        case Face::Back: return after(left).after(left);
    }
    return *this;
}

Vector Hold::to_seen(Vector body) const {
    const Basis& basis = hold_tables().bases[index_];
    return basis[0] * body.x + basis[1] * body.y + basis[2] * body.z;
}

Vector Hold::to_body(Vector seen) const {
    const Basis& basis = hold_tables().bases[index_];
    return {dot(basis[0], seen), dot(basis[1], seen), dot(basis[2], seen)};
}

Face Hold::to_seen(Face body) const { return face_towards(to_seen(frame_of(body).normal)); }

Face Hold::to_body(Face seen) const { return face_towards(to_body(frame_of(seen).normal)); }

}  // namespace cube2048
