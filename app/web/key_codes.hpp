#pragma once

#include <optional>
#include <string_view>

#include "app/play/input/key.hpp"

namespace cube2048::web {

/// From a `KeyboardEvent.code`, which names a key by its place on a US keyboard.
std::optional<Key> key_of_code(std::string_view code);

}  // namespace cube2048::web
