#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "parlor/gfx/vector_path.hpp"
#include "parlor/text/font.hpp"
#include "text/faces/color_glyphs.hpp"

struct FT_FaceRec_;     // NOLINT(readability-identifier-naming)
struct FT_LibraryRec_;  // NOLINT(readability-identifier-naming)

namespace parlor::detail {

/// A TrueType or OpenType font, opened by FreeType. Each has a library of its own, so it needs no lock.
class OutlineFile {
public:
    /// Throws if it is damaged, or has nothing that can be drawn. Errors start with `name`.
    OutlineFile(std::span<const std::uint8_t> bytes, int index, std::string_view name);
    /// Also throws if it lacks the weight or the instance that the options ask for.
    OutlineFile(std::span<const std::uint8_t> bytes, const FontOptions& options, std::string_view name);

    static bool has_signature(std::span<const std::uint8_t> bytes);
    static bool is_named(std::string_view path);

    /// The same font, for HarfBuzz.
    hb_face_t* shaper_face() const { return shaper_face_.get(); }
    /// The chosen value of each axis of a variable font. It is empty unless the options chose any.
    const std::vector<float>& coordinates() const { return coordinates_; }
    bool has_colors() const { return !colors_->empty(); }
    GlyphKind kind_of(std::uint32_t glyph) { return colors_->kind_of(glyph); }
    std::string family() const;
    std::string style() const;
    int glyph_count() const;
    /// In its collection.
    int font_count() const;
    int units_per_em() const;
    /// Up and down from the baseline, in ems, with the gap between lines shared out.
    std::pair<float, float> extent() const;

    /// A glyph that cannot be read is empty.
    GlyphPicture render(std::uint32_t glyph, const GlyphRendering& how);
    /// Adds a plain glyph's unhinted outline to a path, at that size, with +y down and its pen at `place`.
    void trace(std::uint32_t glyph, float size, Vec2 place, VectorPath& path);
    /// In whole pixels, to suit the pictures that are not smooth. A glyph with no outline has none.
    std::optional<float> crisp_advance(std::uint32_t glyph, float size);
    bool is_sound(std::uint32_t glyph);
    bool has_ink(std::uint32_t glyph);

private:
    void check_glyphs();
    bool has_contours(std::uint32_t glyph);
    void vary(const FontOptions& options);
    bool load(std::uint32_t glyph, float size, bool smooth, bool is_hinted = true);
    GlyphPicture render_outline(std::uint32_t glyph, const GlyphRendering& how, bool is_hinted);
    GlyphPicture render_colors(std::uint32_t glyph, const GlyphRendering& how);

    std::vector<std::uint8_t> bytes_;
    std::shared_ptr<FT_LibraryRec_> library_;
    FT_FaceRec_* face_ = nullptr;  ///< The library frees it.
    std::shared_ptr<hb_face_t> shaper_face_;
    std::optional<ColorGlyphs> colors_;
    std::vector<float> coordinates_;
    float size_ = 0;
};

}  // namespace parlor::detail
