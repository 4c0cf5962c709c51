#pragma once

#include <cstdint>
#include <optional>
#include <tuple>
#include <utility>
#include <vector>

#include "cube2048/board.hpp"
#include "cube2048/fittings.hpp"
#include "cube2048/tiles.hpp"

namespace cube2048 {

enum class Spawn : std::uint8_t { Anywhere, Front, None };
enum class MergeRule : std::uint8_t { Pairs, Chain };
enum class MergeOrder : std::uint8_t { Leading, Trailing };

inline constexpr int max_twist_tiles = 3;
inline constexpr Rank min_goal = least_goal(Tiles::Twos);
/// A Scramble breaks no tile into pieces smaller than this, an 8.
inline constexpr Rank smallest_piece = 3;
inline constexpr int usual_opening = 2;
/// The longest game that a record may hold.
inline constexpr std::uint32_t max_moves = 20'000'000;

constexpr int default_four_chance(Shape shape) { return shape.is_cube() ? 25 : 10; }

/// Everything that decides a game, apart from its moves. The defaults are the Standard preset.
struct Rules {
    Shape shape;
    std::uint64_t seed = 0;
    int four_chance = default_four_chance(Shape{});
    Spawn spawn = Spawn::Anywhere;
    int twist_tiles = 1;
    MergeRule merge = MergeRule::Pairs;
    MergeOrder merge_order = MergeOrder::Leading;
    /// 2048, or with threes 768.
    Rank goal = 11;
    /// The game ends after this many moves.
    std::optional<std::uint32_t> move_limit;
    /// A set position, one rank a cell. It takes the place of the opening.
    std::vector<Rank> start;
    /// New tiles at the start.
    int opening = usual_opening;
    /// The goal tile starts broken into this many pieces, if it is not 0.
    int scramble = 0;
    Tiles tiles = Tiles::Twos;
    /// Those of `start`. They need `Spawn::None`, and the usual tiles and merging.
    Fittings fittings{};

    static Rules standard(std::uint64_t seed = 0);
    static Rules hard(std::uint64_t seed = 0);
    static Rules classic(std::uint64_t seed = 0);
    static Rules flow(std::uint64_t seed = 0);
    static Rules scrambled(int pieces, int opening, std::uint64_t seed = 0);
    static Rules threes(std::uint64_t seed = 0);
    static Rules threes_cube(std::uint64_t seed = 0);

    /// The most pieces that the goal breaks into, however large the board.
    std::uint64_t most_pieces() const { return tile_value(goal) / tile_value(smallest_piece); }

    /// Whether every option is within its range, and they all go together.
    bool is_valid() const;

    /// Keeps `auto [shape, ..., start] = rules` working: it binds the first ten options, however
    /// many follow them.
    template <std::size_t Index>
    auto& get() {
        return std::get<Index>(std::tie(shape, seed, four_chance, spawn, twist_tiles, merge,
                                        merge_order, goal, move_limit, start));
    }
    template <std::size_t Index>
    const auto& get() const {
        return const_cast<Rules&>(*this).get<Index>();
    }

    friend bool operator==(const Rules&, const Rules&) = default;
};

/// Output number `index` of SplitMix64 started at `seed`: the source of every new tile.
constexpr std::uint64_t draw(std::uint64_t seed, std::uint64_t index) {
    std::uint64_t mixed = seed + (index + 1) * 0x9e3779b97f4a7c15;
    mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111eb;
    return mixed ^ mixed >> 31;
}

}  // namespace cube2048

template <>
struct std::tuple_size<cube2048::Rules> : std::integral_constant<std::size_t, 10> {};

template <std::size_t Index>
struct std::tuple_element<Index, cube2048::Rules>
    : std::remove_reference<decltype(std::declval<cube2048::Rules&>().get<Index>())> {};
