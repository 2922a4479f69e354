#pragma once

#include <array>

#include "parlor/text/bitmap_font.hpp"
#include "text/faces/face.hpp"

namespace parlor::detail {

/// Throws if a glyph is not on its page, or a length is absurd.
void check_bitmap_font(const BitmapFont& font);

/// The built-in font, a grid or a BMFont. It has kerning, but no other shaping. A glyph's id is its character.
class BitmapFace final : public Face {
public:
    /// The last `lazy_pages` pages become textures only when they are first drawn.
    BitmapFace(Graphics& gfx, const BitmapFont& font, Filter filter, int lazy_pages = 0);
    ~BitmapFace() override;

    bool has(char32_t character) const override { return find(character) != none; }
    void shape(const TextRun& run, std::vector<PlacedGlyph>& glyphs) override;
    void draw(Renderer& r, const GlyphPass& pass, FunctionRef<void(GlyphVisitor)> each) override;

    const Texture& page(std::size_t index);
    char32_t replacement() const { return replacement_; }
    float advance_of(char32_t character) const { return static_cast<float>(glyphs_[find(character)].advance); }
    float kerning(char32_t first, char32_t second) const;

private:
    static constexpr std::uint32_t none = 0xffffffff;

    struct Page {
        Texture texture{};
        Image waiting{};  ///< Empty once the texture has been made.
    };

    /// An index into `glyphs_`.
    std::uint32_t find(char32_t character) const;
    void add_box(int line_height, int baseline);

    Graphics& gfx_;
    Filter filter_;
    std::vector<Page> pages_;
    std::vector<BitmapGlyph> glyphs_;   ///< By their characters.
    std::vector<KerningPair> kerning_;  ///< Likewise.
    std::array<std::uint32_t, 256> latin_{};
    char32_t replacement_ = BitmapGlyph::replacement;
};

}  // namespace parlor::detail
