#include "render/renderer.hpp"

#include <algorithm>

namespace cube2048 {
namespace {

constexpr std::size_t coats_under_tiers = 2;

std::size_t coat_count(const Scene& scene) { return coats_under_tiers + 2 * scene.tiers.size(); }

bool is_relief(std::size_t coat) { return coat >= coats_under_tiers && coat % 2 == 1; }

/// Of any coat but the backdrop.
const std::vector<Plate>& plates_of(const Scene& scene, std::size_t coat) {
    if (coat < coats_under_tiers) {
        return scene.shadows;
    }
    const Tier& tier = scene.tiers[(coat - coats_under_tiers) / 2];
    return is_relief(coat) ? tier.relief : tier.ground;
}

/// Counted from the backdrop up to the first that differs.
std::size_t coats_in_common(const Scene& one, const Scene& other) {
    if (one.size != other.size || one.backdrop != other.backdrop) {
        return 0;
    }
    const std::size_t most = std::min(coat_count(one), coat_count(other));
    std::size_t coat = 1;
    while (coat < most && plates_of(one, coat) == plates_of(other, coat)) {
        ++coat;
    }
    return coat;
}

}  // namespace

int Renderer::draw(const Scene& scene) {
    const glm::ivec2 size = scene.size;
    glViewport(0, 0, size.x, size.y);
    std::size_t unchanged = 0;
    if (keeps_coats_) {
        unchanged = coats_in_common(scene, last_);
        last_ = scene;
    }
    if (kept_ > unchanged) {
        kept_ = 0;
    } else if (kept_ > 0) {
        snapshot_.put_back();
    }
    int calls = 0;
    for (std::size_t coat = kept_; coat < coat_count(scene); ++coat) {
        calls += draw_coat(scene, coat);
        if (coat + 1 == unchanged) {
            snapshot_.take(size);
        }
    }
    kept_ = unchanged;
    return calls;
}

int Renderer::draw_coat(const Scene& scene, std::size_t coat) {
    if (coat == 0) {
        backdrop_.draw(scene.backdrop, scene.size);
        return 1;
    }
    const std::vector<Plate>& plates = plates_of(scene, coat);
    if (plates.empty()) {
        return 0;
    }
    plates_.draw(plates, is_relief(coat) ? PlatePass::Finish::Relief : PlatePass::Finish::Ground,
                 scene.size);
    return 1;
}

}  // namespace cube2048
