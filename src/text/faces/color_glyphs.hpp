#pragma once

#include <memory>
#include <unordered_map>

#include "text/faces/scalable_face.hpp"

struct hb_face_t;
struct hb_font_t;

namespace parlor::detail {

/// The glyphs of a font that have colours of their own: PNG pictures, or layers of outlines from version 0 of COLR.
/// HarfBuzz finds them, and they are decoded, scaled and blended here, so that no option of FreeType changes a pixel.
class ColorGlyphs {
public:
    /// The longest side of a PNG picture, and the most layers that are drawn of a glyph.
    static constexpr int max_png_side = 2048;
    static constexpr unsigned max_layers = 1024;

    explicit ColorGlyphs(hb_face_t* face);

    bool empty() const { return !has_png_ && !has_layers_; }
    /// Whether some glyphs may be in a later version of COLR, which has gradients and cannot be drawn.
    bool has_later_colr() const;
    GlyphKind kind_of(std::uint32_t glyph);

    /// Scales a glyph's PNG picture to `size` pixels to the em. Throws if the picture is damaged.
    GlyphPicture scaled_png(std::uint32_t glyph, float size);
    /// Blends a glyph's layers, in the font's first palette. `draw_layer` gives the white picture of a plain glyph.
    GlyphPicture blended_layers(std::uint32_t glyph, Color text_color,
                                FunctionRef<GlyphPicture(std::uint32_t)> draw_layer) const;

private:
    hb_face_t* face_;
    std::shared_ptr<hb_font_t> font_;  ///< Its units are the font's own.
    bool has_png_;
    bool has_layers_;
    std::unordered_map<std::uint32_t, GlyphKind> kinds_;
};

/// Returns a picture's shape in white, grown by `margin` pixels all round.
GlyphPicture white_shape_of(const GlyphPicture& picture, int margin);

}  // namespace parlor::detail
