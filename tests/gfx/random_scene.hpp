#pragma once

#include <cmath>
#include <vector>

#include "gfx/compositor.hpp"
#include "gfx/soft/rasterizer.hpp"
#include "gfx/soft/reference.hpp"
#include "parlor/core.hpp"
#include "parlor/gfx.hpp"
#include "parlor/image.hpp"
#include "parlor/space.hpp"

namespace parlor::test {

/// A draw list made from a seed, by every kind of call in every kind of scope.
class RandomScene {
public:
    /// `oddness` is the chance that a number is tiny, huge or not finite.
    /// A smooth one has paths, mipmaps and repeating textures too.
    RandomScene(std::uint64_t seed, int calls, float oddness = 0.003f, bool is_smooth = false)
        : random_(seed), oddness_(oddness), is_smooth_(is_smooth) {
        size_.w = random_.integer(1, 150);
        size_.h = random_.integer(1, 110);
        for (int i = 0; i < 6; ++i) {
            const Image pixels = image(i % 3);
            TextureOptions options{random_.chance(0.3f) ? Filter::linear : Filter::nearest};
            if (is_smooth) options = {i < 3 ? Filter::mipmap : options.filter.value, random_.chance(0.5f)};
            textures_.push_back(store_.add(pixels, options));
        }
        shader_ = compositor_.shaders.add({.glsl = shifting_glsl, .software = shade_shifting});
        compositor_.shaders.data_of(shader_)->extras[1] = sprite();
        record([&](Renderer& r) { draw(r, calls); });
    }

    struct UprightSprites {};
    /// A scene of sprites that are scaled and flipped, but never rotated.
    RandomScene(std::uint64_t seed, int calls, UprightSprites) : random_(seed), oddness_(0), is_smooth_(false) {
        size_.w = random_.integer(1, 150);
        size_.h = random_.integer(1, 110);
        for (int i = 0; i < 6; ++i)
            textures_.push_back(store_.add(image(i % 3), {i < 3 ? Filter::nearest : Filter::linear}));
        record([&](Renderer& r) {
            for (int i = 0; i < calls; ++i) {
                const float across =
                    random_.chance(0.3f) ? static_cast<float>(random_.integer(1, 6)) / 2 : random_.between(0.45f, 6);
                const DrawOptions options{
                    tint(), 0, Vec2{across, random_.between(0.1f, 6)}, {}, random_.chance(0.3f), random_.chance(0.3f)};
                const Sprite picture = sprite();
                const Vec2 at = random_.point_in(Rect::of(size_).moved({-30, -30}));
                r.with_blend(random_.chance(0.6f) ? Blend::alpha : static_cast<Blend>(random_.integer(0, 7)),
                             [&] { r.draw(picture, at, options); });
            }
        });
    }

    struct SpritesWithClearBorders {};
    /// A smooth scene of nothing but those, at any angle and scale.
    RandomScene(std::uint64_t seed, int calls, SpritesWithClearBorders) : random_(seed), oddness_(0), is_smooth_(true) {
        size_.w = random_.integer(1, 150);
        size_.h = random_.integer(1, 110);
        for (int i = 0; i < 6; ++i) {
            Image pixels = image(i % 3);
            const Vec2 middle = random_.point_in(Rect::of(pixels.size()));
            const float radius = random_.between(0, 50);
            for (int y = 0; y < pixels.height(); ++y) {
                for (int x = 0; x < pixels.width(); ++x) {
                    if (distance(Vec2i{x, y}, middle) > radius) pixels.set(x, y, Color::transparent);
                }
            }
            textures_.push_back(store_.add(pixels.padded(1 + i % 2 * 3), {i < 3 ? Filter::mipmap : Filter::linear}));
        }
        record([&](Renderer& r) {
            for (int i = 0; i < calls; ++i) {
                const float scale = math::exp(random_.between(-3, 3));
                const float near_upright =
                    static_cast<float>(random_.integer(0, 8)) * math::pi / 4 + math::exp(random_.between(-20, -2));
                const DrawOptions options{tint(), random_.chance(0.5f) ? random_.angle() : near_upright,
                                          Vec2{scale, random_.chance(0.7f) ? scale : math::exp(random_.between(-3, 3))},
                                          Vec2{9, 9}, random_.chance(0.3f)};
                const Texture texture = random_.pick(textures_);
                const Rect clip = random_.chance(0.2f) ? rect() : Rect::of(size_);
                r.with_blend(random_.chance(0.2f) ? Blend::add : Blend::alpha,
                             [&] { r.with_clip(clip, [&] { r.draw(texture, point(), options); }); });
            }
        });
    }

