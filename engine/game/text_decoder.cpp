#include "engine/game/text_decoder.hpp"

#include <utility>

namespace cube2048 {
namespace {

constexpr char32_t replacement = 0xfffd;
constexpr char32_t byte_order_mark = 0xfeff;

constexpr bool is_surrogate(char32_t c) { return c >= 0xd800 && c <= 0xdfff; }

constexpr char32_t plain_form(char32_t c) {
    switch (c) {
        case '\0': return c;
        case '\r':
        case '\n': return '\n';
        case '\t':
        case 0xa0:                // no-break space
        case 0x2007:              // figure space
        case 0x202f: return ' ';  // narrow no-break space
        case 0x2019:              // right single quotation mark
        case 0x2032: return '\'';
        default: break;
    }
    const bool control = c < 0x20 || (c >= 0x7f && c < 0xa0);
    return control || is_surrogate(c) || c > 0x10ffff ? replacement : c;
}

/// A byte that starts no UTF-8 character may be Windows-1252's prime or no-break space.
constexpr char32_t stray_byte(std::uint8_t byte) {
    return byte == 0x91 || byte == 0x92 || byte == 0xb4 ? '\'' : byte == 0xa0 ? ' ' : replacement;
}

void append_utf8(std::string& text, char32_t c) {
    const int trailing = c < 0x80 ? 0 : c < 0x800 ? 1 : c < 0x10000 ? 2 : 3;
    const char32_t lead = trailing == 0 ? 0 : 0xff80U >> trailing;
    text += static_cast<char>(lead | c >> (6 * trailing));
    for (int i = trailing - 1; i >= 0; --i) {
        text += static_cast<char>(0x80 | (c >> (6 * i) & 0x3f));
    }
}

}  // namespace

std::string_view TextDecoder::decode(std::string_view bytes) {
    if (encoding_ == Encoding::Utf8 && missing_ == 0 && !after_return_) {
        // Nearly every piece is plain already. With no early exit, this check vectorises.
        std::uint8_t unusual = 0;
        for (const char c : bytes) {
            unusual |=
                (static_cast<std::uint8_t>(c - ' ') > '~' - ' ' ? 1 : 0) & (c != '\n' ? 1 : 0);
        }
        if (unusual == 0) {
            return bytes;
        }
    }
    plain_.clear();
    for (const char c : bytes) {
        const auto byte = static_cast<std::uint8_t>(c);
        switch (encoding_) {
            case Encoding::Unknown: sniff(byte); break;
            case Encoding::Utf8: take_utf8(byte); break;
            default: take_utf16(byte);
        }
    }
    return plain_;
}

std::string_view TextDecoder::finish() {
    plain_.clear();
    abandon_character();
    return plain_;
}

void TextDecoder::sniff(std::uint8_t byte) {
    if (missing_ == 0 && byte >= 0xfe) {
        partial_ = byte;
        missing_ = 1;
    } else if (missing_ == 1 && byte >= 0xfe && byte != partial_) {
        encoding_ = byte == 0xfe ? Encoding::Utf16Little : Encoding::Utf16Big;
        missing_ = 0;
    } else {
        encoding_ = Encoding::Utf8;
        abandon_character();
        take_utf8(byte);
    }
}

void TextDecoder::take_utf8(std::uint8_t byte) {
    if (missing_ > 0 && (byte & 0xc0) == 0x80) {
        partial_ = partial_ << 6 | (byte & 0x3fU);
        if (--missing_ == 0) {
            emit(partial_ < least_ ? replacement : partial_);
        }
        return;
    }
    abandon_character();
    if (byte < 0x80) {
        emit(byte);
    } else if (byte < 0xc2 || byte > 0xf4) {
        emit(stray_byte(byte));
    } else {
        missing_ = byte < 0xe0 ? 1 : byte < 0xf0 ? 2 : 3;
        least_ = byte < 0xe0 ? 0x80 : byte < 0xf0 ? 0x800 : 0x10000;
        partial_ = byte & (0x3fU >> missing_);
    }
}

void TextDecoder::take_utf16(std::uint8_t byte) {
    if (missing_ == 0) {
        partial_ = byte;
        missing_ = 1;
        return;
    }
    missing_ = 0;
    const char32_t code =
        encoding_ == Encoding::Utf16Little ? char32_t{byte} << 8 | partial_ : partial_ << 8 | byte;
    if (high_surrogate_ != 0 && is_surrogate(code) && code >= 0xdc00) {
        emit(0x10000 + ((std::exchange(high_surrogate_, 0) - 0xd800) << 10) + (code - 0xdc00));
        return;
    }
    abandon_character();
    if (is_surrogate(code) && code < 0xdc00) {
        high_surrogate_ = code;
    } else {
        emit(code);
    }
}

void TextDecoder::abandon_character() {
    if (missing_ > 0 || high_surrogate_ != 0) {
        missing_ = 0;
        high_surrogate_ = 0;
        emit(replacement);
    }
}

void TextDecoder::emit(char32_t character) {
    if (character == byte_order_mark) {
        return;
    }
    if (!std::exchange(after_return_, character == '\r') || character != '\n') {
        append_utf8(plain_, plain_form(character));
    }
}

}  // namespace cube2048
