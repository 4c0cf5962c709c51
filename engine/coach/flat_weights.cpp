#include "engine/coach/flat_weights.hpp"

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <mutex>

#include "engine/coach/ntuple_file.hpp"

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
        return {FlatWeights::Damaged};
    }
    return {FlatWeights::Ready, std::make_shared<const Network>(std::move(*weights))};
}

LoadedWeights read_weights(const char* path) {
    // No weight takes more than three bytes.
    constexpr std::uintmax_t longest = 4 * coach::ntuple::weight_count;
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    if (error) {
        return {FlatWeights::Missing};
    }
    if (size > longest) {
        return {FlatWeights::Damaged};
    }
    std::vector<std::byte> bytes(size);
    std::ifstream file(path, std::ios::binary);
    file.read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes));
    return file ? unpack_weights(bytes) : LoadedWeights{FlatWeights::Missing};
}

LoadedWeights find_weights() {
    if (const char* path = std::getenv("CUBE2048_FLAT_WEIGHTS"); path != nullptr && *path != 0) {
        return read_weights(path);
    }
    const std::span<const std::byte> linked = coach::linked_flat_weights();
    return linked.empty() ? LoadedWeights{FlatWeights::Missing} : unpack_weights(linked);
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
            loaded_ = find_weights();
        }
        return *loaded_;
    }

    void offer(const LoadedWeights& offered) {
        const std::scoped_lock lock(mutex_);
        if (offered.network) {
            loaded_ = offered;
        }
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
    const LoadedWeights offered = unpack_weights(file);
    SharedWeights::instance().offer(offered);
    return offered.state;
}

}  // namespace cube2048