    /// Where a rasteriser's picture first differs from the oracle's, or nothing.
    std::string fault_of(detail::Rasterizer& rasterizer) {
        detail::Surface actual(size_);
        for (int y = 0; y < size_.h; ++y) std::fill_n(actual.row(y), size_.w, 0x12345678);
        rasterizer.execute(recorder_.list, actual);
        for (int y = 0; y < size_.h; ++y) {
            const auto [got, want] = std::mismatch(actual.row(y), actual.row(y) + size_.w, expected_.row(y));
            const auto x = got - actual.row(y);
            if (x < size_.w) return "the pixel at " + std::to_string(x) + ", " + std::to_string(y) + " differs";
        }
        return {};
    }

    const detail::DrawList& list() const { return recorder_.list; }
    const detail::Surface& expected() const { return expected_; }

private:
    static constexpr std::string_view shifting_glsl = R"(
        vec4 shade(Fragment f) { return f.color * 0.75 + extra(1, f.position) * f.tint.a * 0.25; })";

    static void shade_shifting(PixelRun run) {
        for (Fragment& f : run) f.color = f.color * 0.75f + run.extra(1, f.position) * f.tint.a * 0.25f;
    }

    void record(FunctionRef<void(Renderer&)> body) {
        recorder_.start(size_, color());
        recorder_.record(size_, body, is_smooth_);
        recorder_.list.finish();
        expected_ = detail::Surface(size_);
        detail::paint_reference(recorder_.list, expected_);
    }

    void draw(Renderer& r, int calls) {
        while (calls > 0) {
            const int nested = random_.chance(0.12f) ? random_.integer(1, calls) : 0;
            if (nested > 0) {
                scope(r, [&] { draw(r, nested - 1); });
            } else if (is_smooth_ && random_.chance(0.3f)) {
                path(r);
            } else {
                random_.chance(0.6f) ? picture(r) : shape(r);
            }
            calls -= std::max(nested, 1);
        }
    }

    // Braced lists are evaluated in order, so each seed gives one scene under every compiler.

    float number(float low, float high) {
        static constexpr std::array odd{0.0f, 1e-30f, -1e-4f, 5e3f, -2e6f, 2.09e6f, 1e9f, -3e38f, INFINITY, NAN};
        if (random_.chance(oddness_)) return random_.pick(odd);
        const float value = random_.between(low, high);
        return random_.chance(0.5f) ? math::round(value * 2) / 2 : value;
    }

    Vec2 point() { return {number(-30, size_.w + 30.0f), number(-30, size_.h + 30.0f)}; }
    Rect rect() { return {number(-30, size_.w), number(-30, size_.h), number(0, reach()), number(0, reach())}; }
    float reach() { return random_.pick(reaches_); }
    std::uint8_t channel() { return static_cast<std::uint8_t>(random_.next()); }
    Color color() { return {channel(), channel(), channel(), random_.chance(0.5f) ? std::uint8_t{255} : channel()}; }
    Color tint() { return random_.chance(0.5f) ? Color::white : color(); }

    /// Opaque, cut out, or with some soft pixels too.
    Image image(int kind) {
        const Size size{random_.integer(1, 70), random_.integer(1, 70)};
        Image result(size.w, size.h);
        for (int y = 0; y < size.h; ++y) {
            const bool empty_row = kind > 0 && random_.chance(0.1f);
            for (int x = 0; x < size.w; ++x) {
                Color pixel = color();
                if (kind < 2 || x < size.w / 2) pixel.a = 255;
                if (empty_row || (kind > 0 && random_.chance(0.1f))) pixel.a = 0;
                result.set(x, y, pixel);
            }
        }
        return result;
    }

    Sprite sprite() {
        const Texture texture = random_.pick(textures_);
        if (random_.chance(0.4f)) return texture;
        const Vec2i at{random_.integer(0, texture.width() - 1), random_.integer(0, texture.height() - 1)};
        return {texture,
                {at.x, at.y, random_.integer(1, texture.width() - at.x), random_.integer(1, texture.height() - at.y)}};
    }

