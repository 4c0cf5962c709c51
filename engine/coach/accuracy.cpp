#include <algorithm>
#include <cmath>

#include "engine/coach/study.hpp"

namespace cube2048::coach {

double accuracy_of(const Study& study) {
    constexpr double worst_counted = 3;
    constexpr double halving_loss = 0.35;
    double total = 0;
    std::uint32_t counted = 0;
    for (std::size_t ply = 0; ply < study.moves.size(); ++ply) {
        total += std::min<double>(study.moves[ply].loss, worst_counted);
        counted += study.notes[ply].counts ? 1 : 0;
    }
    return counted == 0 ? 100 : 100 * std::exp2(-total / counted / halving_loss);
}

}  // namespace cube2048::coach
