// TTF and OTF fonts. Only a game that loads one links this file, and so FreeType and HarfBuzz.
#include <hb.h>

#include <algorithm>
#include <bit>
#include <cmath>

#include "core/fail.hpp"
#include "core/ownership/sides.hpp"
#include "parlor/core/math.hpp"
#include "text/faces/outline_file.hpp"
#include "text/font_data.hpp"
#include "text/layout/breaks.hpp"
#include "text/layout/graphemes.hpp"

namespace parlor {
namespace {

using detail::GlyphCache;
using detail::PlacedGlyph;
using detail::TextRun;

constexpr float largest_font_size = 512;
/// A smooth font is magnified by drawing finer pictures, up to this size.
constexpr float largest_fine_size = 256;
constexpr int most_fineness = 64;
constexpr float least_fineness = 1.0f / 32;
/// Below this size, a smooth glyph has a picture for each of several places within a pixel, to keep the spacing even.
constexpr float largest_phased_size = 40;
constexpr int phases = 4;
/// Glyphs that are made at the size at which they show have at least this many pixels to the em, in these steps.
constexpr float least_exact_size = 4;
constexpr float size_steps = 4;
constexpr float shaper_units = 256;
// HarfBuzz takes quadratic time over invisible characters, so it is given no more than these at once.
constexpr std::uint32_t longest_shaped_run = 1024;
constexpr std::size_t longest_shaped_grapheme = 256;

class OutlineFace final : public detail::Face {
public:
    OutlineFace(Graphics& gfx, std::span<const std::uint8_t> bytes, const FontOptions& options, std::string_view name)
        : options_{.size = options.size, .smooth = options.smooth},
          file_(bytes, options, name),
          cache_(gfx, options.smooth ? Filter::linear : Filter::nearest) {
        font_.reset(hb_font_create(file_.shaper_face()), hb_font_destroy);
        if (const std::vector<float>& chosen = file_.coordinates(); !chosen.empty())
            hb_font_set_var_coords_design(font_.get(), chosen.data(), static_cast<unsigned>(chosen.size()));
        const int scale = math::round_to_int(options.size * shaper_units);
        hb_font_set_scale(font_.get(), scale, scale);

        const auto [above, below] = file_.extent();
        metrics = {math::round(above * options.size), math::round(below * options.size)};
        metrics.ascent = std::max(metrics.ascent, 1.0f);
        metrics.space = has(' ') ? advance_of(glyph_of(' ')) : math::round(options.size / 4);
        // Glyph 0 is meant for this, but some fonts leave it blank.
        replacement_ = has(0xfffd) ? glyph_of(0xfffd) : (file_.has_ink(0) ? 0 : glyph_of('?'));
    }

    bool has(char32_t character) const override { return glyph_of(character) != 0; }
    bool has_colors() const override { return file_.has_colors(); }

    void shape(const TextRun& run, std::vector<PlacedGlyph>& glyphs) override {
        TextRun part = run;
        for (; part.first < run.end; part.first = part.end) {
            part.end = part.first + 1;
            if (!is_for_shaper(run, part.first)) {
                const bool is_missing = is_replaced(run, part.first);
                if (is_missing) glyphs.push_back({replacement_, part.first});
                run.graphemes[part.first].advance = is_missing ? advance_of(replacement_) : metrics.space;
                continue;
            }
            hb_script_t script = script_of(run, part.first);
            for (; part.end < std::min(run.end, part.first + longest_shaped_run) && is_for_shaper(run, part.end);
                 ++part.end) {
                const hb_script_t next = script_of(run, part.end);
                if (script == HB_SCRIPT_COMMON) script = next;
                if (next != HB_SCRIPT_COMMON && next != script) break;
            }
            shape_in_script(part, script, glyphs);
        }
    }

