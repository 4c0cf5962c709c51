#include "engine/coach/search/cube/cube_kernel.hpp"

#include <algorithm>
#include <cstdlib>
#include <cstring>

#include "engine/coach/search/cube/face_score.hpp"

#if defined(__GNUC__) && defined(__x86_64__)
#define CUBE2048_HAS_AVX2
#endif

namespace cube2048::coach {
namespace {

#ifdef __GNUC__
// Every processor that these compilers serve well has 16-byte vectors.
using PortableLanes [[gnu::vector_size(16)]] = OneLane;
#else
using PortableLanes = OneLane;
#endif

CUBE2048_LANEWISE std::int16_t crowding_cost(const CubeWeights& weights, std::int16_t room) {
    constexpr std::int16_t worst = 16;
    const auto lack =
        std::clamp(static_cast<std::int16_t>(weights.comfort - room), std::int16_t{0}, worst);
    return static_cast<std::int16_t>(static_cast<std::int16_t>(lack * lack * weights.crowding) >>
                                     4);
}

/// The work on as many cubes of a batch as fit in one vector.
template <class Lanes, std::size_t Size>
class Pass {
public:
    CUBE2048_LANEWISE Pass(const CubeKernel& kernel, const Batch& batch, std::size_t first)
        : kernel_(kernel), weights_(kernel.weights()), batch_(batch), first_(first) {
        std::copy_n(&batch.earned[first], width, whole_.begin());
        std::copy_n(&batch.room[first], width, room_.begin());
        for (std::size_t face = 0; face < all_faces.size(); ++face) {
            Tiles tiles;
            CUBE2048_UNROLL
            for (std::size_t i = 0; i < tiles.size(); ++i) {
                tiles[i] = load(Cell(static_cast<int>(face * tiles.size() + i)));
            }
            add_face_score<Size, Lanes>(tiles, weights_, face_scores_[face]);
            for (std::size_t i = 0; i < width; ++i) {
                whole_[i] = static_cast<std::int16_t>(whole_[i] + face_scores_[face][i]);
            }
        }
    }

    CUBE2048_LANEWISE void evaluate(Scores& out) const { std::ranges::copy(whole_, &out[first_]); }

    CUBE2048_LANEWISE void slide(const Step& step, Scores& out) const {
        const Rules& rules = kernel_.mover().rules();
        MergeTally<Lanes> tally;
        Lanes differences{};
        Tiles tiles;
        CUBE2048_UNROLL
        for (std::size_t start = 0; start < tiles.size(); start += Size) {
            std::array<Lanes, Size> line;
            CUBE2048_UNROLL
            for (std::size_t slot = 0; slot < Size; ++slot) {
                line[slot] = load(step.lines[start + slot]);
            }
            slide_lanes(line, rules.merge, rules.merge_order, tally);
            CUBE2048_UNROLL
            for (std::size_t slot = 0; slot < Size; ++slot) {
                differences = Lanes(differences | (line[slot] ^ load(step.lines[start + slot])));
                tiles[start + slot] = line[slot];
            }
        }
        LaneScores<Lanes> scores = whole_;
        replace(step.face, tiles, scores);
        finish(step, tally, differences, scores, out);
    }

    CUBE2048_LANEWISE void twist(const Step& step, Scores& out) const {
        LaneScores<Lanes> scores = whole_;
        for (const CubeKernel::TwistedFace& twisted : kernel_.belt(step)) {
            Tiles tiles;
            CUBE2048_UNROLL
            for (std::size_t i = 0; i < tiles.size(); ++i) {
                tiles[i] = load(twisted.sources[i]);
            }
            replace(twisted.face, tiles, scores);
        }
        finish(step, {}, each_lane<Lanes>(1), scores, out);
    }

private:
    static constexpr std::size_t width = sizeof(Lanes);
    using Tiles = FaceLanes<Lanes, Size>;

    CUBE2048_LANEWISE Lanes load(Cell cell) const {
        Lanes lanes;
        std::memcpy(&lanes, &batch_.cells[std::size_t{cell.index} * batch_size + first_], width);
        return lanes;
    }

    CUBE2048_LANEWISE void replace(Face face, const Tiles& tiles, LaneScores<Lanes>& scores) const {
        const LaneScores<Lanes>& old = face_scores_[static_cast<int>(face)];
        for (std::size_t i = 0; i < width; ++i) {
            scores[i] = static_cast<std::int16_t>(scores[i] - old[i]);
        }
        add_face_score<Size, Lanes>(tiles, weights_, scores);
    }

    CUBE2048_LANEWISE void finish(const Step& step, const MergeTally<Lanes>& tally, Lanes changed,
                                  LaneScores<Lanes>& scores, Scores& out) const {
        const int price = kernel_.price(step);
        const int dealt = kernel_.mover().tiles_dealt(step);
        const auto merges = bytes_of(tally.merges);
        const auto rarity = bytes_of(tally.rarity);
        const auto legal = bytes_of(changed);
        for (std::size_t i = 0; i < width; ++i) {
            const auto room = static_cast<std::int16_t>(room_[i] + merges[i] - dealt);
            const auto score = static_cast<std::int16_t>(
                scores[i] + CubeWeights::merge * merges[i] + weights_.rarity * rarity[i] - price -
                crowding_cost(weights_, room));
            scores[i] = legal[i] != 0 ? score : no_score;
        }
        std::ranges::copy(scores, &out[first_]);
    }

