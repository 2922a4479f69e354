#include "text/faces/scalable_face.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "core/fail.hpp"
#include "core/rounding.hpp"
#include "gfx/recording/blit_batch.hpp"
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
/// the text's colour. This gives the bits that all the glyphs of a pass share.
std::uint64_t pass_key_of(float fine, const GlyphRendering& how) {
    const int size = static_cast<int>(how.is_hinted ? fine / least_fineness : how.size * size_steps);
    const int style = (size * phases * 2 + (how.outline > 0 ? 1 : 0)) * 2 + (how.is_hinted ? 1 : 0);
    return static_cast<std::uint64_t>(style) << 32 | (how.outline > 0 ? std::bit_cast<std::uint32_t>(how.outline) : 0);
}

std::uint64_t glyph_key_of(std::uint32_t id, int phase) {
    return std::uint64_t{id} << 48 | static_cast<std::uint64_t>(phase) << 34;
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
    const bool has_phases = is_smooth_ && size_ * fine < largest_phased_size;
    const GlyphRendering plain{size, is_smooth_, 0, outline, {}, is_resampled};
    const std::uint64_t pass_key = pass_key_of(fine, plain);
    r.with_density(pass.position, fine / pass.scale, [&] {
        const BlitBatch batch(r);
        each([&](std::uint32_t id, Vec2 place, Color color) {
            const GlyphKind kind = is_colored ? kind_of(id) : GlyphKind::plain;
            // A PNG picture is drawn only on whole pixels.
            const int phase_bits = has_phases && kind != GlyphKind::png ? std::countr_zero(unsigned{phases}) : 0;
            constexpr double farthest = 1 << 29;
            const int steps = floor_within(place.x * fine * static_cast<float>(1 << phase_bits) + 0.5, farthest);
            const int phase = steps & ((1 << phase_bits) - 1);
            std::optional<Color> text_color;
            std::uint64_t key = pass_key | glyph_key_of(id, phase);
            if (kind != GlyphKind::plain && pass.shows_colors) {
                text_color = kind == GlyphKind::layers_with_text_color ? color.with_alpha(255) : Color::white;
                color = Color::white.with_alpha(color.a);
                if (!(outline > 0)) key |= std::bit_cast<std::uint32_t>(*text_color);
            }
            const GlyphCache::Entry& entry = cache_.get(key, [&] {
                return render(
                    id, {size, is_smooth_, static_cast<float>(phase) / phases, outline, text_color, is_resampled});
            });
            if (entry.sprite.source.empty()) return;
            const Vec2i corner =
                Vec2i{steps >> phase_bits, floor_within(place.y * fine + 0.5, farthest)} + entry.offset;
            if (!batch.is_usable()) return r.draw(entry.sprite, corner, {.tint = color});
            batch.add(batch.use(entry.sprite), entry.sprite.source, corner, premultiply(color));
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
