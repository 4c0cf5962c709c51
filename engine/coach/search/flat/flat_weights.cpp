#include "engine/coach/search/flat/flat_weights.hpp"

#include <mutex>

#include "engine/coach/search/flat/ntuple_file.hpp"

namespace cube2048 {
namespace {

using coach::ntuple::Network;

struct LoadedWeights {
    FlatWeights state = FlatWeights::Missing;
    std::shared_ptr<const Network> network;
};

LoadedWeights unpack_weights(std::span<const std::byte> file) {
    auto weights = coach::ntuple::decode(file);
    if (!weights) {
        return {file.empty() ? FlatWeights::Missing : FlatWeights::Damaged};
    }
    return {FlatWeights::Ready, std::make_shared<const Network>(std::move(*weights))};
}

/// The weights are large and slow to unpack, so all the coaches of a process share them.
class SharedWeights {
public:
    static SharedWeights& instance() {
        static SharedWeights shared;
        return shared;
    }

    LoadedWeights get() {
        const std::scoped_lock lock(mutex_);
        if (!loaded_) {
            loaded_ = unpack_weights(coach::linked_flat_weights());
        }
        return *loaded_;
    }

    void set(const LoadedWeights& weights) {
        const std::scoped_lock lock(mutex_);
        loaded_ = weights;
    }

private:
    std::mutex mutex_;
    std::optional<LoadedWeights> loaded_;
};

}  // namespace

std::shared_ptr<const Network> coach::flat_network() {
    return SharedWeights::instance().get().network;
}

bool wants_flat_weights(const Rules& rules) {
    // The network knows Classic's merges, and plays only to go on for as long as it can.
    return rules.shape == Shape::flat(4) && rules.tiles == Tiles::Twos &&
           rules.merge == MergeRule::Pairs && rules.merge_order == MergeOrder::Leading &&
           rules.spawn != Spawn::None && !rules.move_limit && rules.scramble == 0;
}

FlatWeights load_flat_weights() { return SharedWeights::instance().get().state; }

FlatWeights supply_flat_weights(std::span<const std::byte> file) {
    const LoadedWeights weights = unpack_weights(file);
    SharedWeights::instance().set(weights);
    return weights.state;
}

}  // namespace cube2048
