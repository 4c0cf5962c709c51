#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace cube2048 {

/// A tile by its place among the tiles, with 0 for none. Among powers of two it is the exponent:
/// 1 is a 2, and 11 is a 2048.
using Rank = std::uint8_t;

inline constexpr Rank no_tile = 0;
/// The largest power of two that a goal or a set position may name.
inline constexpr Rank max_set_rank = 40;
/// All that the largest board can hold, merged into one tile, stays below this. With threes
/// it may just reach it.
inline constexpr Rank rank_limit = 48;

constexpr std::uint64_t tile_value(Rank rank) {
    return rank == no_tile ? 0 : std::uint64_t{1} << rank;
}

enum class Face : std::uint8_t { Up, Right, Front, Down, Left, Back };

inline constexpr std::array all_faces{Face::Up,   Face::Right, Face::Front,
                                      Face::Down, Face::Left,  Face::Back};

constexpr char face_letter(Face face) { return "URFDLB"[static_cast<int>(face)]; }

/// A cell by its number: face by face in the order U R F D L B, each in reading order.
struct Cell {
    std::uint8_t index = 0;

    constexpr Cell() = default;
    constexpr explicit Cell(int number) : index(static_cast<std::uint8_t>(number)) {}
    friend constexpr bool operator==(Cell, Cell) = default;
};

/// A cell by where it lies in the net.
struct Place {
    Face face = Face::Front;
    int row = 0;
    int column = 0;

    friend constexpr bool operator==(Place, Place) = default;
};

/// A cube of six faces, or a flat board whose one face is the front.
struct Shape {
    enum class Kind : std::uint8_t { Cube, Flat };

    static constexpr int min_cube = 2;
    static constexpr int max_cube = 5;
    static constexpr int min_flat = 3;
    static constexpr int max_flat = 8;

    Kind kind = Kind::Cube;
    int size = 3;

    static constexpr Shape cube(int side) { return {Kind::Cube, side}; }
    static constexpr Shape flat(int side) { return {Kind::Flat, side}; }

    constexpr bool is_cube() const { return kind == Kind::Cube; }
    constexpr bool is_valid() const {
        return is_cube() ? size >= min_cube && size <= max_cube
                         : size >= min_flat && size <= max_flat;
    }
    constexpr bool has(Face face) const { return is_cube() || face == Face::Front; }
    constexpr int face_cells() const { return size * size; }
    constexpr int cell_count() const { return (is_cube() ? 6 : 1) * face_cells(); }

    constexpr Cell cell(Place at) const {
        const int first = is_cube() ? static_cast<int>(at.face) * face_cells() : 0;
        return Cell(first + at.row * size + at.column);
    }
    constexpr Place place(Cell of) const {
        const int within = of.index % face_cells();
        const Face face = is_cube() ? static_cast<Face>(of.index / face_cells()) : Face::Front;
        return {face, within / size, within % size};
    }

    friend constexpr bool operator==(Shape, Shape) = default;
};

inline constexpr std::array all_shapes{
    Shape::cube(2), Shape::cube(3), Shape::cube(4), Shape::cube(5), Shape::flat(3),
    Shape::flat(4), Shape::flat(5), Shape::flat(6), Shape::flat(7), Shape::flat(8)};

inline constexpr int max_cells = Shape::cube(Shape::max_cube).cell_count();

/// The tile in every cell. Cells past the shape's count stay empty.
struct Board {
    std::array<Rank, max_cells> ranks{};

    constexpr Rank& operator[](Cell cell) { return ranks[cell.index]; }
    constexpr Rank operator[](Cell cell) const { return ranks[cell.index]; }
    friend bool operator==(const Board&, const Board&) = default;
};

}  // namespace cube2048
