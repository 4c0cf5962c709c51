#include "cube2048/text_decoder.hpp"

#include <utf8.h>

#include <algorithm>
#include <bit>
#include <iterator>
#include <utility>

namespace cube2048 {
namespace {

constexpr char32_t replacement = 0xfffd;
constexpr char32_t byte_order_mark = 0xfeff;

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
    return control ? replacement : c;
}

/// A byte that starts no UTF-8 character may be Windows-1252's prime or no-break space.
constexpr char32_t stray_byte(std::uint8_t byte) {
    return byte == 0x91 || byte == 0x92 || byte == 0xb4 ? '\'' : byte == 0xa0 ? ' ' : replacement;
}

/// How many bytes a UTF-8 character with this first byte has, or 1 if none starts so.
constexpr std::size_t announced_length(std::uint8_t lead) {
    return lead >= 0xc2 && lead <= 0xf4 ? std::countl_one(lead) : 1;
}

constexpr bool starts_pair(char16_t unit) { return unit >= 0xd800 && unit < 0xdc00; }
constexpr bool ends_pair(char16_t unit) { return unit >= 0xdc00 && unit < 0xe000; }

/// utfcpp refuses the whole text for half a surrogate pair.
void replace_half_pairs(std::u16string& units) {
    for (std::size_t i = 0; i < units.size(); ++i) {
        if (starts_pair(units[i]) && i + 1 < units.size() && ends_pair(units[i + 1])) {
            ++i;
        } else if (starts_pair(units[i]) || ends_pair(units[i])) {
            units[i] = static_cast<char16_t>(replacement);
        }
    }
}

/// With no early exit, this check vectorises.
bool is_plain_ascii(std::string_view bytes) {
    std::uint8_t unusual = 0;
    for (const char c : bytes) {
        unusual |= (static_cast<std::uint8_t>(c - ' ') > '~' - ' ' ? 1 : 0) & (c != '\n' ? 1 : 0);
    }
    return unusual == 0;
}

}  // namespace

std::string_view TextDecoder::decode(std::string_view bytes) {
    // Nearly every piece is plain already.
    if (encoding_ == Encoding::Utf8 && unread_.empty() && !after_return_ && is_plain_ascii(bytes)) {
        return bytes;
    }
    plain_.clear();
    unread_ += bytes;
    if (encoding_ == Encoding::Unknown) {
        detect_encoding();
    }
    if (encoding_ != Encoding::Unknown) {
        unread_.erase(0, encoding_ == Encoding::Utf8 ? take_utf8(unread_) : take_utf16(unread_));
    }
    return plain_;
}

std::string_view TextDecoder::finish() {
    plain_.clear();
    if (!unread_.empty()) {
        unread_.clear();
        emit(replacement);
    }
    return plain_;
}

void TextDecoder::detect_encoding() {
    if (unread_.starts_with("\xff\xfe")) {
        encoding_ = Encoding::Utf16Little;
    } else if (unread_.starts_with("\xfe\xff")) {
        encoding_ = Encoding::Utf16Big;
    } else if (!unread_.empty() && unread_ != "\xff" && unread_ != "\xfe") {
        encoding_ = Encoding::Utf8;
    }
}

std::size_t TextDecoder::take_utf8(std::string_view bytes) {
    const auto is_continuation = [](char byte) { return (byte & 0xc0) == 0x80; };
    for (auto next = bytes.begin();;) {
        for (const auto invalid = utf8::find_invalid(next, bytes.end()); next != invalid;) {
            emit(utf8::unchecked::next(next));
        }
        if (next == bytes.end()) {
            return bytes.size();
        }
        // A broken character counts once, however much of it is there.
        const auto lead = static_cast<std::uint8_t>(*next);
        const auto offset = static_cast<std::size_t>(next - bytes.begin());
        const std::string_view tail = bytes.substr(offset + 1, announced_length(lead) - 1);
        const auto tail_end = std::ranges::find_if_not(tail, is_continuation);
        if (tail_end == tail.end() && 1 + tail.size() < announced_length(lead)) {
            return offset;
        }
        emit(stray_byte(lead));
        next += 1 + (tail_end - tail.begin());
    }
}

std::size_t TextDecoder::take_utf16(std::string_view bytes) {
    const std::size_t high = encoding_ == Encoding::Utf16Little ? 1 : 0;
    std::u16string units;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        units += static_cast<char16_t>(static_cast<std::uint8_t>(bytes[at + high]) << 8 |
                                       static_cast<std::uint8_t>(bytes[at + 1 - high]));
    }
    if (!units.empty() && starts_pair(units.back())) {
        units.pop_back();
    }
    replace_half_pairs(units);
    std::string narrow;
    utf8::utf16to8(units.begin(), units.end(), std::back_inserter(narrow));
    take_utf8(narrow);
    return 2 * units.size();
}

void TextDecoder::emit(char32_t character) {
    if (character == byte_order_mark) {
        return;
    }
    if (!std::exchange(after_return_, character == '\r') || character != '\n') {
        utf8::unchecked::append(plain_form(character), std::back_inserter(plain_));
    }
}

}  // namespace cube2048
