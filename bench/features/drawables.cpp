// A tick and a frame of a scene's drawables, beside the Renderer's calls for the same picture.
#include "features/jobs.hpp"

namespace bench {

using namespace parlor;

namespace {

constexpr Size figure_size{23, 29};

/// What the drawables of a row may show.
struct Kit {
    explicit Kit(Graphics& gfx)
        : sprite(gfx.texture(artwork(figure_size))),
          font(Font::from_bytes(gfx, read_file(sans_font_file))),
          clip({sprite, gfx.texture(artwork(figure_size).flipped_x())}) {}

    Sprite sprite;
    Font font;
    AnimationClip clip;
};

using Dress = void (*)(const Actor& actor, const Spot& spot, const Kit& kit);
using DrawFigure = void (*)(Renderer& r, const Spot& spot, const Kit& kit);

struct Staging {
    bool is_smooth = false;
    bool sorts_by_y = false;
    Rect area = Rect::of(hd);
};

JobOfSize staged(Dress dress, Staging staging = {}) {
    return [=](int count) {
        const auto enter = [=](Scene& scene, Context& ctx) {
            const Kit kit(ctx.gfx());
            scene.sort_by_y(0, staging.sorts_by_y);
            for (const Spot& spot : spots_in(count, staging.area))
                dress(scene.spawn({.position = spot.at, .velocity = Vec2::from_angle(spot.angle)}), spot, kit);
        };
        return playing({.enter = enter, .is_smooth = staging.is_smooth});
    };
}

Feature drawable(const std::string& name, Dress dress, DrawFigure draw, Staging staging = {}) {
    const auto by_calls = [=](int count) {
        return drawing(
            [&](Graphics& gfx) -> Draw {
                return [draw, kit = Kit(gfx), spots = spots_in(count)](Renderer& r) {
                    for (const Spot& spot : spots) draw(r, spot, kit);
                };
            },
            staging.is_smooth);
    };
    return {"scene-" + name, "actors", 20, 2000, staged(dress, staging), "the Renderer's calls", by_calls, within(2)};
}

std::string name_of(const Spot& spot) { return "Goblin no. " + std::to_string(static_cast<int>(spot.angle * 1e4f)); }
VectorPath badge(const Spot& spot) { return VectorPath().add_rounded_rect(Rect::centered({}, spot.box().size()), 4); }

constexpr ParticleSpec embers{
    .speed = {20, 300}, .lifetime = 1, .size = {4, 1}, .color = {{255, 200, 80}, {200, 40, 0, 0}}};

/// About so many particles are alive, and each lives for a second.
JobOfSize fountain(const std::function<ParticleSpec(Graphics&)>& spec_of, int emitters) {
    return [=](int count) {
        const auto enter = [=](Scene& scene, Context& ctx) {
            const int each = std::max(count / emitters, 1);
            const Emitter emitter(spec_of(ctx.gfx()), {.rate = static_cast<float>(each), .capacity = each + 8});
            for (const Spot& spot : spots_in(emitters)) scene.spawn({.position = spot.at}).add_emitter(emitter);
        };
        return playing({.enter = enter, .ticks_to_settle = 70});
    };
}

Feature particles(const std::string& name, const JobOfSize& job) {
    return {"particles-" + name, "particles", 200, 10'000, job, a_frame_copy, copying_hd};
}

Job scrolling_backdrops(int count) {
    return playing({[=](Scene& scene, Context& ctx) {
        const Texture hills = ctx.gfx().texture(artwork({300, 160}));
        for (const Spot& spot : spots_in(count))
            scene.spawn().add_parallax(ParallaxLayer(hills, {.position = spot.at, .drift = {spot.size, 0}}));
    }});
}

Job showing_meshes(int count) {
    return playing({[=](Scene& scene, Context& ctx) {
        const Mesh crate =
            ctx.gfx().mesh(MeshData::box({8, 8, 8}), {.texture = ctx.gfx().texture(artwork({16, 16}, true))});
        Camera3D camera(hd);
        camera.set_position({640, 900, 500});
        camera.look_at({640, 360, 0});
        scene.set_camera_3d(camera);
        for (const Spot& spot : spots_in(count))
            scene.spawn({.position = spot.at, .spin = 1}).add_mesh(crate, {.mode = DrawMode::solid});
    }});
}

}  // namespace

Features drawable_features() {
    const Dress with_sprite = [](const Actor& actor, const Spot&, const Kit& kit) { actor.add_sprite(kit.sprite); };
    const Dress with_rect = [](const Actor& actor, const Spot& s, const Kit&) {
        actor.add_rect(s.box().size(), s.color);
    };
    const Dress with_text = [](const Actor& actor, const Spot& s, const Kit& kit) {
        actor.add_text(name_of(s)).font = kit.font;
    };
    const DrawFigure sprite = [](Renderer& r, const Spot& s, const Kit& kit) { r.draw(kit.sprite, s.at); };
    constexpr Staging far_away{.area = {9000, 9000, 1000, 1000}};
    return {
        drawable("sprites", with_sprite, sprite),
        drawable("sorted", with_sprite, sprite, {.sorts_by_y = true}),
        drawable(
            "animations", [](const Actor& actor, const Spot&, const Kit& kit) { actor.add_animation(kit.clip); },
            sprite),
        drawable(
            "rotated",
            [](const Actor& actor, const Spot& s, const Kit& kit) {
                actor.set_rotation(s.angle);
                actor.add_sprite(kit.sprite);
            },
            [](Renderer& r, const Spot& s, const Kit& kit) {
                r.draw(kit.sprite, s.at, {.rotation = s.angle, .origin = figure_size.center()});
            },
            {.is_smooth = true}),
        drawable("rects", with_rect, [](Renderer& r, const Spot& s, const Kit&) { r.fill_rect(s.box(), s.color); }),
        drawable(
            "circles", [](const Actor& actor, const Spot& s, const Kit&) { actor.add_circle(s.size / 2, s.color); },
            [](Renderer& r, const Spot& s, const Kit&) { r.fill_circle(s.at, s.size / 2, s.color); }),
        drawable(
            "paths", [](const Actor& actor, const Spot& s, const Kit&) { actor.add_path(badge(s), s.color); },
            [](Renderer& r, const Spot& s, const Kit&) { r.fill_rounded_rect(s.box(), 4, s.color); },
            {.is_smooth = true}),
        drawable("texts", with_text,
                 [](Renderer& r, const Spot& s, const Kit& kit) { kit.font.draw(r, name_of(s), s.at); }),
        {"scene-unseen-texts", "actors", 20, 5000, staged(with_text, far_away), "rectangles out of view",
         staged(with_rect, far_away), within(3)},
        {"scene-parallax", "layers", 1, 5, scrolling_backdrops, a_frame_copy, copying_hd},
        {"scene-meshes", "crates", 10, 500, showing_meshes, a_frame_copy, copying_hd},
        particles("square", fountain([](Graphics&) { return embers; }, 1)),
        particles("emitters", fountain([](Graphics&) { return embers; }, 200)),
        particles("round", fountain(
                               [](Graphics&) {
                                   ParticleSpec spec = embers;
                                   spec.shape = ParticleShape::round;
                                   return spec;
                               },
                               1)),
        particles("sprites", fountain(
                                 [](Graphics& gfx) {
                                     ParticleSpec spec = embers;
                                     spec.sprite = gfx.texture(artwork({4, 4}));
                                     return spec;
                                 },
                                 1)),
    };
}

}  // namespace bench
