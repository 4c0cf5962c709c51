#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "tests/engine/random_play.hpp"

namespace cube2048::test {
namespace {

std::uint64_t tile_sum(Tiles tiles, const Board& board) {
    std::uint64_t sum = 0;
    for (const Rank rank : board.ranks) {
        sum += value_of_tile(tiles, rank);
    }
    return sum;
}

/// Calls `check(rules, before, after, events)` for each move of random games on every board.
template <typename Check>
void for_random_moves(const Check& check) {
    Dice dice(1);
    for (const Shape shape : all_shapes) {
        for (int game = 0; game < 11; ++game) {
            const Rules rules = game < 8 ? dice.rules(shape) : dice.threes_rules(shape);
            Position position = opening(rules);
            for (int i = 0; i < 300 && !testing::Test::HasFailure(); ++i) {
                const Position before = position;
                Events events;
                if (play(rules, position, dice.move(shape), &events)) {
                    ASSERT_EQ(position, before) << "a refused move changed the game";
                } else {
                    check(rules, before, position, events);
                }
            }
        }
    }
}

/// Every cell holds a different number, except that the first is empty so that twists are legal.
Position numbered_position(Shape shape) {
    Position position;
    for (int i = 0; i < shape.cell_count(); ++i) {
        position.board[Cell(i)] = static_cast<Rank>(i);
    }
    return position;
}

TEST(Properties, AMoveConservesTheTileSumApartFromNewTiles) {
    for_random_moves([](const Rules& rules, const Position& before, const Position& after,
                        const Events& events) {
        std::uint64_t dealt = 0;
        for (const Tile tile : events.new_tiles) {
            dealt += value_of_tile(rules.tiles, tile.rank);
        }
        EXPECT_EQ(tile_sum(rules.tiles, after.board), tile_sum(rules.tiles, before.board) + dealt);
        EXPECT_EQ(after.score, before.score + events.points);
        EXPECT_EQ(after.top, std::ranges::max(after.board.ranks));
    });
}

TEST(Properties, EventsAloneRebuildTheBoard) {
    for_random_moves([](const Rules& rules, const Position& before, const Position& after,
                        const Events& events) {
        Board board = before.board;
        if (events.twist) {
            for (const Carry carry : Geometry::of(rules.shape).carries(*events.twist)) {
                board[carry.to] = before.board[carry.from];
            }
        }
        for (const Events::Glide& glide : events.glides) {
            board[glide.from] = no_tile;
        }
        for (const Events::Glide& glide : events.glides) {
            board[glide.to] = glide.rank;
        }
        for (const auto* tiles : {&events.merges, &events.new_tiles}) {
            for (const Tile tile : *tiles) {
                board[tile.cell] = tile.rank;
            }
        }
        EXPECT_EQ(board, after.board);
    });
}

TEST(Properties, FourEqualTwistsAreTheIdentityAndNoFewer) {
    for (int size = Shape::min_cube; size <= Shape::max_cube; ++size) {
        const Rules rules{.shape = Shape::cube(size), .spawn = Spawn::None};
        const Position first = numbered_position(rules.shape);
        for (const Move twist : Geometry::of(rules.shape).moves().subspan(4)) {
            Position position = first;
            for (int times = 1; times <= 4; ++times) {
                ASSERT_FALSE(play(rules, position, twist));
                EXPECT_EQ(position.board == first.board, times == 4);
            }
            play(rules, position, twist);
            play(rules, position, twist.inverse());
            EXPECT_EQ(position.board, first.board);
        }
    }
}

TEST(Properties, TurnsReachExactly24Holds) {
    const Board board = numbered_position(Shape{}).board;
    std::set<decltype(board.ranks)> views;
    Dice dice(2);
    Hold hold;
    for (int i = 0; i < 1000; ++i) {
        hold = hold.after(dice.turn());
        views.insert(Geometry::of(Shape{}).to_seen(hold, board).ranks);
    }
    EXPECT_EQ(views.size(), 24U);
}

TEST(Properties, TheRouteBetweenTwoHoldsArrives) {
    for (int from = 0; from < Hold::count; ++from) {
        for (int to = 0; to < Hold::count; ++to) {
            Hold hold(from);
            for (const Move turn : Hold(from).turns_to(Hold(to))) {
                hold = hold.after(turn);
            }
            EXPECT_EQ(hold, Hold(to));
        }
        for (const Face face : all_faces) {
            EXPECT_EQ(Hold(from).facing(face).to_seen(face), Face::Front);
        }
    }
}

Vector heading(Direction direction) {
    constexpr std::array<Vector, 4> headings{{{-1, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, -1, 0}}};
    return headings[static_cast<int>(direction)];
}

TEST(Properties, TheSamePhysicalMovesFromAnyHoldGiveTheSameGame) {
    Dice dice(3);
    for (int size = Shape::min_cube; size <= Shape::max_cube; ++size) {
        const Rules rules{.shape = Shape::cube(size), .seed = 9};
        const Geometry& geometry = Geometry::of(rules.shape);
        Position plain = opening(rules);
        Position other = plain;
        for (int i = 0; i < 600; ++i) {
            Move move = dice.move(rules.shape);
            const auto refusal = play(rules, plain, move);
            other.hold = Hold(dice.below(Hold::count));
            if (move.is_twist()) {
                move = geometry.to_seen(other.hold, geometry.to_body(plain.hold, move));
            } else if (move.is_slide()) {
                // The same face must be in front, any way up.
                other.hold = other.hold.facing(plain.hold.to_body(Face::Front));
                const Vector way =
                    other.hold.to_seen(plain.hold.to_body(heading(move.direction())));
                move = Move::slide(*std::ranges::find(all_directions, way, heading));
            }
            ASSERT_EQ(play(rules, other, move), refusal);
            ASSERT_EQ(other.board, plain.board);
            ASSERT_EQ(other.score, plain.score);
        }
    }
}

TEST(Properties, OverHoldsExactlyWhenNoHoldHasALegalMove) {
    Dice dice(4);
    for (const Shape shape : all_shapes) {
        const Rules rules{.shape = shape};
        std::set<bool> outcomes;
        for (int trial = 0; trial < 40; ++trial) {
            // A stuck chequerboard, with up to two cells changed.
            Position position;
            for (int i = 0; i < shape.cell_count(); ++i) {
                const Place place = shape.place(Cell(i));
                position.board[Cell(i)] = static_cast<Rank>(1 + (place.row + place.column) % 2);
            }
            for (int changes = dice.below(3); changes > 0; --changes) {
                position.board[Cell(dice.below(shape.cell_count()))] =
                    static_cast<Rank>(dice.below(5));
            }
            bool can_move = false;
            for (int hold = 0; hold < (shape.is_cube() ? Hold::count : 1); ++hold) {
                position.hold = Hold(hold);
                can_move = can_move || !legal_moves(rules, position).empty();
            }
            ASSERT_EQ(is_over(rules, position), !can_move);
            outcomes.insert(can_move);
        }
        EXPECT_EQ(outcomes.size(), 2U);
    }
}

TEST(Properties, NewTilesFollowTheOddsAndFavourNoCell) {
    constexpr int deals = 10800;
    for (const int chance : {0, 10, 25, 50, 100}) {
        const Rules rules{.seed = 5, .four_chance = chance, .start = std::vector<Rank>(54)};
        Position position = opening(rules);
        std::array<int, 54> landings{};
        int fours = 0;
        for (int i = 0; i < deals; ++i) {
            Events events;
            position.board = {};
            play(rules, position, Move::twist(Axis::X, 0, Spin::Clockwise), &events);
            fours += events.new_tiles.at(0).rank == 2 ? 1 : 0;
            ++landings.at(events.new_tiles.at(0).cell.index);
        }
        const double odds = chance / 100.0;
        EXPECT_NEAR(fours, deals * odds, 4 * std::sqrt(deals * odds * (1 - odds)));
        EXPECT_EQ(position.fours_dealt, static_cast<std::uint32_t>(fours));
        for (const int count : landings) {
            EXPECT_NEAR(count, 200, 4 * std::sqrt(200));
        }
    }
}

TEST(Properties, DrawsAreSplitMix64) { EXPECT_EQ(draw(0, 0), 0xe220a8397b1dcdafU); }

}  // namespace
}  // namespace cube2048::test
