#pragma once

#include <optional>

#include "parlor/gfx/vector_path.hpp"
#include "text/faces/face.hpp"
#include "text/faces/glyph_cache.hpp"

namespace parlor::detail {

enum class GlyphKind : std::uint8_t {
    plain,  ///< The glyph has no colours of its own.
    png,
    layers,
    layers_with_text_color,
};

struct GlyphRendering {
    float size = 0;  ///< Pixels to the em.
    bool smooth = true;
    float shift = 0;    ///< To the right, by a fraction of a pixel.
    float outline = 0;  ///< Grows it by so many pixels all round.
    /// For a colour glyph, this is the colour of the layers that follow the text's. With none, only its shape is drawn.
    std::optional<Color> text_color{};
    bool is_hinted = true;  ///< Hinting sharpens small text, but makes it jump as its size changes.
};

/// A face whose glyphs can be made at any size. This class chooses that size, caches the pictures and draws them.
class ScalableFace : public Face {
public:
    /// Throws unless a font can have that size. The message starts with `name`.
    static void check_size(float size, std::string_view name);

    void draw(Renderer& r, const GlyphPass& pass, FunctionRef<void(GlyphVisitor)> each) final;

protected:
    /// `size` is in font pixels to the em. A face that is not smooth has pixels that are on or off.
    ScalableFace(Graphics& gfx, float size, bool is_smooth);

    float size() const { return size_; }
    bool is_smooth() const { return is_smooth_; }
    /// Fills a glyph's path, grown by `outline` all round.
    static void fill_glyph(Renderer& r, const VectorPath& path, float outline, Color color);

private:
    /// Only a face that has colours is asked for a glyph's kind.
    virtual GlyphKind kind_of(std::uint32_t /*id*/) { return GlyphKind::plain; }
    virtual GlyphPicture render(std::uint32_t id, const GlyphRendering& how) = 0;
    /// Adds a plain glyph's unhinted outline to a path, at that size, with +y down and its pen at `place`.
    virtual void trace(std::uint32_t id, float size, Vec2 place, VectorPath& path) = 0;

    /// Draws text that is larger than the cache's pictures, or that is stretched.
    void draw_as_paths(Renderer& r, const GlyphPass& pass, FunctionRef<void(GlyphVisitor)> each);
    /// Returns how many pixels a picture should have to each font pixel, when that spans so many of the frame's.
    float fineness_for(float pixels) const;

    float size_;
    bool is_smooth_;
    GlyphCache cache_;
    VectorPath path_;
};

}  // namespace parlor::detail
