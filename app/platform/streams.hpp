#pragma once

#include <cstdio>
#include <string>

namespace cube2048::platform {

/// Writes UTF-8 to a standard stream as it is, and flushes. On failure `errno` has the cause.
/// Everything outside this folder prints through terminal.hpp.
bool write_stream(std::FILE* stream, const std::string& text);

}  // namespace cube2048::platform
