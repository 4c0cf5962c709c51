#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/coach/moves/mover.hpp"
#include "engine/coach/search/cube/cube_weights.hpp"

namespace cube2048::coach {

inline constexpr int batch_size = 32;

/// One number for each cube of a batch.
using Scores = std::array<std::int16_t, batch_size>;

/// The score of a slide that changes nothing.
inline constexpr std::int16_t no_score = INT16_MIN;

/// Cubes side by side, cell by cell. A twist is then a mere choice of rows, and each vector
/// instruction of a slide or an evaluation serves every cube.
struct Batch {
    /// Each cell's row holds its tile in every cube.
    alignas(32) std::array<Rank, std::size_t{max_cells} * batch_size> cells;
    /// The empty cells that each cube would have, had the new tiles of its line been dealt.
    Scores room{};
    /// What each cube's line has earned so far.
    Scores earned{};

    /// Fills the first lanes with these boards, and empties the rest.
    void put(std::span<const Board* const> boards, Shape shape);
};

enum class Instructions : std::uint8_t { Portable, Avx2 };

/// The fastest set that this processor has.
Instructions best_instructions();

/// The evaluation of the cube search, a batch at a time.
class CubeKernel {
public:
    CubeKernel(const Mover& mover, const CubeWeights& weights, Instructions instructions);

    const Mover& mover() const { return mover_; }
    const CubeWeights& weights() const { return weights_; }

    /// What a step earns, given the room that it leaves.
    int reward(const Step& step, const Effect& effect, int room) const;
    /// What a value one move from now is worth today.
    int discount(int value) const { return value * 256 / (256 + weights_.impatience); }
    /// For each cube: what it has earned, plus the scores of its faces.
    Scores evaluate(const Batch& batch) const;
    /// The same for the cube after each step in turn, with that step's reward.
    void expand(const Batch& batch, Scores* by_step) const;

    /// A face as a twist leaves it: where each of its tiles was before.
    struct TwistedFace {
        Face face = Face::Front;
        std::array<Cell, Shape::max_cube * Shape::max_cube> sources{};
    };
    /// The four faces that a twist runs across. A face that only rotates keeps its score.
    using Belt = std::array<TwistedFace, 4>;

    const Belt& belt(const Step& twist) const { return belts_[twist.index]; }
    /// The fixed part of a step's reward.
    int price(const Step& step) const;

private:
    /// With `expanding`, fills one row a step; otherwise one row in all.
    using Routine = void (*)(const CubeKernel&, const Batch&, bool expanding, Scores*);

    const Mover& mover_;
    CubeWeights weights_;
    std::vector<Belt> belts_;
    Routine routine_;
};

}  // namespace cube2048::coach
