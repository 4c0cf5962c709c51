#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "cube2048/record.hpp"

namespace cube2048::store {

/// Something that the player should be told.
struct Notice {
    enum class Kind : std::uint8_t { Info, Warning };

    Kind kind = Kind::Warning;
    /// An English sentence, and a key of the translation catalogues.
    const char* text = "";
    /// Not for translation: a file's name, a setting's key, or the system's own message.
    std::string detail;
    /// What was wrong with a record, if that is the trouble.
    std::optional<RecordError> error;
};

}  // namespace cube2048::store
