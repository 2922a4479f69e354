// TTF and OTF fonts. Only a game that loads one links this file, and so FreeType and HarfBuzz.
#include <hb.h>

#include <algorithm>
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

using detail::PlacedGlyph;
using detail::TextRun;

constexpr float shaper_units = 256;
// HarfBuzz takes quadratic time over invisible characters, so it is given no more than these at once.
constexpr std::uint32_t longest_shaped_run = 1024;
constexpr std::size_t longest_shaped_grapheme = 256;

class OutlineFace final : public detail::ScalableFace {
public:
    OutlineFace(Graphics& gfx, std::span<const std::uint8_t> bytes, const FontOptions& options, std::string_view name)
        : ScalableFace(gfx, options.size, options.smooth), file_(bytes, options, name) {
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

private:
    detail::GlyphKind kind_of(std::uint32_t id) override { return file_.kind_of(id); }
    detail::GlyphPicture render(std::uint32_t id, const detail::GlyphRendering& how) override {
        return file_.render(file_.is_sound(id) ? id : replacement_, how);
    }
    void trace(std::uint32_t id, float size, Vec2 place, VectorPath& path) override {
        file_.trace(file_.is_sound(id) ? id : replacement_, size, place, path);
    }

    std::uint32_t glyph_of(char32_t character) const {
        hb_codepoint_t glyph = 0;
        if (hb_font_get_nominal_glyph(font_.get(), character, &glyph) == 0) return 0;
        return glyph;
    }

    static float in_pixels(hb_position_t length) { return static_cast<float>(length) / shaper_units; }
    float snapped(hb_position_t length) const {
        return is_smooth() ? in_pixels(length) : math::round(in_pixels(length));
    }
    float advance_of(std::uint32_t glyph) { return advance_of(glyph, hb_font_get_glyph_h_advance(font_.get(), glyph)); }

    /// `shaped` has the kerning in it.
    float advance_of(std::uint32_t glyph, hb_position_t shaped) {
        if (is_smooth() || shaped == 0) return in_pixels(shaped);
        const auto [known, is_new] = crisp_advances_.try_emplace(glyph);
        const hb_position_t plain = hb_font_get_glyph_h_advance(font_.get(), glyph);
        if (is_new) known->second = file_.crisp_advance(glyph, size()).value_or(snapped(plain));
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
                rest -= run.graphemes[index].advance = is_unseen ? 0 : (is_smooth() ? share : math::floor(share));
            }
            run.graphemes[owner].advance += rest;
            for (std::size_t each = first_glyph; run.graphemes[owner].is_reversed() && each < glyphs.size(); ++each)
                glyphs[each].offset.x -= width - rest;
        }
    }

    detail::OutlineFile file_;
    std::shared_ptr<hb_font_t> font_;
    std::shared_ptr<hb_buffer_t> buffer_{hb_buffer_create(), hb_buffer_destroy};
    std::unordered_map<std::uint32_t, float> crisp_advances_;
    std::uint32_t replacement_ = 0;
};

}  // namespace

Font Font::from_bytes(Graphics& graphics, std::span<const std::uint8_t> bytes, const FontOptions& options,
                      std::string_view name) {
    const detail::DeviceScope device;
    detail::ScalableFace::check_size(options.size, fmt::format("{}: FontOptions::size", name));
    return detail::FontData::make(device, graphics, std::make_unique<OutlineFace>(graphics, bytes, options, name));
}

}  // namespace parlor