    std::array<Vertex, 3> triangle() {
        std::array<Vertex, 3> vertices;
        for (Vertex& vertex : vertices) vertex = {point(), tint(), {number(-9, 80), number(-9, 80)}};
        return vertices;
    }

    void picture(Renderer& r) {
        const Sprite source = sprite();
        DrawOptions options{.tint = tint(), .flip_x = random_.chance(0.3f), .flip_y = random_.chance(0.3f)};
        if (random_.chance(0.2f)) options.rotation = number(-7, 7);
        if (random_.chance(0.2f)) options.scale = Vec2{number(-3, 3), number(-3, 3)};
        if (random_.chance(0.3f)) options.origin = Vec2{number(0, 30), number(0, 30)};
        switch (random_.integer(0, 11)) {
        case 0: return r.draw_stretched(source, rect(), {options.tint, options.flip_x, options.flip_y});
        case 1: return r.draw_triangles(source, triangle());
        default: return r.draw(source, point(), options);
        }
    }

    void shape(Renderer& r) {
        const Color first = color();
        const Color second = color();
        const Rect area = rect();
        const float thickness = random_.chance(0.5f) ? 1 : number(0, 9);
        std::vector<Vec2> points(random_.integer(0, 7));
        for (Vec2& corner : points) corner = point();
        switch (random_.integer(0, 15)) {
        case 0: return r.stroke_rect(area, first, thickness);
        case 1: return r.fill_circle(area.position(), area.w, first);
        case 2: return r.fill_ellipse(area.position(), area.size(), first);
        case 3: return r.stroke_ellipse(area.position(), area.size(), first, thickness);
        case 4: return r.fill_polygon(points, first);
        case 5: return r.stroke_polygon(points, first, thickness);
        case 6: return r.line(area.position(), point(), first, thickness);
        case 7: return r.fill_triangles(triangle());
        case 8: return r.fill_gradient(area, first, second, static_cast<GradientDirection>(random_.integer(0, 1)));
        case 9: return r.fill_radial_gradient(area.position(), area.w, first, second);
        case 10: return r.panel(area, {first, second, thickness, number(0, 9)});
        case 11: return random_.chance(0.2f) ? r.clear(first) : r.polyline(points, first, thickness);
        default: return r.fill_rect(area, first);
        }
    }

    Brush brush() {
        const std::vector<GradientStop> stops{{0, color()}, {0.4f, color()}, {1, color()}};
        const Vec2 from = point();
        switch (random_.integer(0, 4)) {
        case 0: return Brush::linear_gradient(from, point(), stops);
        case 1: return Brush::radial_gradient(from, number(0, 80), stops);
        case 2: {
            const Sprite source = sprite();
            return Brush::texture(source, {from, number(0, 3), number(0.2f, 3)});
        }
        default: return color();
        }
    }

    void path(Renderer& r) {
        VectorPath outline;
        for (int step = random_.integer(1, 5); step > 0; --step) {
            const std::array at{point(), point(), point()};
            const std::array sizes{number(0, 40), number(-7, 7), number(-7, 7)};
            switch (random_.integer(0, 5)) {
            case 0: outline.move_to(at[0]); break;
            case 1: outline.cubic_to(at[0], at[1], at[2]); break;
            case 2: outline.arc(at[0], std::min(sizes[0], 1e4f), sizes[1], sizes[2]); break;
            case 3: outline.line_to(at[0]).close(); break;
            default: outline.line_to(at[0]).line_to(at[1]);
            }
        }
        const Brush paint = brush();
        if (random_.chance(0.1f))
            return r.fill_triangles({{point(), tint()}, {point()}, {point()}, {point()}, {point()}, {point()}});
        if (random_.chance(0.5f)) return r.fill_path(outline, paint, static_cast<FillRule>(random_.integer(0, 1)));
        StrokeOptions options{number(0, 12), static_cast<LineJoin>(random_.integer(0, 2)),
                              static_cast<LineCap>(random_.integer(0, 2))};
        if (oddness_ < 0.01f && outline.bounds().w + outline.bounds().h < 400 && random_.chance(0.3f))
            options.dashes = {30, 12};
        r.stroke_path(outline, paint, options);
    }

