#include "cube2048/tiles.hpp"

#include <array>

namespace cube2048 {

std::string tile_label(Tiles tiles, Rank rank, LabelLength length) {
    if (rank == no_tile) {
        return "";
    }
    std::uint64_t value = value_of_tile(tiles, rank);
    if (value < (length == LabelLength::Brief ? 1024U : 100'000U)) {
        return std::to_string(value);
    }
    constexpr std::array units{"", "K", "M", "G", "T"};
    std::size_t unit = 0;
    for (; value % 1024 == 0 && unit + 1 < units.size(); value /= 1024) {
        ++unit;
    }
    return std::to_string(value) + units[unit];
}

}  // namespace cube2048
