#pragma once

namespace cube2048 {

/// Marks English text for the translation catalogues. Whoever shows it looks it up.
constexpr const char* msgid(const char* english) { return english; }

}  // namespace cube2048
