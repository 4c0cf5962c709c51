#include "app/store/random.hpp"

#include <fmt/core.h>

#include <random>

namespace cube2048::store {

std::uint64_t random_seed() {
    std::random_device source;
    return std::uniform_int_distribution<std::uint64_t>()(source);
}

std::string random_id() { return fmt::format("{:016x}", random_seed()); }

bool is_safe_id(const std::string& id) {
    return id.size() == 16 && id.find_first_not_of("0123456789abcdef") == std::string::npos;
}

}  // namespace cube2048::store
