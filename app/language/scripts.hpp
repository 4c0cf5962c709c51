#pragma once

/// What layout and sentences need to know of a character.
namespace cube2048::lang {

/// Of Chinese and Japanese, which have no spaces and their own punctuation.
constexpr bool is_unspaced(char32_t character) {
    return (character >= 0x2e80 && character <= 0x9fff) ||
           (character >= 0xf900 && character <= 0xfaff) ||
           (character >= 0xff00 && character <= 0xff9f) ||
           (character >= 0x20000 && character <= 0x3ffff);
}

/// A full-width mark that ends a sentence, and has the room after it built in.
constexpr bool is_wide_stop(char32_t character) {
    return character == U'。' || character == U'！' || character == U'？';
}

/// Joiners, marks of direction and variation selectors, which have no shape.
constexpr bool is_invisible(char32_t character) {
    return (character >= 0x200b && character <= 0x200f) ||
           (character >= 0x202a && character <= 0x202e) ||
           (character >= 0x2060 && character <= 0x206f) ||
           (character >= 0xfe00 && character <= 0xfe0f) || character == 0xfeff ||
           character >= 0xe0000;
}

/// For the alphabets of the catalogues: Latin-1, œ and Russian. Any other character is unchanged.
constexpr char32_t capital_of(char32_t character) {
    const bool in_step = (character >= U'a' && character <= U'z') ||
                         (character >= U'à' && character <= U'þ' && character != U'÷') ||
                         (character >= U'а' && character <= U'я');
    return in_step             ? character - 0x20
           : character == U'ё' ? U'Ё'
           : character == U'œ' ? U'Œ'
                               : character;
}

}  // namespace cube2048::lang
