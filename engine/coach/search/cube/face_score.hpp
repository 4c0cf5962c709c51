#pragma once

#include <array>
#include <cstdint>
#include <cstring>

#include "engine/coach/moves/lanes.hpp"
#include "engine/coach/moves/mover.hpp"
#include "engine/coach/search/cube/cube_weights.hpp"

namespace cube2048::coach {

template <class Lanes, std::size_t Size>
using FaceLanes = std::array<Lanes, Size * Size>;

/// A score for each lane.
template <class Lanes>
using LaneScores = std::array<std::int16_t, sizeof(Lanes)>;

template <class Lanes>
CUBE2048_LANEWISE std::array<std::uint8_t, sizeof(Lanes)> bytes_of(Lanes lanes) {
    std::array<std::uint8_t, sizeof(Lanes)> bytes;
    std::memcpy(bytes.data(), &lanes, sizeof lanes);
    return bytes;
}

/// Merges, made or waiting, in each lane.
template <class Lanes>
struct MergeTally {
    Lanes merges{};
    Lanes rarity{};

    CUBE2048_LANEWISE void add(Lanes merged, Lanes rank) {
        merges = Lanes(merges - merged);
        rarity = Lanes(rarity + (merged & lesser(rank, each_lane<Lanes>(rarest_rank))));
    }
};

/// What the rows of a face, or its columns, hold.
template <class Lanes>
struct LineCounts {
    MergeTally<Lanes> waiting;
    Lanes huddle{};
    Lanes staircase{};
};

/// From 1 for a 16 up to 5 for a 256 or more.
template <class Lanes>
CUBE2048_LANEWISE Lanes largeness(Lanes tile) {
    const auto small = each_lane<Lanes>(3);
    return Lanes(greater(lesser(tile, each_lane<Lanes>(rarest_rank)), small) - small);
}

template <bool Rows, std::size_t Size, class Lanes>
CUBE2048_LANEWISE LineCounts<Lanes> survey(const FaceLanes<Lanes, Size>& face) {
    LineCounts<Lanes> found;
    CUBE2048_UNROLL
    for (std::size_t line = 0; line < Size; ++line) {
        Lanes neighbour = face[Rows ? line * Size : line];
        // The last tile met, unless it has merged.
        Lanes open = neighbour;
        CUBE2048_UNROLL
        for (std::size_t slot = 1; slot < Size; ++slot) {
            const Lanes tile = face[Rows ? line * Size + slot : slot * Size + line];
            const Lanes pair = is_pair(tile, open);
            found.waiting.add(pair, tile);
            open = Lanes((tile | (open & mask_of<Lanes>(tile == 0))) & ~pair);

            const Lanes higher = greater(set_apart(tile), set_apart(neighbour));
            const auto gap = Lanes(higher - lesser(set_apart(tile), set_apart(neighbour)));
            found.staircase = Lanes(found.staircase - mask_of<Lanes>(gap == 1));
            found.huddle = Lanes(found.huddle + lesser(largeness(tile), largeness(neighbour)));
            neighbour = tile;
        }
    }
    return found;
}

/// Adds what a face is worth for later moves. It is the same however the face is rotated.
template <std::size_t Size, class Lanes>
CUBE2048_LANEWISE void add_face_score(const FaceLanes<Lanes, Size>& face, const CubeWeights weights,
                                      LaneScores<Lanes>& scores) {
    const LineCounts<Lanes> rows = survey<true, Size, Lanes>(face);
    const LineCounts<Lanes> columns = survey<false, Size, Lanes>(face);
    const Lanes most = greater(rows.waiting.merges, columns.waiting.merges);
    const auto one = each_lane<Lanes>(1);
    const auto two = each_lane<Lanes>(2);

    const auto first = bytes_of(lesser(most, one));
    const auto second = bytes_of(Lanes(lesser(most, two) - lesser(most, one)));
    const auto later = bytes_of(Lanes(greater(most, two) - two));
    const auto crosswise = bytes_of(lesser(rows.waiting.merges, columns.waiting.merges));
    const auto rarity = bytes_of(greater(rows.waiting.rarity, columns.waiting.rarity));
    const auto row_huddle = bytes_of(rows.huddle);
    const auto column_huddle = bytes_of(columns.huddle);
    const auto staircase = bytes_of(Lanes(rows.staircase + columns.staircase));
    for (std::size_t i = 0; i < scores.size(); ++i) {
        scores[i] = static_cast<std::int16_t>(
            scores[i] + weights.first_waiting * first[i] + weights.second_waiting * second[i] +
            weights.later_waiting * later[i] + weights.crosswise * crosswise[i] +
            weights.waiting_rarity * rarity[i] +
            weights.huddle * (row_huddle[i] + column_huddle[i]) + weights.staircase * staircase[i]);
    }
}

}  // namespace cube2048::coach