    void scope(Renderer& r, FunctionRef<void()> body) {
        if (is_smooth_ && random_.chance(0.1f)) return r.with_smoothing(random_.chance(0.3f), body);
        if (random_.chance(0.3f)) return effect(r, body);
        if (random_.chance(recorder_.state.perspective != nullptr ? 0.7f : 0.2f)) return in_space(r, body);
        switch (random_.integer(0, 8)) {
        case 0: return r.with_layer(random_.integer(-2, 2), body);
        case 1: return r.with_clip(rect(), body);
        case 2: return r.with_canvas(body);
        case 3: return r.with_transform({{number(-9, 40), number(-9, 40)}, number(0, 0.6f), number(0.5f, 2)}, body);
        case 4: {
            const Rect viewport = rect();
            return r.with_view(viewport, {random_.integer(1, 150), random_.integer(1, 110)}, body);
        }
        case 5: {
            Camera2D camera(r.size(), random_.chance(0.5f) ? YAxis::up : YAxis::down);
            camera.center_on(random_.point_in(Rect::of(size_)));
            if (random_.chance(0.4f)) camera.set_zoom(random_.between(0.5f, 3));
            if (random_.chance(0.3f)) camera.set_rotation(random_.angle());
            return r.with_camera(camera, body);
        }
        default: return r.with_blend(static_cast<Blend>(random_.integer(0, 7)), body);
        }
    }

    void in_space(Renderer& r, FunctionRef<void()> body) {
        const float height = random_.chance(0.5f) ? 0 : number(-9, 30);
        const Vec3 place = at_height(point(), height);
        if (recorder_.state.perspective != nullptr || random_.chance(0.2f)) {
            if (random_.chance(0.2f))
                r.draw(Ground{place, tint(), sprite(), random_.chance(0.7f), number(0, 1), number(1, 3)});
            if (random_.chance(0.2f)) r.line_3d(place, at_height(point()), Color::white);
            Placement placement{place, number(-1, 1)};
            placement.tilt = number(0, 2);
            placement.bank = number(0, 1);
            placement.scale.x = number(0.5f, 2);
            placement.mode = static_cast<DrawMode>(random_.integer(0, 5));
            placement.two_sided = random_.chance(0.5f);
            return r.with_placement(placement, body);
        }
        const float tilt = random_.between(0, 1.5f);
        Camera3D camera = Camera3D::above(Camera2D(r.size(), random_.chance(0.5f) ? YAxis::up : YAxis::down), tilt);
        camera.set_roll(random_.between(-0.5f, 0.5f));
        r.with_camera(camera, {.fog = {color(), number(0, 200), number(0, 400)}}, body);
    }

    BlendRule rule() {
        return {static_cast<BlendFactor>(random_.integer(0, 9)), static_cast<BlendFactor>(random_.integer(0, 9)),
                static_cast<BlendEquation>(random_.integer(0, 4))};
    }

    void effect(Renderer& r, FunctionRef<void()> body) {
        switch (random_.integer(0, 5)) {
        case 0: return r.with_blend(CustomBlend{rule(), rule()}, body);
        case 1: return r.with_shader(shader_, body);
        case 2: {
            ColorMatrix matrix;
            for (auto& row : matrix.rows) {
                for (float& weight : row) weight = number(-0.4f, 0.6f);
            }
            return r.with_color_matrix(matrix, body);
        }
        case 3: {
            const Texture colors = random_.pick(textures_);
            int side = std::min(colors.height(), 8);
            while (side * side > colors.width()) --side;
            detail::DrawState inner = recorder_.state;
            inner.effect.look_up = {
                static_cast<detail::LookUp::Kind>(random_.integer(1, 3)), recorder_.use(colors), {side * side, side}};
            // Only post-processing looks colours up, and it never clears in between.
            inner.in_layer_scope = true;
            return recorder_.within(inner, body);
        }
        default:
            if (recorder_.state.shape_of != detail::no_entry) return body();
            return r.with_mask({random_.chance(0.4f)}, [&] { draw(r, random_.integer(1, 5)); }, body);
        }
    }

    static constexpr std::array reaches_{5.0f, 20.0f, 60.0f, 170.0f};
    Random random_;
    float oddness_;
    bool is_smooth_;
    Size size_;
    detail::Compositor compositor_{detail::make_software_painter({.threads = 1})};
    detail::TextureStore& store_ = compositor_.textures;
    detail::Recorder& recorder_ = compositor_.recorder;
    Shader shader_;
    detail::Surface expected_;
    std::vector<Texture> textures_;
};

}  // namespace parlor::test
