// Written against the first release's headers. If it no longer compiles, mend the headers.
#include <gtest/gtest.h>

#include <algorithm>
#include <cube2048/geometry.hpp>
#include <cube2048/msgid.hpp>
#include <cube2048/position.hpp>

namespace {

using namespace cube2048;

/// Users store enumerators as numbers, and index tables with them.
constexpr bool count_from_zero(auto... enumerators) {
    int next = 0;
    return ((static_cast<int>(enumerators) == next++) && ...);
}

static_assert(count_from_zero(Face::Up, Face::Right, Face::Front, Face::Down, Face::Left,
                              Face::Back));
static_assert(count_from_zero(Shape::Kind::Cube, Shape::Kind::Flat));
static_assert(count_from_zero(Direction::Left, Direction::Right, Direction::Up, Direction::Down));
static_assert(count_from_zero(Axis::X, Axis::Y, Axis::Z));
static_assert(count_from_zero(Spin::Clockwise, Spin::Anticlockwise));
static_assert(count_from_zero(Move::Kind::Slide, Move::Kind::Twist, Move::Kind::Turn));
static_assert(count_from_zero(Spawn::Anywhere, Spawn::Front, Spawn::None));
static_assert(count_from_zero(MergeRule::Pairs, MergeRule::Chain));
static_assert(count_from_zero(MergeOrder::Leading, MergeOrder::Trailing));
static_assert(count_from_zero(Refusal::NothingSlides, Refusal::CubeFull, Refusal::OutOfMoves,
                              Refusal::FlatBoard, Refusal::NoSuchLayer, Refusal::NothingToUndo,
                              Refusal::NothingToRedo));

static_assert(std::is_same_v<Rank, std::uint8_t>);
static_assert(no_tile == 0 && min_goal == 2 && max_set_rank == 40 && rank_limit == 48);
static_assert(tile_value(no_tile) == 0 && tile_value(11) == 2048);
static_assert(max_cells == 150 && max_twist_tiles == 3 && max_moves == 20'000'000);
static_assert(Shape::min_cube == 2 && Shape::max_cube == 5);
static_assert(Shape::min_flat == 3 && Shape::max_flat == 8);
static_assert(all_faces.size() == 6 && all_shapes.size() == 10 && all_directions.size() == 4);
static_assert(all_axes.size() == 3 && all_spins.size() == 2 && Hold::count == 24);
static_assert(default_four_chance(Shape{}) == 25 && default_four_chance(Shape::flat(4)) == 10);
static_assert(draw(0, 0) == 0xe220a8397b1dcdaf);
static_assert(msgid("text")[0] == 't');

constexpr Move twist_r = Move::twist(Axis::X, 0, Spin::Clockwise);
constexpr Move turn_y = Move::turn(Axis::Y, Spin::Clockwise);
constexpr Move slide_left = Move::slide(Direction::Left);

static_assert(sizeof(Move) == 1 && Move() == slide_left);
static_assert(slide_left.is_slide() && slide_left.direction() == Direction::Left);
static_assert(twist_r.is_twist() && twist_r.axis() == Axis::X && twist_r.layer() == 0);
static_assert(turn_y.is_turn() && turn_y.kind() == Move::Kind::Turn);
static_assert(twist_r.inverse().spin() == reversed(Spin::Clockwise));
static_assert(dot(unit(Axis::Y) * 2 + Vector{1, 0, 3}, {.x = 1, .y = 1, .z = 1}) == 6);
static_assert(Vector{1, 2, 3}.along(Axis::Z) == 3);

TEST(ReleasedHeaders, ShapesNumberTheirCells) {
    constexpr Shape cube{Shape::Kind::Cube, 3};
    static_assert(cube.is_cube() && cube.is_valid() && cube == Shape::cube(3));
    static_assert(cube.face_cells() == 9 && cube.cell_count() == 54);
    const auto [kind, size] = Shape{.kind = Shape::Kind::Flat, .size = 4};
    EXPECT_FALSE((Shape{kind, size}.has(Face::Up)));

    const auto [face, row, column] = cube.place(Cell(23));
    EXPECT_EQ((Place{face, row, column}), (Place{.face = Face::Front, .row = 1, .column = 2}));
    EXPECT_EQ(cube.cell({Face::Down, 0, 1}).index, 28);
    EXPECT_EQ(Cell(), Cell(0));
}

TEST(ReleasedHeaders, FunctionsCanBePassedByName) {
    const Board board{{1, 1, 11}};
    const auto& [ranks] = board;
    std::vector<std::uint64_t> values(4);
    std::transform(ranks.begin(), ranks.begin() + 4, values.begin(), tile_value);
    EXPECT_EQ(values, (std::vector<std::uint64_t>{2, 2, 2048, 0}));

    std::string letters(6, ' ');
    std::ranges::transform(all_faces, letters.begin(), face_letter);
    EXPECT_EQ(letters, "URFDLB");

    for (const auto holds : {&has_pair, &can_slide}) {
        EXPECT_TRUE(holds(Shape{}, board, Face::Up));
        EXPECT_FALSE(holds(Shape{}, board, Face::Front));
    }
    const auto count = &empty_cells;
    EXPECT_EQ(count(Shape{}, board), 51);
}

TEST(ReleasedHeaders, RulesKeepTheirOrderAndDefaults) {
    const std::vector<Rank> start{1, 1, 0, 0, 0, 0, 0, 0, 0};
    const Rules listed{Shape::flat(3),       7, 50, Spawn::None, 2, MergeRule::Chain,
                       MergeOrder::Trailing, 5, 9U, start};
    const Rules named{.shape = Shape::flat(3),
                      .seed = 7,
                      .four_chance = 50,
                      .spawn = Spawn::None,
                      .twist_tiles = 2,
                      .merge = MergeRule::Chain,
                      .merge_order = MergeOrder::Trailing,
                      .goal = 5,
                      .move_limit = 9,
                      .start = start};
    EXPECT_EQ(listed, named);
    EXPECT_TRUE(named.is_valid());
    EXPECT_FALSE(Rules{.goal = 1}.is_valid());

    EXPECT_EQ(Rules::standard(), Rules{});
    EXPECT_EQ(Rules::hard(3), (Rules{.seed = 3, .twist_tiles = 2}));
    EXPECT_EQ(Rules::classic(3), (Rules{Shape::flat(4), 3, 10}));
}

TEST(ReleasedHeaders, RulesUnpackIntoTenNames) {
    Rules rules = Rules::hard(3);
    auto& [shape, seed, four_chance, spawn, twist_tiles, merge, order, goal, limit, start] = rules;
    seed = 4;
    limit = 9;
    EXPECT_EQ(rules, (Rules{.seed = 4, .twist_tiles = 2, .move_limit = 9}));
    EXPECT_EQ(rules, (Rules{shape, seed, four_chance, spawn, twist_tiles, merge, order, goal, limit,
                            start}));

    const auto [a, b, odds, d, e, f, g, h, i, j] = Rules::classic();
    static_assert(std::is_same_v<decltype(odds), const int>);
    EXPECT_EQ(odds, 10);
}

TEST(ReleasedHeaders, APositionMadeByHandPlaysOn) {
    Board board;
    board[Cell(1)] = board[Cell(2)] = 10;
    Position position{board, Hold(), 10, 100, 4, 6, 1, 50};
    const auto& [tiles, hold, top, odds, moves, all_dealt, fours, score] = position;
    EXPECT_EQ(position, (Position{tiles, hold, top, odds, moves, all_dealt, fours, score}));
    EXPECT_EQ(position, (Position{.board = board,
                                  .hold = Hold(0),
                                  .top = 10,
                                  .four_chance = 100,
                                  .moves = 4,
                                  .dealt = 6,
                                  .fours_dealt = 1,
                                  .score = 50}));

    const Rules rules = Rules::classic(7);
    Position undealt = position;
    EXPECT_EQ(play_without_dealing(rules, undealt, slide_left), std::nullopt);
    EXPECT_EQ(undealt.board, Board{.ranks = {11}});

    Events events{{}, {}, std::nullopt, {}, 0};
    EXPECT_EQ(play(rules, position, slide_left, &events), std::nullopt);
    const auto [from, to, rank] = events.glides.at(0);
    const Events::Glide glide{.from = from, .to = to, .rank = rank};
    EXPECT_TRUE(glide.from == Cell(1) && glide.to == Cell(0) && glide.rank == 10);
    EXPECT_EQ(events.merges, (std::vector<Tile>{{Cell(0), 11}}));
    const auto [cell, dealt] = events.new_tiles.at(0);
    EXPECT_EQ((Tile{cell, dealt}), (Tile{.cell = Cell(1), .rank = 2}));
    const auto& [glides, merges, twist, new_tiles, points] = events;
    EXPECT_EQ(points, events.points);
    EXPECT_EQ(points, 2048U);
    EXPECT_FALSE(twist || events.twist);
    EXPECT_EQ(position.score, 2098U);
    EXPECT_TRUE(is_won(rules, position));
    EXPECT_FALSE(is_over(rules, position));
}

TEST(ReleasedHeaders, AnOpeningKnowsItsMoves) {
    const Rules rules = Rules::classic(7);
    Position position = opening(rules);
    EXPECT_EQ(position.board, (Board{{0, 0, 0, 0, 0, 0, 2, 2}}));
    EXPECT_EQ(legal_moves(rules, position).size(), 4U);
    const std::optional<Refusal> refusal = play(rules, position, twist_r);
    EXPECT_EQ(refusal, Refusal::FlatBoard);
    EXPECT_STRNE(describe(Refusal::FlatBoard), "");
}

TEST(ReleasedHeaders, HoldsTurnTheCube) {
    const Hold hold = Hold().after(turn_y);
    EXPECT_EQ(Hold(hold.index()), Hold().facing(Face::Right));
    EXPECT_EQ(hold.to_seen(Face::Right), Face::Front);
    EXPECT_EQ(hold.to_body(Face::Front), Face::Right);
    const std::span<const Move> back = hold.turns_to(Hold());
    EXPECT_EQ(back.front(), turn_y.inverse());

    const auto [normal, right, down] = frame_of(Face::Front);
    const FaceFrame front{.normal = normal, .right = right, .down = down};
    EXPECT_EQ(hold.to_seen(front.right), front.normal);
    EXPECT_EQ(hold.to_body(front.normal), front.right);
    EXPECT_EQ(face_towards(front.down), Face::Down);
    const auto [x, y, z] = rotated(front.right, Axis::Y, Spin::Clockwise);
    EXPECT_TRUE(x == 0 && y == 0 && z == 1);
}

TEST(ReleasedHeaders, GeometryPermutesCells) {
    const Geometry& geometry = Geometry::of(Shape{});
    const Hold hold = Hold().after(turn_y);
    EXPECT_EQ(geometry.shape(), Shape::cube(3));
    EXPECT_EQ(geometry.centre(Cell(22)), (Vector{0, 0, 3}));
    EXPECT_EQ(geometry.layer_of(Cell(22), Axis::X), 1);
    EXPECT_EQ(geometry.to_body(hold, Cell(22)), Cell(13));
    EXPECT_EQ(geometry.to_seen(hold, Cell(13)), Cell(22));
    EXPECT_EQ(geometry.to_seen(hold, twist_r), Move::twist(Axis::Z, 0, Spin::Clockwise));
    EXPECT_EQ(geometry.to_body(hold, geometry.to_seen(hold, twist_r)), twist_r);
    EXPECT_EQ(geometry.moves().size(), 22U);

    Board board;
    board[Cell(13)] = 3;
    EXPECT_EQ(geometry.to_seen(hold, board)[Cell(22)], 3);
    Carry carried{.from = Cell(23), .to = Cell()};
    for (const auto [from, to] : geometry.carries(twist_r)) {
        carried = from == carried.from ? Carry{from, to} : carried;
    }
    EXPECT_EQ(carried.to, Cell(5));
}

}  // namespace