    void draw(Renderer& r, const detail::GlyphPass& pass, FunctionRef<void(detail::GlyphVisitor)> each) override {
        const float wanted = pass.scale * r.pixel_scale();
        // With smoothing, a glyph is made at the very size at which it shows, so it is never resampled.
        const bool is_exact = r.is_smooth() && options_.smooth && options_.size * wanted >= least_exact_size;
        const bool is_large = options_.size * wanted > largest_fine_size;
        if (is_exact && is_large && !has_colors()) return draw_as_paths(r, pass, each);
        const bool is_resampled = !is_exact || is_large;
        const float fine = is_resampled ? fineness_for(wanted) : wanted;
        const float size =
            is_resampled ? options_.size * fine : math::round(options_.size * fine * size_steps) / size_steps;
        const float outline =
            is_resampled ? pass.outline * fine : math::round(pass.outline * fine * size_steps) / size_steps;
        const int steps = options_.smooth && options_.size * fine < largest_phased_size ? phases : 1;
        r.with_density(pass.position, fine / pass.scale, [&] {
            each([&](std::uint32_t id, Vec2 place, Color color) {
                using Kind = detail::ColorGlyphs::Kind;
                const Kind kind = file_.kind_of(id);
                // A PNG picture is drawn only on whole pixels.
                const auto places = static_cast<float>(kind == Kind::png ? 1 : steps);
                const float x = math::round(place.x * fine * places) / places;
                const float shift = x - math::floor(x);
                detail::GlyphRendering how{size, options_.smooth, shift, outline, {}, is_resampled};
                if (kind != Kind::plain && pass.shows_colors) {
                    how.text_color = kind == Kind::layers_with_text_color ? color.with_alpha(255) : Color::white;
                    color = Color::white.with_alpha(color.a);
                }
                const GlyphCache::Entry& entry = cache_.get(
                    key_of(id, fine, how), [&] { return file_.render(file_.is_sound(id) ? id : replacement_, how); });
                if (entry.sprite.source.empty()) return;
                r.draw(entry.sprite, Vec2{x - shift, math::round(place.y * fine)} + Vec2(entry.offset),
                       {.tint = color});
            });
        });
    }

private:
    /// Text that is larger than the cache's pictures is filled as a path.
    void draw_as_paths(Renderer& r, const detail::GlyphPass& pass, FunctionRef<void(detail::GlyphVisitor)> each) {
        r.with_density(pass.position, 1 / pass.scale, [&] {
            each([&](std::uint32_t id, Vec2 place, Color color) {
                path_.clear();
                file_.trace(file_.is_sound(id) ? id : replacement_, options_.size, place, path_);
                r.fill_path(path_, color);
                if (pass.outline > 0) r.stroke_path(path_, color, {.width = 2 * pass.outline, .join = LineJoin::round});
            });
        });
    }

    /// A glyph's id has 16 bits, and its size, phase, pass and hinting have 16. The last 32 are the outline's width, or
    /// the text's colour.
    static std::uint64_t key_of(std::uint32_t id, float fine, const detail::GlyphRendering& how) {
        const int size = static_cast<int>(how.is_hinted ? fine / least_fineness : how.size * size_steps);
        const int style = ((size * phases + static_cast<int>(how.shift * phases)) * 2 + (how.outline > 0 ? 1 : 0)) * 2 +
                          (how.is_hinted ? 1 : 0);
        const auto color = std::bit_cast<std::uint32_t>(how.text_color.value_or(Color::transparent));
        return std::uint64_t{id} << 48 | static_cast<std::uint64_t>(style) << 32 |
               (how.outline > 0 ? std::bit_cast<std::uint32_t>(how.outline) : color);
    }

    /// How many pixels its pictures should have to each of its own, when one of those spans so many of the frame's.
    float fineness_for(float pixels) const {
        if (!options_.smooth) return 1;
        float fraction = 1;
        while (fraction > least_fineness && pixels <= fraction / 2 && options_.size * fraction >= 2) fraction /= 2;
        const int most = std::clamp(static_cast<int>(largest_fine_size / options_.size), 1, most_fineness);
        return fraction * static_cast<float>(std::clamp(-math::floor_to_int(0.01f - pixels), 1, most));
    }

    std::uint32_t glyph_of(char32_t character) const {
        hb_codepoint_t glyph = 0;
        if (hb_font_get_nominal_glyph(font_.get(), character, &glyph) == 0) return 0;
        return glyph;
    }

    static float in_pixels(hb_position_t length) { return static_cast<float>(length) / shaper_units; }
    float snapped(hb_position_t length) const {
        return options_.smooth ? in_pixels(length) : math::round(in_pixels(length));
    }
    float advance_of(std::uint32_t glyph) { return advance_of(glyph, hb_font_get_glyph_h_advance(font_.get(), glyph)); }

    /// `shaped` has the kerning in it.
    float advance_of(std::uint32_t glyph, hb_position_t shaped) {
        if (options_.smooth || shaped == 0) return in_pixels(shaped);
        const auto [known, is_new] = crisp_advances_.try_emplace(glyph);
        const hb_position_t plain = hb_font_get_glyph_h_advance(font_.get(), glyph);
        if (is_new) known->second = file_.crisp_advance(glyph, options_.size).value_or(snapped(plain));
        return known->second + snapped(shaped - plain);
    }

    static bool is_replaced(const TextRun& run, std::uint32_t index) {
        return run.graphemes[index].is_missing || run.characters_of(index).size() > longest_shaped_grapheme;
    }

