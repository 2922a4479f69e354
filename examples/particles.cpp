// Bursts from a pool and steady emitters: fireworks over a camp fire, timed by tasks and tweens.
#include <parlor/parlor.hpp>

using namespace parlor;

namespace {

constexpr float up = -math::pi / 2;
constexpr Vec2 hearth{160, 160};

constexpr ParticleSpec flame{.area = {12, 2},
                             .direction = {up - 0.3f, up + 0.3f},
                             .speed = {8, 30},
                             .lifetime = {0.4f, 0.9f},
                             .gravity = {0, -30},
                             .shape = ParticleShape::round,
                             .size = {8, 1},
                             .color = {Color::hex("c8641e"), Color::hex("c8141400")},
                             .additive = true};

constexpr ParticleSpec smoke{.scatter = 3,
                             .direction = {up - 0.2f, up + 0.2f},
                             .speed = {14, 22},
                             .lifetime = {2, 3.5f},
                             .gravity = {5, 0},
                             .shape = ParticleShape::round,
                             .size = {5, 18},
                             .color = {Color::hex("8a80a040"), Color::hex("8a80a000")}};

constexpr ParticleSpec trail{.speed = {0, 8}, .color = {Color::hex("ffe9b0"), Color::hex("ff602000")}};

ParticleSpec stars_of(Color color) {
    return {.speed = {15, 95},
            .lifetime = {1.1f, 2},
            .gravity = {0, 26},
            .drag = 2,
            .size = {2.5f, 1},
            .color = {color, color.faded(0.1f)},
            .additive = true};
}

}  // namespace

int main(int argc, char** argv) {
    Particles sparks({.capacity = 4000});
    Emitter fire(flame, {.rate = 70});
    Emitter fumes(smoke, {.rate = 9});
    fire.set_position(hearth);
    fumes.set_position(hearth - Vec2{0, 14});
    Scheduler scheduler;

    const auto launch = [&](Random& random) {
        const Vec2 top = random.point_in({40, 30, 240, 50});
        const ParticleSpec stars = stars_of(Color::hsv(random.unit(), 0.65f, 1));
        const auto fly = [&](Vec2 at) { sparks.emit(at, trail); };
        const auto burst = [&sparks, top, stars] { sparks.emit(top, stars, 220); };
        scheduler.tween({top.x - 20, 165}, top, Seconds{1}, fly, {.ease = Ease::out_quad, .on_complete = burst});
    };
    const auto init = [&](Context& ctx) { scheduler.every(Seconds{0.6f}, [&] { launch(ctx.random()); }); };
    const auto update = [&](Context& ctx) {
        if (ctx.input().pressed("action")) launch(ctx.random());
        sparks.update(ctx.dt());
        fire.update(ctx.dt());
        fumes.update(ctx.dt());
        scheduler.update();
    };
    const auto draw = [&](Context& ctx, Renderer& r) {
        r.fill_gradient(Rect::of(r.size()), Color::hex("07081c"), Color::hex("33245a"));
        sparks.draw(r, ctx.alpha());
        r.fill_ellipse({40, 190}, {130, 45}, Color::hex("171433"));
        r.fill_ellipse({290, 190}, {120, 50}, Color::hex("171433"));
        r.fill_ellipse({160, 200}, {210, 42}, Color::hex("0c0b1c"));
        r.fill_radial_gradient(hearth, 44, Color::hex("ff8a3d50"), Color::transparent);
        r.line(hearth + Vec2{-10, 5}, hearth + Vec2{9, 1}, Color::hex("4a2a1c"), 3);
        r.line(hearth + Vec2{10, 5}, hearth + Vec2{-9, 1}, Color::hex("6b3d24"), 3);
        fumes.draw(r, ctx.alpha());
        fire.draw(r, ctx.alpha());
        ctx.font().draw(r, "Space launches a rocket", {4, 4});
    };
    return run({.title = "Particles", .args = {argc, argv}}, {.init = init, .update = update, .draw = draw});
}