    const CubeKernel& kernel_;
    CubeWeights weights_;
    const Batch& batch_;
    std::size_t first_;
    std::array<LaneScores<Lanes>, all_faces.size()> face_scores_{};
    LaneScores<Lanes> whole_{};
    LaneScores<Lanes> room_{};
};

template <class Lanes, std::size_t Size>
CUBE2048_LANEWISE void score_batch(const CubeKernel& kernel, const Batch& batch, bool expanding,
                                   Scores* out) {
    for (std::size_t first = 0; first < batch_size; first += sizeof(Lanes)) {
        const Pass<Lanes, Size> pass(kernel, batch, first);
        if (!expanding) {
            pass.evaluate(*out);
            continue;
        }
        for (const Step& step : kernel.mover().slides()) {
            pass.slide(step, out[step.index]);
        }
        for (const Step& step : kernel.mover().twists()) {
            pass.twist(step, out[step.index]);
        }
    }
}

template <std::size_t Size>
void score_portably(const CubeKernel& kernel, const Batch& batch, bool expanding, Scores* out) {
    score_batch<PortableLanes, Size>(kernel, batch, expanding, out);
}

#ifdef CUBE2048_HAS_AVX2
[[gnu::target("avx2")]] void score_standard_cube_with_avx2(const CubeKernel& kernel,
                                                           const Batch& batch, bool expanding,
                                                           Scores* out) {
    using WideLanes [[gnu::vector_size(32)]] = OneLane;
    score_batch<WideLanes, 3>(kernel, batch, expanding, out);
}
#endif

/// Cuts `from` in half and interleaves the halves, like a perfect shuffle of cards.
void riffle(const Rank* __restrict from, Rank* __restrict to, std::size_t half) {
    for (std::size_t i = 0; i < half; ++i) {
        to[2 * i] = from[i];
        to[2 * i + 1] = from[half + i];
    }
}

CubeKernel::Belt belt_of(Shape shape, const Step& twist) {
    CubeKernel::Belt belt;
    auto* twisted = belt.data();
    for (const Face face : all_faces) {
        if (frame_of(face).normal.along(twist.move.axis()) != 0) {
            continue;
        }
        twisted->face = face;
        for (int i = 0; i < shape.face_cells(); ++i) {
            const Cell cell(shape.cell({face, 0, 0}).index + i);
            const auto carry = std::ranges::find(twist.carries, cell, &Carry::to);
            twisted->sources[i] = carry == twist.carries.end() ? cell : carry->from;
        }
        ++twisted;
    }
    return belt;
}

}  // namespace

void Batch::put(std::span<const Board* const> boards, Shape shape) {
    const auto count = static_cast<std::size_t>(shape.cell_count());
    // Each board is copied whole, which is quicker, and the next overwrites its empty tail.
    alignas(32) decltype(cells) spare;
    for (std::size_t lane = 0; lane < batch_size; ++lane) {
        if (lane < boards.size()) {
            std::memcpy(&spare[lane * count], boards[lane], sizeof(Board));
        } else {
            std::memset(&spare[lane * count], 0, sizeof(Board));
        }
    }
    // Five riffles transpose 32 rows, and compilers turn each into byte shuffles.
    const std::size_t half = count * batch_size / 2;
    riffle(spare.data(), cells.data(), half);
    for (int pair = 0; pair < 2; ++pair) {
        riffle(cells.data(), spare.data(), half);
        riffle(spare.data(), cells.data(), half);
    }
}

Instructions best_instructions() {
#ifdef CUBE2048_HAS_AVX2
    if (__builtin_cpu_supports("avx2")) {
        return Instructions::Avx2;
    }
#endif
    return Instructions::Portable;
}

CubeKernel::CubeKernel(const Mover& mover, const CubeWeights& weights,
                       [[maybe_unused]] Instructions instructions)
    : mover_(mover), weights_(weights), belts_(mover.steps().size()) {
    for (const Step& twist : mover.twists()) {
        belts_[twist.index] = belt_of(mover.shape(), twist);
    }
    constexpr std::array by_size{score_portably<2>, score_portably<3>, score_portably<4>,
                                 score_portably<5>};
    routine_ = by_size[mover.shape().size - Shape::min_cube];
#ifdef CUBE2048_HAS_AVX2
    if (instructions == Instructions::Avx2 && mover.shape() == Shape::cube(3)) {
        routine_ = score_standard_cube_with_avx2;
    }
#endif
}

int CubeKernel::price(const Step& step) const {
    // A move that deals nothing is no bargain either, or the coach would twist for ever.
    return CubeWeights::merge + weights_.extra_tile * std::abs(mover_.tiles_dealt(step) - 1);
}

int CubeKernel::reward(const Step& step, const Effect& effect, int room) const {
    return CubeWeights::merge * effect.merges + weights_.rarity * effect.rarity - price(step) -
           crowding_cost(weights_, static_cast<std::int16_t>(room));
}

Scores CubeKernel::evaluate(const Batch& batch) const {
    Scores scores;
    routine_(*this, batch, false, &scores);
    return scores;
}

void CubeKernel::expand(const Batch& batch, Scores* by_step) const {
    routine_(*this, batch, true, by_step);
}

}  // namespace cube2048::coach
