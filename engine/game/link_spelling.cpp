#include "engine/game/link_spelling.hpp"

#include <cstdint>

#include "cube2048/msgid.hpp"
#include "engine/game/text.hpp"

namespace cube2048::link_spelling {
namespace {

constexpr std::string_view hex_digits = "0123456789abcdef";

/// Four slides, six turns, then six twists for each of five layers.
constexpr std::string_view move_letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMN";
constexpr int slide_letters = 4;
constexpr int letters_per_ring = 6;

}  // namespace

std::string percent_encoded(std::string_view text) {
    std::string encoded;
    for (const char c : text) {
        const char small = text::lower(c);
        if (text::is_digit(c) || (small >= 'a' && small <= 'z') || c == '-' || c == '.') {
            encoded += c;
        } else if (c == ' ') {
            encoded += '+';
        } else {
            const auto byte = static_cast<std::uint8_t>(c);
            encoded += {'%', hex_digits[byte >> 4], hex_digits[byte & 15]};
        }
    }
    return encoded;
}

std::optional<std::string> percent_decoded(std::string_view text, bool plus_is_space) {
    const auto digit = [&](std::size_t at) {
        return at < text.size() ? hex_digits.find(text::lower(text[at])) : std::string_view::npos;
    };
    std::string decoded;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] != '%') {
            decoded += plus_is_space && text[at] == '+' ? ' ' : text[at];
            continue;
        }
        const std::size_t high = digit(++at);
        const std::size_t low = digit(++at);
        if (high == std::string_view::npos || low == std::string_view::npos) {
            return std::nullopt;
        }
        decoded += static_cast<char>(high << 4 | low);
    }
    return decoded;
}

char letter_of(Move move) {
    if (move.is_slide()) {
        return move_letters[static_cast<int>(move.direction())];
    }
    const int ring = move.is_turn() ? 0 : 1 + move.layer();
    return move_letters[slide_letters + letters_per_ring * ring +
                        2 * static_cast<int>(move.axis()) + static_cast<int>(move.spin())];
}

std::optional<Move> move_of(char letter) {
    const std::size_t found = move_letters.find(letter);
    if (found == std::string_view::npos) {
        return std::nullopt;
    }
    if (found < slide_letters) {
        return Move::slide(all_directions[found]);
    }
    const int index = static_cast<int>(found) - slide_letters;
    const int ring = index / letters_per_ring;
    const Axis axis = all_axes[index % letters_per_ring / 2];
    const Spin spin = all_spins[index % 2];
    return ring == 0 ? Move::turn(axis, spin) : Move::twist(axis, ring - 1, spin);
}

std::string check_of(std::string_view decoded) {
    // FNV-1a. It tells a link that was cut or mistyped, and is no defence against forgery.
    std::uint32_t hash = 0x811c9dc5;
    for (const char c : decoded) {
        hash = (hash ^ static_cast<std::uint8_t>(c)) * 0x01000193;
    }
    hash ^= hash >> 16;
    return {hex_digits[hash >> 12 & 15], hex_digits[hash >> 8 & 15], hex_digits[hash >> 4 & 15],
            hex_digits[hash & 15]};
}

RecordError too_long() {
    return {0, "", msgid("a link may hold only 512 KiB and 100,000 moves; send a file instead")};
}

RecordError not_won() { return {0, "", msgid("a challenge needs a game that was won")}; }

}  // namespace cube2048::link_spelling