    bool is_for_shaper(const TextRun& run, std::uint32_t index) const {
        const char32_t first = run.characters_of(index).front();
        return !is_replaced(run, index) && first != '\t' && (!detail::is_any_space(first) || has(first));
    }

    static hb_script_t script_of(const TextRun& run, std::uint32_t index) {
        const hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), run.characters_of(index).front());
        return script == HB_SCRIPT_INHERITED || script == HB_SCRIPT_UNKNOWN ? HB_SCRIPT_COMMON : script;
    }

    /// Each glyph's cluster comes back as a grapheme's index, and they come in the text's order.
    void run_shaper(const TextRun& run, hb_script_t script) {
        hb_buffer_t* buffer = buffer_.get();
        hb_buffer_clear_contents(buffer);
        const std::uint32_t start = run.graphemes[run.line_first].character;
        const std::uint32_t from = run.graphemes[run.first].character;
        hb_buffer_add_utf32(buffer, reinterpret_cast<const std::uint32_t*>(run.characters.data()) + start,
                            static_cast<int>(run.graphemes[run.line_end].character - start), from - start,
                            static_cast<int>(run.graphemes[run.end].character - from));
        if (hb_buffer_allocation_successful(buffer) == 0) throw std::bad_alloc();
        hb_glyph_info_t* info = hb_buffer_get_glyph_infos(buffer, nullptr);
        for (std::uint32_t index = run.first; index < run.end; ++index) {
            for (std::size_t count = run.characters_of(index).size(); count > 0; --count) (info++)->cluster = index;
        }
        // The language is left unset: its default would come from the locale.
        hb_buffer_set_script(buffer, script);
        hb_buffer_set_direction(buffer, run.graphemes[run.first].is_reversed() ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
        hb_buffer_set_flags(buffer, HB_BUFFER_FLAG_REMOVE_DEFAULT_IGNORABLES);
        hb_shape(font_.get(), buffer, nullptr, 0);
        if (run.graphemes[run.first].is_reversed()) hb_buffer_reverse_clusters(buffer);
    }

    void shape_in_script(const TextRun& run, hb_script_t script, std::vector<PlacedGlyph>& glyphs) {
        run_shaper(run, script);
        unsigned count = 0;
        const hb_glyph_info_t* infos = hb_buffer_get_glyph_infos(buffer_.get(), &count);
        const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer_.get(), nullptr);
        for (std::uint32_t index = run.first; index < run.end; ++index) run.graphemes[index].advance = 0;

        for (unsigned at = 0; at < count;) {
            const std::uint32_t owner = infos[at].cluster;
            const std::size_t first_glyph = glyphs.size();
            float width = 0;
            for (; at < count && infos[at].cluster == owner; ++at) {
                const std::uint32_t id = infos[at].codepoint != 0 ? infos[at].codepoint : replacement_;
                glyphs.push_back({id, owner, {width + snapped(places[at].x_offset), snapped(-places[at].y_offset)}});
                width += infos[at].codepoint != 0 ? advance_of(id, places[at].x_advance) : advance_of(id);
            }
            // A ligature's width is shared out, so that a caret can stand inside it.
            const std::uint32_t end = std::clamp(at < count ? infos[at].cluster : run.end, owner + 1, run.end);
            float rest = width;
            for (std::uint32_t index = end - 1; index > owner; --index) {
                const float share = width / static_cast<float>(end - owner);
                const bool is_unseen = detail::takes_no_room(run.characters_of(index).front());
                rest -= run.graphemes[index].advance = is_unseen ? 0 : (options_.smooth ? share : math::floor(share));
            }
            run.graphemes[owner].advance += rest;
            for (std::size_t each = first_glyph; run.graphemes[owner].is_reversed() && each < glyphs.size(); ++each)
                glyphs[each].offset.x -= width - rest;
        }
    }

    FontOptions options_;
    detail::OutlineFile file_;
    GlyphCache cache_;
    VectorPath path_;
    std::shared_ptr<hb_font_t> font_;
    std::shared_ptr<hb_buffer_t> buffer_{hb_buffer_create(), hb_buffer_destroy};
    std::unordered_map<std::uint32_t, float> crisp_advances_;
    std::uint32_t replacement_ = 0;
};

}  // namespace

Font Font::from_bytes(Graphics& graphics, std::span<const std::uint8_t> bytes, const FontOptions& options,
                      std::string_view name) {
    const detail::DeviceScope device;
    if (!(options.size >= 1 && options.size <= largest_font_size))
        fail("{}: FontOptions::size is {}; it must be from 1 to {}", name, options.size, largest_font_size);
    return detail::FontData::make(graphics, std::make_unique<OutlineFace>(graphics, bytes, options, name));
}

}  // namespace parlor
