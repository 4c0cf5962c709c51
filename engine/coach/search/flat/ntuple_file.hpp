#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "engine/coach/search/flat/ntuple.hpp"

namespace cube2048::coach::ntuple {

/// The contents of a weights file. docs/flat-coach.md gives the format.
std::vector<std::byte> encode(std::span<const Weight> weights);

/// Nothing unless the file is whole, and holds exactly `count` weights.
std::optional<std::vector<Weight>> decode(std::span<const std::byte> file,
                                          std::size_t count = weight_count);

}  // namespace cube2048::coach::ntuple
