#pragma once

#include <cstdint>
#include <string>

namespace cube2048::store {

/// A seed for a new game, from the system's source of randomness.
std::uint64_t random_seed();

/// Sixteen hexadecimal digits.
std::string random_id();

/// Whether `id` has that form, which makes it safe as a file name.
bool is_safe_id(const std::string& id);

}  // namespace cube2048::store
