#include "text/faces/outline_file.hpp"

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_MULTIPLE_MASTERS_H
#include FT_OUTLINE_H
#include FT_STROKER_H
#include FT_TRUETYPE_TABLES_H
#include <hb-ft.h>

#ifndef FT_CONFIG_OPTION_USE_BROTLI
#include <woff2/decode.h>
#endif

#include <algorithm>
#include <array>
#include <cstdlib>

#include "core/bytes.hpp"
#include "core/fail.hpp"
#include "core/log.hpp"
#include "core/strings/utf8.hpp"
#include "parlor/core/math.hpp"
#include "text/faces/font_variations.hpp"

namespace parlor::detail {
namespace {

constexpr float subunits = 64;

FT_Pos in_subunits(float pixels) { return math::round_to_int(pixels * subunits); }

/// FreeType leaves out a table that is past the file's end, and so would draw blanks with no word of why.
void check_tables(std::span<const std::uint8_t> bytes, int index) {
    const auto number = [&](std::uint64_t at, int size) {
        if (at + size > bytes.size()) fail("the font is cut short, in its list of tables");
        std::uint64_t value = 0;
        for (const std::uint8_t byte : bytes.subspan(static_cast<std::size_t>(at), size)) value = value << 8 | byte;
        return value;
    };
    if (as_text(bytes).starts_with("wOF")) return;
    const std::uint64_t fonts = as_text(bytes).starts_with("ttcf") ? number(8, 4) : 1;
    if (index < 0 || static_cast<std::uint64_t>(index) >= fonts)
        fail("it has {} fonts, so none with the index {}", fonts, index);
    const std::uint64_t start = as_text(bytes).starts_with("ttcf") ? number(12 + 4 * std::uint64_t{1} * index, 4) : 0;
    for (std::uint64_t table = 0, count = number(start + 4, 2); table < count; ++table) {
        const std::uint64_t entry = start + 12 + 16 * table;
        // Some tools count the padding of the last table, but do not write it.
        if (number(entry + 8, 4) + number(entry + 12, 4) > bytes.size() + 3) {
            fail("the font is cut short or damaged: its table \"{}\" ends past the end of the file",
                 printable(as_text(bytes.subspan(static_cast<std::size_t>(entry), 4))));
        }
    }
}

/// Gives the file in a form that FreeType can open. conda-forge's FreeType is built without WOFF2.
std::vector<std::uint8_t> for_freetype(std::span<const std::uint8_t> bytes) {
#ifndef FT_CONFIG_OPTION_USE_BROTLI
    if (as_text(bytes).starts_with("wOF2")) {
        std::string font;
        woff2::WOFF2StringOut out(&font);
        if (!woff2::ConvertWOFF2ToTTF(bytes.data(), bytes.size(), &out))
            fail("the font is damaged: it cannot be unpacked from WOFF2");
        return {font.begin(), font.end()};
    }
#endif
    return {bytes.begin(), bytes.end()};
}

Image image_of(const FT_Bitmap& bitmap) {
    return Image::generate(static_cast<int>(bitmap.width), static_cast<int>(bitmap.rows), [&](int x, int y) {
        const unsigned char* row = bitmap.buffer + std::ptrdiff_t{y} * bitmap.pitch;
        if (bitmap.pixel_mode != FT_PIXEL_MODE_MONO) return Color::white.with_alpha(row[x]);
        return (row[x / 8] >> (7 - x % 8) & 1) != 0 ? Color::white : Color::transparent;
    });
}

}  // namespace

bool OutlineFile::has_signature(std::span<const std::uint8_t> bytes) {
    using namespace std::string_view_literals;
    constexpr std::array signatures{"\0\1\0\0"sv, "OTTO"sv, "true"sv, "ttcf"sv, "wOFF"sv, "wOF2"sv};
    return std::ranges::count(signatures, as_text(bytes).substr(0, 4)) > 0;
}

bool OutlineFile::is_named(std::string_view path) {
    constexpr std::array endings{".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2"};
    return std::ranges::any_of(endings, [small = ascii_lower(path)](const char* end) { return small.ends_with(end); });
}

OutlineFile::OutlineFile(std::span<const std::uint8_t> bytes, int index, std::string_view name) try
    : bytes_(for_freetype(bytes)) {
    if (bytes.empty()) fail("the file is empty");
    if (as_text(bytes).starts_with("version https://git-lfs"))
        fail("this is a Git LFS pointer, not the file itself; run \"git lfs pull\"");
    if (!has_signature(bytes)) fail("it is not a TrueType or OpenType font");
    check_tables(bytes, index);

    FT_Library library = nullptr;
    if (FT_Init_FreeType(&library) != 0) throw std::bad_alloc();
    library_.reset(library, FT_Done_FreeType);
    const auto length = static_cast<FT_Long>(bytes_.size());
    if (const FT_Error error = FT_New_Memory_Face(library, bytes_.data(), length, index, &face_))
        fail("the font is damaged: a table that it needs is missing, cut short or wrong (FreeType's error {})", error);
    shaper_face_.reset(hb_ft_face_create_referenced(face_), hb_face_destroy);
    colors_.emplace(shaper_face_.get());
    if ((!FT_IS_SCALABLE(face_) || face_->units_per_EM == 0) && !has_colors())
        fail("the font has no outlines and no colour pictures; fonts of plain bitmaps are not supported");
    check_glyphs();
} catch (const Error& error) {
    fail("{}: {}", name, error.what());
}

OutlineFile::OutlineFile(std::span<const std::uint8_t> bytes, const FontOptions& options, std::string_view name)
    : OutlineFile(bytes, options.index, name) {
    try {
        if (options.weight != 0 || !options.instance.empty()) vary(options);
    } catch (const Error& error) {
        fail("{}: {}", name, error.what());
    }
}

void OutlineFile::vary(const FontOptions& options) {
    coordinates_ = FontVariations(shaper_face()).choose(options.instance, options.weight);
    std::vector<FT_Fixed> fixed(coordinates_.size());
    std::ranges::transform(coordinates_, fixed.begin(), [](float value) { return math::round_to_int(value * 65536); });
    if (const FT_Error error = FT_Set_Var_Design_Coordinates(face_, static_cast<FT_UInt>(fixed.size()), fixed.data()))
        fail("the font is damaged: its variations cannot be read (FreeType's error {})", error);
}

/// FreeType opens a font whose tables are full of zeros or noise, which would then draw nothing.
void OutlineFile::check_glyphs() {
    constexpr int sample_size = 64;
    // One with no format is FreeType's guess from the glyphs' names, which the shaper does not share.
    const bool has_unicode = face_->charmap != nullptr && FT_Get_CMap_Format(face_->charmap) >= 0;
    if (!has_unicode && FT_Select_Charmap(face_, FT_ENCODING_MS_SYMBOL) != 0)
        fail("the font has no table of Unicode characters; it is damaged, or too old");
    const bool has_later_colr = colors_->has_later_colr();
    int tried = 0;
    int broken = 0;
    bool is_inked = false;
    bool has_width = false;
    FT_UInt glyph = 0;
    for (FT_ULong code = FT_Get_First_Char(face_, &glyph); glyph != 0; code = FT_Get_Next_Char(face_, code, &glyph)) {
        const bool is_loaded = is_sound(glyph);
        broken += is_loaded ? 0 : 1;
        has_width = has_width || kind_of(glyph) != GlyphKind::plain || (is_loaded && face_->glyph->advance.x > 0);
        if (!is_inked && kind_of(glyph) == GlyphKind::png) {
            // This throws if the picture is damaged.
            colors_->scaled_png(glyph, 1);
        }
        // A few glyphs in version 0 do not make a font usable whose others are in a later one.
        is_inked = is_inked || (has_later_colr ? has_contours(glyph) : has_ink(glyph));
        ++tried;
        if (tried >= sample_size && ((is_inked && has_width) || tried > face_->num_glyphs)) break;
    }
    if (tried == 0) fail("the font is damaged: it has a glyph for no character");
    if (2 * broken > tried) fail("the font is damaged: its glyphs' outlines cannot be read");
    if (!is_inked && has_later_colr)
        fail("the font's glyphs are in version 1 of COLR, which cannot be drawn; use its CBDT or COLR version 0 file");
    if (!is_inked) fail("the font is damaged, or has only SVG pictures: its glyphs' outlines are all empty");
    if (!has_width) fail("the font is damaged: its glyphs have no widths");
}

std::string OutlineFile::family() const { return face_->family_name != nullptr ? face_->family_name : ""; }
std::string OutlineFile::style() const { return face_->style_name != nullptr ? face_->style_name : ""; }
int OutlineFile::glyph_count() const { return static_cast<int>(face_->num_glyphs); }
int OutlineFile::font_count() const { return static_cast<int>(face_->num_faces); }
int OutlineFile::units_per_em() const { return static_cast<int>(hb_face_get_upem(shaper_face())); }

std::pair<float, float> OutlineFile::extent() const {
    const auto in_ems = [&](int units) { return static_cast<float>(units) / static_cast<float>(units_per_em()); };
    // FreeType gives these only for a font with outlines.
    const auto* header = static_cast<const TT_HoriHeader*>(FT_Get_Sfnt_Table(face_, FT_SFNT_HHEA));
    const bool needs_header = !FT_IS_SCALABLE(face_) && header != nullptr;
    const int above = std::max<int>(needs_header ? header->Ascender : face_->ascender, 0);
    const int below = std::abs(needs_header ? header->Descender : face_->descender);
    if (above + below == 0) return {0.8f, 0.2f};
    const int gap = std::max(needs_header ? header->Line_Gap : face_->height - above - below, 0);
    return {in_ems(above + gap / 2), in_ems(below + gap - gap / 2)};
}

bool OutlineFile::load(std::uint32_t glyph, float size, bool smooth, bool is_hinted) {
    if (!FT_IS_SCALABLE(face_)) return false;
    if (size != size_ && FT_Set_Char_Size(face_, 0, in_subunits(size), 72, 72) != 0) return false;
    size_ = size;
    // Light hinting moves nothing sideways, so one layout serves for every magnification.
    const FT_Int32 target = smooth ? FT_LOAD_TARGET_LIGHT : FT_LOAD_TARGET_MONO;
    return FT_Load_Glyph(face_, glyph, (is_hinted ? target : FT_LOAD_NO_HINTING) | FT_LOAD_NO_BITMAP) == 0 &&
           face_->glyph->format == FT_GLYPH_FORMAT_OUTLINE;
}

GlyphPicture OutlineFile::render(std::uint32_t glyph, const GlyphRendering& how) {
    if (kind_of(glyph) == GlyphKind::plain) return render_outline(glyph, how, how.is_hinted);
    GlyphPicture picture = render_colors(glyph, how);
    if (!how.smooth)
        picture.image.map([](Color color) { return color.a < 128 ? Color::transparent : color.with_alpha(255); });
    return how.text_color ? picture : white_shape_of(picture, math::round_to_int(how.outline));
}

GlyphPicture OutlineFile::render_colors(std::uint32_t glyph, const GlyphRendering& how) try {
    if (kind_of(glyph) == GlyphKind::png) return colors_->scaled_png(glyph, how.size);
    // Hinting would move each layer in its own way.
    return colors_->blended_layers(glyph, how.text_color.value_or(Color::white), [&](std::uint32_t layer) {
        return render_outline(layer, {how.size, how.smooth, how.shift}, false);
    });
} catch (const Error&) {
    return {};
}

GlyphPicture OutlineFile::render_outline(std::uint32_t glyph, const GlyphRendering& how, bool is_hinted) {
    FT_Glyph shape = nullptr;
    if (!load(glyph, how.size, how.smooth, is_hinted)) return {};
    FT_Outline_Translate(&face_->glyph->outline, in_subunits(how.shift), 0);
    FT_BBox box;
    FT_Outline_Get_CBox(&face_->glyph->outline, &box);
    const FT_Pos longest = in_subunits(GlyphCache::max_side);
    if (box.xMax - box.xMin > longest || box.yMax - box.yMin > longest || FT_Get_Glyph(face_->glyph, &shape) != 0)
        return {};
    const std::unique_ptr<FT_Glyph, void (*)(FT_Glyph*)> owner(&shape, [](FT_Glyph* last) { FT_Done_Glyph(*last); });

    if (FT_Stroker stroker = nullptr; how.smooth && how.outline > 0 && FT_Stroker_New(library_.get(), &stroker) == 0) {
        FT_Stroker_Set(stroker, in_subunits(how.outline), FT_STROKER_LINECAP_ROUND, FT_STROKER_LINEJOIN_ROUND, 0);
        FT_Glyph_StrokeBorder(&shape, stroker, 0, 1);
        FT_Stroker_Done(stroker);
    }
    if (FT_Glyph_To_Bitmap(&shape, how.smooth ? FT_RENDER_MODE_NORMAL : FT_RENDER_MODE_MONO, nullptr, 1) != 0)
        return {};
    const auto& done = *reinterpret_cast<FT_BitmapGlyph>(shape);
    const Image image = image_of(done.bitmap);
    if (image.opaque_bounds().empty()) return {};
    // A clear border lets the edges fade when it is filtered.
    if (how.smooth || !(how.outline > 0)) return {image.padded(1), {done.left - 1, -done.top - 1}};
    const int rings = std::max(math::round_to_int(how.outline), 1);
    Image ringed = image;
    for (int ring = 0; ring < rings; ++ring) ringed = ringed.outlined(Color::white, Neighbors::eight);
    return {ringed, {done.left - rings, -done.top - rings}};
}

void OutlineFile::trace(std::uint32_t glyph, float size, Vec2 place, VectorPath& path) {
    if (!has_contours(glyph)) return;
    struct Pen {
        Vec2 at(const FT_Vector* point) const {
            return origin + Vec2{static_cast<float>(point->x), static_cast<float>(-point->y)} * scale;
        }
        static Pen& of(void* self) { return *static_cast<Pen*>(self); }

        VectorPath& outline;
        Vec2 origin;
        float scale;
    } pen{path, place, size / static_cast<float>(units_per_em())};
    using Place = const FT_Vector*;
    const FT_Outline_Funcs steps{[](Place to, void* self) {
                                     Pen::of(self).outline.close().move_to(Pen::of(self).at(to));
                                     return 0;
                                 },
                                 [](Place to, void* self) {
                                     Pen::of(self).outline.line_to(Pen::of(self).at(to));
                                     return 0;
                                 },
                                 [](Place control, Place to, void* self) {
                                     const Pen& own = Pen::of(self);
                                     own.outline.quadratic_to(own.at(control), own.at(to));
                                     return 0;
                                 },
                                 [](Place first, Place second, Place to, void* self) {
                                     const Pen& own = Pen::of(self);
                                     own.outline.cubic_to(own.at(first), own.at(second), own.at(to));
                                     return 0;
                                 },
                                 0,
                                 0};
    FT_Outline_Decompose(&face_->glyph->outline, &steps, &pen);
    path.close();
}

std::optional<float> OutlineFile::crisp_advance(std::uint32_t glyph, float size) {
    if (!load(glyph, size, false)) return std::nullopt;
    return math::round(static_cast<float>(face_->glyph->advance.x) / subunits);
}

bool OutlineFile::is_sound(std::uint32_t glyph) {
    // In a font of pictures, a glyph with none is a blank.
    return !FT_IS_SCALABLE(face_) || FT_Load_Glyph(face_, glyph, FT_LOAD_NO_SCALE) == 0;
}

bool OutlineFile::has_contours(std::uint32_t glyph) {
    return FT_IS_SCALABLE(face_) && is_sound(glyph) && face_->glyph->outline.n_contours > 0;
}

bool OutlineFile::has_ink(std::uint32_t glyph) { return kind_of(glyph) != GlyphKind::plain || has_contours(glyph); }

}  // namespace parlor::detail
