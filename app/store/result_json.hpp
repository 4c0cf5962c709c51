#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "app/progress/result.hpp"

namespace cube2048::store {

inline constexpr std::size_t max_result_bytes = std::size_t{64} << 10;

/// One line, with its line break.
std::string to_json(const progress::GameResult& result);

struct ParsedResult {
    /// Nothing if the text is damaged, or from a newer version.
    std::optional<progress::GameResult> result;
    bool is_newer = false;
};

ParsedResult parse_result(std::string_view text);

}  // namespace cube2048::store
