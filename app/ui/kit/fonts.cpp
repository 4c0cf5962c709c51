#include "app/ui/kit/fonts.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "app/language/scripts.hpp"
#include "app/language/typeface.hpp"
#include "app/language/utf8.hpp"
#include "render/assets.hpp"

namespace cube2048 {
namespace {

constexpr std::array<float, 5> type_sizes{18, 20, 15, 30, 54};
/// The shelf has room for this many Chinese characters of body text.
constexpr float shelf_glyphs = 1000;

/// Latin-1 and typographic punctuation, as pairs of first and last.
constexpr std::array<ImWchar, 7> baked_ranges{
    0x20, 0xff, 0x2013, 0x2026, lang::replacement, lang::replacement, 0};

constexpr std::array<ImWchar, 13> logo_ranges{' ', ' ', '0', '9', 'C', 'C', 'b',
                                              'b', 'e', 'e', 'u', 'u', 0};
/// ImGui's characters have 16 bits, so a larger one goes by an alias from the private use area.
constexpr char32_t first_alias = 0xe000;
constexpr char32_t last_alias = 0xf8ff;

bool needs_alias(char32_t character) {
    return character >= 0xfffe || (character >= first_alias && character <= last_alias);
}

bool is_baked(char32_t character) {
    return character <= baked_ranges[1] || character == lang::replacement ||
           (character >= baked_ranges[2] && character <= baked_ranges[3]);
}

bool is_bold(Type type) { return type != Type::Body && type != Type::Caption; }

int oversampling_at(float scale) { return scale < 1.5F ? 2 : 1; }

/// The game's own fonts of one weight, in the order in which they are tried.
std::array<lang::Typeface, 4> own_typefaces(const lang::LanguageFiles& files, bool bold) {
    return {lang::Typeface(bold ? assets::display_font() : assets::regular_font()),
            lang::Typeface(bold ? files.bold_font : files.regular_font),
            lang::Typeface(lang::embedded_file(bold ? "names-bold.otf" : "names-regular.otf")),
            lang::Typeface(assets::regular_font())};
}

}  // namespace

float Fonts::size(Type type) const {
    return std::round(type_sizes[static_cast<int>(type)] * scale_);
}

std::string Fonts::spell(std::string_view words, Type type) {
    if (lang::is_ascii(words)) {
        return std::string(words);
    }
    std::string spelt;
    for (char32_t before = 0; !words.empty();) {
        const char32_t character = lang::take_character(words);
        // Sentences are joined with a space, which Chinese and Japanese do without.
        const bool is_spare =
            lang::is_wide_stop(std::exchange(before, character)) && character == U' ';
        if (is_spare || lang::is_invisible(character)) {
            continue;
        }
        if (is_baked(character)) {
            lang::append_character(spelt, character);
        } else if (const auto [entry, is_new] = spellings_.try_emplace({character, type}); is_new) {
            wanted_.push_back(entry->first);
        } else if (entry->second) {
            lang::append_character(spelt, *entry->second);
        }
    }
    return spelt;
}

std::string Fonts::missing() const {
    std::string characters;
    for (const auto& [letter, spelling] : spellings_) {
        if (spelling == lang::replacement) {
            lang::append_character(characters, letter.character);
        }
    }
    return characters;
}

void Fonts::fit(float scale, const lang::Language& language, const lang::LanguageFiles& files) {
    const bool rescaled = std::exchange(scale_, scale) != scale;
    // Another language may give the same character another shape.
    const bool reshaped = std::exchange(language_, &language) != &language && has_shelf_;
    const bool needs_shelf = !wanted_.empty() && !std::exchange(has_shelf_, true);
    if (rescaled || reshaped || needs_shelf) {
        bake();
    }
    const bool adding = is_behind();
    has_leftovers_ = has_leftovers_ || (!adding && asked_.empty() && !spellings_.empty());
    if (!adding) {
        return;
    }
    draw_wanted(files);
    follow_system();
    if (overflowed_) {
        bake();
        return;
    }
    for (ImFont* font : fonts_) {
        FontAtlas::index(*font);
    }
}

void Fonts::bake() {
    from_system_.cancel();
    to_ask_.clear();
    asked_.clear();
    spellings_.clear();
    for (const Letter letter : wanted_) {
        spellings_.try_emplace(letter);
    }
    aliases_ = 0;
    has_leftovers_ = false;
    overflowed_ = false;
    em_per_line_ = {lang::Typeface(assets::regular_font()).em_per_line(),
                    lang::Typeface(assets::display_font()).em_per_line()};

    const auto add_fonts = [&](ImFontAtlas& atlas) {
        atlas.Flags |= ImFontAtlasFlags_NoPowerOfTwoHeight | ImFontAtlasFlags_NoMouseCursors;
        for (const Type type :
             {Type::Body, Type::Strong, Type::Caption, Type::Heading, Type::Logo}) {
            const std::string_view file =
                is_bold(type) ? assets::display_font() : assets::regular_font();
            ImFontConfig config;
            config.FontDataOwnedByAtlas = false;
            config.OversampleH = static_cast<decltype(config.OversampleH)>(oversampling_at(scale_));
            // ImGui only reads the bytes, though it asks for them without const.
            fonts_[static_cast<int>(type)] = atlas.AddFontFromMemoryTTF(
                const_cast<char*>(file.data()), static_cast<int>(file.size()), size(type), &config,
                type == Type::Logo ? logo_ranges.data() : baked_ranges.data());
        }
    };
    const float side = size(Type::Body) * em_per_line_[0] + 1;
    const int shelf_area = static_cast<int>(shelf_glyphs * side * side) * oversampling_at(scale_);
    atlas_.replace(add_fonts, has_shelf_ ? shelf_area : 0);
}

lang::GlyphRequest Fonts::request_for(Letter letter) const {
    return {.character = letter.character,
            .em = size(letter.type) * em_per_line_[is_bold(letter.type) ? 1 : 0],
            .bold = is_bold(letter.type),
            .oversampling = oversampling_at(scale_)};
}

void Fonts::draw_wanted(const lang::LanguageFiles& files) {
    const auto regular = own_typefaces(files, /*bold=*/false);
    const auto bold = own_typefaces(files, /*bold=*/true);
    for (const Letter letter : std::exchange(wanted_, {})) {
        std::optional<lang::Glyph> glyph;
        for (const lang::Typeface& typeface : is_bold(letter.type) ? bold : regular) {
            if (!glyph) {
                glyph = typeface.draw(request_for(letter));
            }
        }
        if (glyph) {
            shelve(letter, glyph);
        } else {
            to_ask_.push_back(letter);
        }
    }
}

void Fonts::follow_system() {
    if (from_system_.is_ready()) {
        lang::Glyphs glyphs;
        try {
            glyphs = *from_system_.take();
        } catch (const std::exception&) {
            // Fonts that cannot be read are as good as none.
            glyphs.clear();
        }
        glyphs.resize(asked_.size());
        for (std::size_t i = 0; i < asked_.size(); ++i) {
            shelve(asked_[i], glyphs[i]);
        }
        asked_.clear();
    }
    if (asked_.empty() && !to_ask_.empty()) {
        asked_ = std::exchange(to_ask_, {});
        std::vector<lang::GlyphRequest> requests(asked_.size());
        std::ranges::transform(asked_, requests.begin(),
                               [&](Letter letter) { return request_for(letter); });
        from_system_ = host_.draw_glyphs(requests, *language_);
    }
}

void Fonts::shelve(Letter letter, const std::optional<lang::Glyph>& glyph) {
    const bool aliased = needs_alias(letter.character);
    const char32_t spelling = aliased ? first_alias + aliases_ : letter.character;
    const bool added = glyph && (!aliased || spelling <= last_alias) &&
                       atlas_.add(*font(letter.type), static_cast<ImWchar>(spelling), *glyph,
                                  oversampling_at(scale_));
    aliases_ += added && aliased ? 1 : 0;
    spellings_[letter] = added ? spelling : lang::replacement;
    // Emptying the shelf helps only if it holds something that the screen can do without.
    overflowed_ = overflowed_ || (glyph && !added && has_leftovers_);
}

}  // namespace cube2048
