#pragma once

#include <memory>
#include <string_view>

#include "app/language/glyph.hpp"

struct stbtt_fontinfo;  // NOLINT(readability-identifier-naming): the name is stb's

namespace cube2048::lang {

/// A TrueType or OpenType font, read in place: its bytes must outlive it.
class Typeface {
public:
    /// `index` picks one font of a collection. A file that is no such font has no characters.
    explicit Typeface(std::string_view file, int index = 0);

    std::optional<Glyph> draw(const GlyphRequest& request) const;
    /// The size at which a line is one pixel high, from its ascenders to its descenders.
    float em_per_line() const;

private:
    std::shared_ptr<const stbtt_fontinfo> font_;
};

}  // namespace cube2048::lang
