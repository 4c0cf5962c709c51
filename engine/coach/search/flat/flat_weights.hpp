#pragma once

#include <memory>

#include "cube2048/flat_weights.hpp"
#include "engine/coach/search/flat/ntuple.hpp"

namespace cube2048::coach {

/// The process's network, loaded on the first call. Null if it is missing or damaged.
std::shared_ptr<const ntuple::Network> flat_network();

/// The weights file as it was linked into the library. Empty in a build that cannot do that.
std::span<const std::byte> linked_flat_weights();

}  // namespace cube2048::coach
