#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "text/glyph_cache.hpp"

struct FT_FaceRec_;
struct FT_LibraryRec_;

namespace parlor::detail {

struct GlyphRendering {
    float size = 0;  ///< Pixels to the em.
    bool smooth = true;
    float shift = 0;    ///< To the right, by a fraction of a pixel.
    float outline = 0;  ///< Grows it by so many pixels all round.
};

/// A TrueType or OpenType font, opened by FreeType. Each has a library of its own, so it needs no lock.
class OutlineFile {
public:
    /// Throws if it is damaged, or has no outlines. Errors start with `name`.
    OutlineFile(std::span<const std::uint8_t> bytes, int index, std::string_view name);

    static bool has_signature(std::span<const std::uint8_t> bytes);
    static bool is_named(std::string_view path);

    FT_FaceRec_* face() const { return face_; }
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
    /// In whole pixels, to suit the pictures that are not smooth.
    float crisp_advance(std::uint32_t glyph, float size);
    bool is_sound(std::uint32_t glyph);
    bool has_ink(std::uint32_t glyph);

private:
    bool load(std::uint32_t glyph, float size, bool smooth);

    std::vector<std::uint8_t> bytes_;
    std::shared_ptr<FT_LibraryRec_> library_;
    FT_FaceRec_* face_ = nullptr;  ///< The library frees it.
    float size_ = 0;
};

}  // namespace parlor::detail
