#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace cube2048 {

/// Turns text as people save it into one plain form: valid UTF-8 with `\n` for every line end,
/// a space for every blank, `'` for every prime, and no control character but NUL.
class TextDecoder {
public:
    /// The plain form of the next bytes. It stays valid until the next call.
    std::string_view decode(std::string_view bytes);
    /// What an unfinished character at the end of the input comes to.
    std::string_view finish();

private:
    enum class Encoding : std::uint8_t { Unknown, Utf8, Utf16Little, Utf16Big };

    void sniff(std::uint8_t byte);
    void take_utf8(std::uint8_t byte);
    void take_utf16(std::uint8_t byte);
    void abandon_character();
    void emit(char32_t character);

    Encoding encoding_ = Encoding::Unknown;
    std::string plain_;
    /// The character being gathered, and how many bytes it lacks.
    char32_t partial_ = 0;
    int missing_ = 0;
    char32_t least_ = 0;
    char32_t high_surrogate_ = 0;
    bool after_return_ = false;
};

}  // namespace cube2048
