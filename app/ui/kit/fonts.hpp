#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "app/session/host.hpp"
#include "app/ui/kit/font_atlas.hpp"

namespace cube2048 {

/// The overlay's whole type scale. `Logo` has only digits and the letters of the game's name.
enum class Type : std::uint8_t { Body, Strong, Caption, Heading, Logo };

/// Latin-1 is always at hand. Any other character is drawn once a pass has wanted it: from its
/// type's font, else from the language's own fonts, else by the host from the system's.
class Fonts {
public:
    explicit Fonts(Host& host) : host_(host) {}

    /// Bakes the fonts afresh if need be, and adds what passes have wanted. Not during a pass.
    void fit(float scale, const lang::Language& language, const lang::LanguageFiles& files);
    /// Whether `fit` has glyphs to add.
    bool is_behind() const { return !wanted_.empty() || from_system_.is_ready(); }
    /// The next `fit` bakes them afresh, as a new graphics context needs.
    void forget() { scale_ = 0; }

    /// The text as ImGui is to draw it. A character that has no glyph yet is left out, and wanted.
    std::string spell(std::string_view words, Type type);
    /// The characters that were wanted, and that no font has.
    std::string missing() const;

    ImFont* font(Type type) const { return fonts_[static_cast<int>(type)]; }
    /// The height of a line, in pixels.
    float size(Type type) const;

private:
    struct Letter {
        char32_t character;
        Type type;

        friend auto operator<=>(const Letter&, const Letter&) = default;
    };

    void bake();
    lang::GlyphRequest request_for(Letter letter) const;
    void draw_wanted(const lang::LanguageFiles& files);
    void follow_system();
    void shelve(Letter letter, const std::optional<lang::Glyph>& glyph);

    Host& host_;
    FontAtlas atlas_;
    std::array<ImFont*, 5> fonts_{};
    float scale_ = 0;
    /// Of the regular font and the display one.
    std::array<float, 2> em_per_line_{1, 1};
    const lang::Language* language_ = &lang::english;

    /// What stands for each letter in ImGui's text: nothing, while its glyph is on the way.
    std::map<Letter, std::optional<char32_t>> spellings_;
    std::vector<Letter> wanted_;
    /// The host draws one batch at a time.
    std::vector<Letter> to_ask_;
    std::vector<Letter> asked_;
    Task<lang::Glyphs> from_system_;

    bool has_shelf_ = false;
    /// Whether the shelf may hold glyphs that are no longer on the screen.
    bool has_leftovers_ = false;
    bool overflowed_ = false;
    char32_t aliases_ = 0;
};

}  // namespace cube2048
