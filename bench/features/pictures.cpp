// Sprites with effects, targets, textures and post-processing.
#include "features/cairo_jobs.hpp"

#include "features/jobs.hpp"

namespace bench {

using namespace parlor;

namespace {

constexpr Size sprite_area{27, 35};

using DrawSprite = std::function<void(Renderer& r, const Sprite& sprite, const Spot& spot)>;

/// `prepare` makes what the drawing needs, apart from the sprite.
JobOfSize sprites_prepared(const std::function<DrawSprite(Graphics&)>& prepare) {
    return [=](int count) {
        return drawing([&](Graphics& gfx) -> Draw {
            return [draw = prepare(gfx), sprite = gfx.texture(artwork(sprite_area)),
                    spots = spots_in(count)](Renderer& r) {
                for (const Spot& spot : spots) draw(r, sprite, spot);
            };
        });
    };
}

JobOfSize sprites(const DrawSprite& draw) {
    return sprites_prepared([=](Graphics&) { return draw; });
}

void draw_plainly(Renderer& r, const Sprite& sprite, const Spot& spot) { r.draw(sprite, spot.at); }

Feature sprite_effect(const std::string& name, const JobOfSize& job) {
    return {"draw-" + name, "sprites", 20, 2000, job, "plain sprites", sprites(draw_plainly)};
}

Job enlarging_with_cairo(int count) {
    const std::shared_ptr<cairo_surface_t> picture(
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, sprite_area.w, sprite_area.h), cairo_surface_destroy);
    const Image image = artwork(sprite_area);
    auto* texels = reinterpret_cast<Color*>(cairo_image_surface_get_data(picture.get()));
    std::ranges::transform(image.pixels(), texels, [](Color c) { return c * Color{c.a, c.a, c.a}; });
    cairo_surface_mark_dirty(picture.get());
    return drawing_with_cairo(count, false, [picture](cairo_t* cairo, const Spot& spot) {
        cairo_translate(cairo, math::round(spot.at.x), math::round(spot.at.y));
        cairo_scale(cairo, 3, 3);
        cairo_set_source_surface(cairo, picture.get(), 0, 0);
        cairo_pattern_set_filter(cairo_get_source(cairo), CAIRO_FILTER_NEAREST);
        cairo_paint(cairo);
        cairo_identity_matrix(cairo);
    });
}

DrawSprite through_a_shader(Graphics& gfx) {
    const auto ripple = [](PixelRun run) {
        for (Fragment& f : run) f.color = run.source(f.uv + Vec2{f.uv.y / 16, 0}) * f.tint;
    };
    return [shader = gfx.shader({.software = ripple})](Renderer& r, const Sprite& sprite, const Spot& spot) {
        r.with_shader(shader, [&] { r.draw(sprite, spot.at); });
    };
}

/// Each sprite is drawn into the corner of one large target, and from there on to the frame.
DrawSprite through_a_target(Graphics& gfx) {
    return [target = gfx.target({512, 512})](Renderer& r, const Sprite& sprite, const Spot& spot) {
        r.draw_to(target, [&] {
            r.clear(Color::transparent);
            r.draw(sprite, {}, {.tint = spot.color});
        });
        r.draw(Sprite(target, Recti::of(sprite_area)), spot.at);
    };
}

/// A few pixels of one large texture change before each draw of them.
DrawSprite after_an_update(Graphics& gfx) {
    return [&gfx, texture = gfx.texture(Image(512, 512)), patch = artwork(sprite_area)](Renderer& r, const Sprite&,
                                                                                        const Spot& spot) {
        gfx.update(texture, patch);
        r.draw(Sprite(texture, Recti::of(sprite_area)), spot.at);
    };
}

void draw_as_triangles(Renderer& r, const Sprite& sprite, const Spot& spot) {
    const auto corner = [&](Vec2 uv) { return Vertex{spot.at + uv + Vec2{uv.y / 4, 0}, spot.color, uv}; };
    const Vec2 end = sprite_area.to_vec2();
    r.draw_triangles(sprite,
                     {corner({}), corner({end.x, 0}), corner(end), corner({}), corner(end), corner({0, end.y})});
}

Job copying_kilopixels(int kilopixels) { return copying_frame(size_of_kilopixels(kilopixels)); }

Feature post_effect(const std::string& name, const std::function<PostSettings(Graphics&)>& settings) {
    const auto job = [=](int kilopixels) {
        return drawing(
            [&](Graphics& gfx) -> Draw {
                gfx.set_post(settings(gfx));
                return [](Renderer& r) { r.fill_gradient(Rect::of(r.size()), {255, 160, 40}, backdrop_color); };
            },
            false, size_of_kilopixels(kilopixels));
    };
    return {"post-" + name, "kilopixels", 58, 230, job, a_frame_copy, copying_kilopixels};
}

Job taking_screenshots(int kilopixels) {
    const auto gfx = std::make_shared<Graphics>();
    gfx->render(size_of_kilopixels(kilopixels), backdrop_color, [](Renderer&) {});
    return {[gfx] { keep(gfx->screenshot()); }};
}

Job packing_an_atlas(int count) {
    const auto builder = std::make_shared<AtlasBuilder>();
    int number = 0;
    for (const Spot& spot : spots_in(count)) {
        const Vec2i size = Vec2i::floor(spot.box().size());
        builder->add(std::to_string(++number), Image(size.x, size.y, spot.color));
    }
    return {[builder] { keep(builder->pack()); }};
}

}  // namespace

