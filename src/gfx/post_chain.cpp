#include "gfx/post_chain.hpp"

#include <numeric>

#include "core/fail.hpp"
#include "gfx/compositor.hpp"
#include "parlor/core/math.hpp"
#include "parlor/core/profile.hpp"
#include "parlor/image/image.hpp"

namespace parlor::detail {
namespace {

constexpr float max_bloom_intensity = 4;
constexpr float min_bloom_radius = 2;
constexpr float max_bloom_radius = 256;
/// How much of each of the bloom's levels is the blurrier one beneath it.
constexpr float bloom_spread = 0.7f;
constexpr std::size_t kept_vignettes = 16;
constexpr std::int64_t kept_vignette_pixels = 1 << 22;

/// The scratch targets' roles. The bloom's level N has `bright_role + N`.
constexpr int ping_role = 0;
constexpr int pong_role = 1;
constexpr int light_role = 2;
constexpr int bright_role = 3;

/// NaN counts as 0.
float within(float value, float low, float high) { return value > low ? std::min(value, high) : low; }
float weight_of(float value) { return within(value, 0, ColorMatrix::max_weight); }
bool is_set(const Texture& texture) { return texture != Texture{}; }

void darken(Renderer& r, FunctionRef<void()> body) { r.with_blend(Blend::multiply, body); }

Image vignette_of(Size size, float start) {
    const Vec2 middle = Size{size.w - 1, size.h - 1}.center();
    return Image::generate(size.w, size.h, [&](int x, int y) {
        const Vec2 offset = Vec2(Vec2i{x, y}) - middle;
        const float distance =
            Vec2{offset.x / std::max(middle.x, 1.0f), offset.y / std::max(middle.y, 1.0f)}.length() / math::sqrt(2);
        return Color::black.faded(math::smoothstep((distance - start) / (1 - start)));
    });
}

}  // namespace

bool PostChain::is_idle(const PostSettings& post) {
    return post.exposure == 1 && !(post.bloom.intensity > 0) && post.saturation == 1 && post.contrast == 1 &&
           !(post.vignette.strength > 0) && !is_set(post.lut) && !is_set(post.palette) &&
           !(post.scanlines.strength > 0);
}

void PostChain::check(const PostSettings& post) const {
    const auto check_alive = [&](const char* field, const Texture& texture) {
        if (compositor_.textures.alive(texture)) return;
        fail("PostSettings::{} was destroyed, or belongs to another Graphics; set it to another, or to {{}}", field);
    };
    if (is_set(post.lut)) {
        check_alive("lut", post.lut);
        const auto [width, side] = post.lut.size();
        if (side < 2 || side > PostSettings::max_lut_side || width != side * side) {
            fail(
                "PostSettings::lut is {}x{}, but it must be N squares of NxN in a row, such as 256x16, with N from 2 "
                "to {}",
                width, side, PostSettings::max_lut_side);
        }
    }
    if (is_set(post.palette)) {
        check_alive("palette", post.palette);
        const auto [width, height] = post.palette.size();
        if (width * height > PostSettings::max_palette_colors) {
            fail("PostSettings::palette is {}x{}, but it must have one pixel for each colour, and at most {}", width,
                 height, PostSettings::max_palette_colors);
        }
    }
}

RenderTarget PostChain::apply(RenderTarget picture, const PostSettings& post, int scale) {
    const ProfileZone zone("post-processing");
    check(post);
    if (post.exposure != 1) picture = recolor(picture, ColorMatrix::brightness(weight_of(post.exposure)));
    if (post.bloom.intensity > 0) add_bloom(picture, post.bloom, scale);
    if (post.saturation != 1 || post.contrast != 1) {
        const ColorMatrix saturation = ColorMatrix::saturation(weight_of(post.saturation));
        picture = recolor(picture, saturation.then(ColorMatrix::contrast(weight_of(post.contrast))));
    }
    if (post.vignette.strength > 0) add_vignette(picture, post.vignette);
    if (is_set(post.lut)) picture = look_up(picture, LookUp::Kind::table, post.lut);
    if (is_set(post.palette)) picture = look_up(picture, LookUp::Kind::palette, post.palette);
    if (post.scanlines.strength > 0) add_scanlines(picture, post.scanlines, scale);
    return picture;
}

RenderTarget PostChain::other_than(const RenderTarget& picture) {
    const RenderTarget ping = compositor_.scratch(picture.size(), ping_role);
    return ping != picture ? ping : compositor_.scratch(picture.size(), pong_role);
}

RenderTarget PostChain::recolor(const RenderTarget& picture, const ColorMatrix& matrix) {
    const RenderTarget result = other_than(picture);
    compositor_.pass(result, std::nullopt, [&](Renderer& r) {
        r.with_blend(Blend::replace, [&] { r.with_color_matrix(matrix, [&] { r.draw(picture, {}); }); });
    });
    return result;
}

RenderTarget PostChain::look_up(const RenderTarget& picture, LookUp::Kind kind, const Texture& texture) {
    const RenderTarget result = other_than(picture);
    compositor_.pass(result, std::nullopt, [&](Renderer& r) {
        copy_through(r, {kind, compositor_.recorder.use(texture), texture.size()}, picture);
    });
    return result;
}

void PostChain::copy_through(Renderer& r, const LookUp& look_up, const Texture& picture) {
    DrawState inner = compositor_.recorder.state;
    inner.effect.blend = Blend::replace;
    inner.effect.look_up = look_up;
    compositor_.recorder.within(inner, [&] { r.draw(picture, {}); });
}

void PostChain::add_bloom(const RenderTarget& picture, const Bloom& bloom, int scale) {
    const float threshold = within(bloom.threshold, 0, 1);
    const float gain = 1 / std::max(1 - threshold, 1 / ColorMatrix::max_weight);
    const float cut = -threshold * gain;
    const ColorMatrix excess{{{gain, 0, 0, cut}, {0, gain, 0, cut}, {0, 0, gain, cut}}};
    const RenderTarget bright = compositor_.scratch(picture.size(), bright_role, Filter::linear);
    compositor_.pass(bright, std::nullopt, [&](Renderer& r) {
        r.with_color_matrix(
            excess, [&] { copy_through(r, {LookUp::Kind::light, compositor_.recorder.use(picture)}, picture); });
    });

    const float radius = within(bloom.radius, min_bloom_radius, max_bloom_radius) * static_cast<float>(scale);
    const RenderTarget glow = blur(bright, 1, math::log(radius) / math::log(2));
    const float intensity = within(bloom.intensity, 0, max_bloom_intensity);
    // A tint cannot brighten, so what is over 1 is multiplied in first, while the picture is small.
    RenderTarget light = glow;
    if (intensity > 1) {
        light = compositor_.scratch(glow.size(), light_role, Filter::linear);
        compositor_.pass(light, Color::transparent, [&](Renderer& r) {
            r.with_blend(Blend::add, [&] {
                for (int i = 0; i < static_cast<int>(max_bloom_intensity); ++i)
                    r.draw(glow, {}, {.tint = Color::white.faded(intensity - static_cast<float>(i))});
            });
        });
    }
    compositor_.pass(picture, std::nullopt, [&](Renderer& r) {
        r.with_blend(Blend::add,
                     [&] { r.draw_stretched(light, Rect::of(r.size()), {.tint = Color::white.faded(intensity)}); });
    });
}

RenderTarget PostChain::blur(const RenderTarget& picture, int level, float depth) {
    const Size size{(picture.width() + 1) / 2, (picture.height() + 1) / 2};
    const Rect whole = Rect::of(size);
    const RenderTarget half = compositor_.scratch(size, bright_role + level, Filter::linear);
    compositor_.pass(half, level == 1 ? std::nullopt : std::optional(Color::transparent), [&](Renderer& r) {
        if (level == 1) return r.with_blend(Blend::replace, [&] { r.draw_stretched(picture, whole); });
        // Four linear samples weigh the texels 1, 3, 3, 1 each way, so that a moving glow does not shimmer.
        constexpr float step = 0.375f;
        r.with_blend(Blend::add, [&] {
            for (const Vec2 shift : {Vec2{-step, -step}, Vec2{step, -step}, Vec2{-step, step}, Vec2{step, step}})
                r.draw_stretched(picture, {shift.x, shift.y, whole.w, whole.h}, {.tint = Color::white.faded(0.25f)});
        });
    });

    const float share = bloom_spread * std::min(depth - static_cast<float>(level), 1.0f);
    if (!(share > 0.01f)) return half;
    const RenderTarget blurrier = blur(half, level + 1, depth);
    compositor_.pass(half, std::nullopt, [&](Renderer& r) {
        r.with_blend(Blend::erase, [&] { r.fill_rect(whole, Color::black.faded(share)); });
        r.with_blend(Blend::add, [&] { r.draw_stretched(blurrier, whole, {.tint = Color::white.faded(share)}); });
    });
    return half;
}

void PostChain::add_vignette(const RenderTarget& picture, const Vignette& vignette) {
    const float start = within(vignette.start, 0, 0.99f);
    const auto found = std::ranges::find_if(
        shades_, [&](const Shade& shade) { return shade.start == start && shade.texture.size() == picture.size(); });
    if (found != shades_.end()) {
        std::rotate(found, found + 1, shades_.end());
    } else {
        shades_.push_back({compositor_.textures.add(vignette_of(picture.size(), start), {Filter::nearest}), start});
    }
    const auto area = [](const Shade& shade) { return std::int64_t{shade.texture.width()} * shade.texture.height(); };
    const auto kept_area = [&] {
        return std::transform_reduce(shades_.begin(), shades_.end() - 1, std::int64_t{}, std::plus(), area);
    };
    while (shades_.size() > kept_vignettes || kept_area() > kept_vignette_pixels) {
        compositor_.textures.remove(shades_.front().texture);
        shades_.erase(shades_.begin());
    }
    compositor_.pass(picture, std::nullopt, [&](Renderer& r) {
        darken(r, [&] { r.draw(shades_.back().texture, {}, {.tint = Color::white.faded(vignette.strength)}); });
    });
}

void PostChain::add_scanlines(const RenderTarget& picture, const Scanlines& scanlines, int scale) {
    const int period = std::clamp(scanlines.period, 2, Image::max_side) * scale;
    compositor_.pass(picture, std::nullopt, [&](Renderer& r) {
        darken(r, [&] {
            for (int y = period - scale; y < picture.height(); y += period)
                r.fill_rect(Recti{0, y, picture.width(), scale}, Color::black.faded(scanlines.strength));
        });
    });
}

}  // namespace parlor::detail
