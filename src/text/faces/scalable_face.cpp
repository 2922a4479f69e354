#include "text/faces/scalable_face.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "core/fail.hpp"
#include "gfx/recording/recorder.hpp"
#include "parlor/core/math.hpp"

namespace parlor::detail {
namespace {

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

/// A glyph's id has 16 bits, and its size, phase, pass and hinting have 16. The last 32 are the outline's width, or
/// the text's colour.
std::uint64_t cache_key_of(std::uint32_t id, float fine, const GlyphRendering& how) {
    const int size = static_cast<int>(how.is_hinted ? fine / least_fineness : how.size * size_steps);
    const int style = ((size * phases + static_cast<int>(how.shift * phases)) * 2 + (how.outline > 0 ? 1 : 0)) * 2 +
                      (how.is_hinted ? 1 : 0);
    const auto color = std::bit_cast<std::uint32_t>(how.text_color.value_or(Color::transparent));
    return std::uint64_t{id} << 48 | static_cast<std::uint64_t>(style) << 32 |
           (how.outline > 0 ? std::bit_cast<std::uint32_t>(how.outline) : color);
}

/// Whether the space is stretched or sheared enough to blur a picture of a glyph: by a twentieth, or more.
bool is_distorted(const Matrix& to_target) {
    const double across = to_target.x_axis.length();
    const double down = to_target.y_axis.length();
    // The two sides are equal for an even scale, and part by the square of the distortion.
    return across * across + down * down > 2 * std::abs(to_target.determinant()) * (1 + 0.05 * 0.05 / 2);
}

}  // namespace

ScalableFace::ScalableFace(Graphics& gfx, float size, bool is_smooth)
    : size_(size), is_smooth_(is_smooth), cache_(gfx, is_smooth ? Filter::linear : Filter::nearest) {}

void ScalableFace::check_size(float size, std::string_view name) {
    if (!(size >= 1 && size <= largest_font_size))
        fail("{} is {}; it must be from 1 to {}", name, size, largest_font_size);
}

void ScalableFace::draw(Renderer& r, const GlyphPass& pass, FunctionRef<void(GlyphVisitor)> each) {
    const bool is_colored = has_colors();
    const float wanted = pass.scale * r.pixel_scale();
    // With smoothing, a glyph is made at the very size at which it shows, so it is never resampled.
    const bool is_exact = r.is_smooth() && is_smooth_ && size_ * wanted >= least_exact_size;
    const bool is_large = size_ * wanted > largest_fine_size;
    if (is_exact && !is_colored && (is_large || is_distorted(Recorder::of(r).state.to_target)))
        return draw_as_paths(r, pass, each);
    const bool is_resampled = !is_exact || is_large;
    const float fine = is_resampled ? fineness_for(wanted) : wanted;
    const float size = is_resampled ? size_ * fine : math::round(size_ * fine * size_steps) / size_steps;
    const float outline =
        is_resampled ? pass.outline * fine : math::round(pass.outline * fine * size_steps) / size_steps;
    const int steps = is_smooth_ && size_ * fine < largest_phased_size ? phases : 1;
    r.with_density(pass.position, fine / pass.scale, [&] {
        each([&](std::uint32_t id, Vec2 place, Color color) {
            const GlyphKind kind = is_colored ? kind_of(id) : GlyphKind::plain;
            // A PNG picture is drawn only on whole pixels.
            const auto places = static_cast<float>(kind == GlyphKind::png ? 1 : steps);
            const float x = math::round(place.x * fine * places) / places;
            const float shift = x - math::floor(x);
            GlyphRendering how{size, is_smooth_, shift, outline, {}, is_resampled};
            if (kind != GlyphKind::plain && pass.shows_colors) {
                how.text_color = kind == GlyphKind::layers_with_text_color ? color.with_alpha(255) : Color::white;
                color = Color::white.with_alpha(color.a);
            }
            const GlyphCache::Entry& entry = cache_.get(cache_key_of(id, fine, how), [&] { return render(id, how); });
            if (entry.sprite.source.empty()) return;
            r.draw(entry.sprite, Vec2{x - shift, math::round(place.y * fine)} + Vec2(entry.offset), {.tint = color});
        });
    });
}

void ScalableFace::draw_as_paths(Renderer& r, const GlyphPass& pass, FunctionRef<void(GlyphVisitor)> each) {
    r.with_density(pass.position, 1 / pass.scale, [&] {
        each([&](std::uint32_t id, Vec2 place, Color color) {
            path_.clear();
            trace(id, size_, place, path_);
            fill_glyph(r, path_, pass.outline, color);
        });
    });
}

void ScalableFace::fill_glyph(Renderer& r, const VectorPath& path, float outline, Color color) {
    r.fill_path(path, color);
    if (outline > 0) r.stroke_path(path, color, {.width = 2 * outline, .join = LineJoin::round});
}

float ScalableFace::fineness_for(float pixels) const {
    if (!is_smooth_) return 1;
    float fraction = 1;
    while (fraction > least_fineness && pixels <= fraction / 2 && size_ * fraction >= 2) fraction /= 2;
    const int most = std::clamp(static_cast<int>(largest_fine_size / size_), 1, most_fineness);
    return fraction * static_cast<float>(std::clamp(-math::floor_to_int(0.01f - pixels), 1, most));
}

}  // namespace parlor::detail