Features picture_features() {
    return {
        {"draw-enlarged", "sprites", 20, 500,
         sprites([](Renderer& r, const Sprite& sprite, const Spot& s) { r.draw(sprite, s.at, {.scale = 3}); }), "Cairo",
         enlarging_with_cairo, as_fast(2)},
        sprite_effect("outlined", sprites([](Renderer& r, const Sprite& sprite, const Spot& s) {
                          r.draw_outline(sprite, s.at, {.tint = s.color});
                          r.draw(sprite, s.at);
                      })),
        sprite_effect("recolored", sprites([](Renderer& r, const Sprite& sprite, const Spot& s) {
                          r.with_color_matrix(ColorMatrix::flash(s.color, 0.5f), [&] { r.draw(sprite, s.at); });
                      })),
        sprite_effect("layered", sprites([](Renderer& r, const Sprite& sprite, const Spot& s) {
                          r.with_layer(static_cast<int>(s.at.y), [&] { r.draw(sprite, s.at); });
                      })),
        sprite_effect("shaded", sprites_prepared(through_a_shader)),
        sprite_effect("triangles", sprites(draw_as_triangles)),
        {"target-reused", "uses", 5, 200, sprites_prepared(through_a_target), "plain sprites", sprites(draw_plainly)},
        {"texture-patched", "updates", 5, 200, sprites_prepared(after_an_update), "plain sprites",
         sprites(draw_plainly)},
        {"texture-update", "kilopixels", 58, 230, [](int size) { return updating_texture(size_of_kilopixels(size)); },
         "a copy of the pixels", copying_kilopixels, within(4)},
        {"screenshot", "kilopixels", 58, 230, taking_screenshots, a_frame_copy, copying_kilopixels, within(4)},
        {"atlas-pack", "sprites", 20, 1000, packing_an_atlas, "a copy of the pixels", copying_kilopixels},
        post_effect("glow", [](Graphics&) { return PostSettings{.bloom = {.intensity = 1, .radius = 32}}; }),
        post_effect("colors", [](Graphics&) { return PostSettings{.exposure = 1.1f, .saturation = 0.8f}; }),
        post_effect("vignette", [](Graphics&) { return PostSettings{.vignette = {0.5f}, .scanlines = {0.2f}}; }),
        post_effect("lut", [](Graphics& gfx) { return PostSettings{.lut = gfx.texture(artwork({256, 16}, true))}; }),
        post_effect("palette",
                    [](Graphics& gfx) { return PostSettings{.palette = gfx.texture(artwork({32, 1}, true))}; }),
    };
}

}  // namespace bench
