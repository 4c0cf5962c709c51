#include "render/renderer.hpp"

#include <algorithm>

namespace cube2048 {
namespace {

constexpr std::size_t batches_under_tiers = 2;

std::size_t batch_count(const Scene& scene) { return batches_under_tiers + 2 * scene.tiers.size(); }

bool is_relief(std::size_t batch) { return batch >= batches_under_tiers && batch % 2 == 1; }

/// Of any batch but the backdrop.
const std::vector<Plate>& plates_of(const Scene& scene, std::size_t batch) {
    if (batch < batches_under_tiers) {
        return scene.shadows;
    }
    const Tier& tier = scene.tiers[(batch - batches_under_tiers) / 2];
    return is_relief(batch) ? tier.relief : tier.ground;
}

/// Counted from the backdrop up to the first that differs.
std::size_t batches_in_common(const Scene& one, const Scene& other) {
    if (one.size != other.size || one.backdrop != other.backdrop) {
        return 0;
    }
    const std::size_t most = std::min(batch_count(one), batch_count(other));
    std::size_t batch = 1;
    while (batch < most && plates_of(one, batch) == plates_of(other, batch)) {
        ++batch;
    }
    return batch;
}

}  // namespace

int Renderer::draw(const Scene& scene) {
    const glm::ivec2 size = scene.size;
    glViewport(0, 0, size.x, size.y);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    std::size_t unchanged = 0;
    if (keeps_batches_) {
        unchanged = batches_in_common(scene, last_);
        last_ = scene;
    }
    if (kept_ > unchanged) {
        kept_ = 0;
    } else if (kept_ > 0) {
        snapshot_.put_back();
    }
    int calls = 0;
    for (std::size_t batch = kept_; batch < batch_count(scene); ++batch) {
        if (batch == std::max<std::size_t>(kept_, 1)) {
            plates_.begin(scene.size);
        }
        calls += draw_batch(scene, batch);
        if (batch + 1 == unchanged) {
            snapshot_.take(size);
        }
    }
    kept_ = unchanged;
    return calls;
}

int Renderer::draw_batch(const Scene& scene, std::size_t batch) {
    if (batch == 0) {
        backdrop_.draw(scene.backdrop, scene.size);
        return 1;
    }
    const std::vector<Plate>& plates = plates_of(scene, batch);
    if (plates.empty()) {
        return 0;
    }
    plates_.draw(plates, is_relief(batch) ? PlatePass::Finish::Relief : PlatePass::Finish::Ground);
    return 1;
}

}  // namespace cube2048
