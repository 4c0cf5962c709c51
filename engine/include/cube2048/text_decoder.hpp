#pragma once

#include <cstddef>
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

    void detect_encoding();
    /// Each returns how many bytes it took. It leaves only a character that is not yet whole.
    std::size_t take_utf8(std::string_view bytes);
    std::size_t take_utf16(std::string_view bytes);
    void emit(char32_t character);

    Encoding encoding_ = Encoding::Unknown;
    std::string unread_;
    std::string plain_;
    bool after_return_ = false;
};

}  // namespace cube2048
