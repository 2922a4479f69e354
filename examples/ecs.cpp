// Entities, components and systems: fish school and chase food, with no scene and no base class.
#include <parlor/parlor.hpp>

using namespace parlor;

namespace {

constexpr Rect pond{0, 0, 320, 180};

struct Body {
    Vec2 position;
    Vec2 velocity;
};
struct Fish {
    Color color;
};
struct Food {};
struct Ripple {
    Vec2 center;
    float radius = 2;
};

struct Eaten {  // An event.
    Vec2 at;
};

void steer(World& world, float dt) {
    world.each([&](Body& fish, const Fish&) {
        Vec2 pull = (pond.center() - fish.position) * 0.25f;
        world.each([&](const Body& other, const Food* food) {
            const Vec2 gap = other.position - fish.position;
            if (food && gap.length() < 60) pull += gap.normalized() * 120;
            if (!food && gap.length() < 24) pull += (other.velocity - fish.velocity) * 0.2f;
            if (!food && gap.length() < 11) pull -= gap.normalized() * 90;
        });
        fish.velocity = (fish.velocity + pull * dt).normalized() * 42;
    });
    world.each(without<Food>, [&](Body& body) { body.position += body.velocity * dt; });
}

void eat(World& world) {
    world.defer([&](Commands& c) {
        world.each([&](Entity crumb, const Body& food, Food) {
            bool reached = false;
            world.each([&](const Body& fish, const Fish&) { reached |= distance(fish.position, food.position) < 4; });
            if (!reached) return;
            c.despawn(crumb);
            world.send(Eaten{food.position});
        });
    });
}

void spread_ripples(World& world, float dt) {
    for (const Eaten& eaten : world.events<Eaten>()) world.spawn(Ripple{eaten.at});
    world.defer([&](Commands& c) {
        world.each([&](Entity entity, Ripple& ripple) {
            ripple.radius += 20 * dt;
            if (ripple.radius > 24) c.despawn(entity);
        });
    });
}

void draw_pond(const World& world, Renderer& r) {
    r.fill_gradient(pond, Color::hex("1d6a7a"), Color::hex("10304f"));
    world.each([&](const Body& body, Food) { r.fill_circle(body.position, 2, Color::hex("b8f26d")); });
    world.each([&](const Body& body, const Fish& fish) {
        const auto draw_fish = [&](Vec2 at, Color color) {
            r.with_transform({at, body.velocity.angle()}, [&] {
                r.fill_polygon({{5, 0}, {2, 2.2f}, {-4, 0.5f}, {-7, 2.5f}, {-7, -2.5f}, {-4, -0.5f}, {2, -2.2f}},
                               color);
            });
        };
        r.with_layer(1, [&] { draw_fish(body.position + Vec2{2, 5}, Color::black.faded(0.25f)); });
        r.with_layer(2, [&] { draw_fish(body.position, fish.color); });
    });
    world.each([&](const Ripple& ripple) {
        r.stroke_circle(ripple.center, ripple.radius, Color::white.faded(1 - ripple.radius / 24));
    });
}

}  // namespace

int main(int argc, char** argv) {
    World world;

    const auto init = [&](Context& ctx) {
        for (int i = 0; i < 48; ++i) {
            const Vec2 position = ctx.random().point_in(pond);
            world.spawn(Body{position, ctx.random().direction()}, Fish{Color::hex(i % 3 == 0 ? "fff1e8" : "ff8a3d")});
        }
    };
    const auto update = [&](Context& ctx) {
        const int crumbs = ctx.input().pressed("action") ? 8 : (world.count<Food>() < 4 ? 1 : 0);
        for (int i = 0; i < crumbs; ++i) world.spawn(Body{ctx.random().point_in(pond.grown(-24)), {}}, Food{});
        steer(world, ctx.dt());
        eat(world);
        spread_ripples(world, ctx.dt());
        world.next_tick();
    };
    const auto draw = [&](Context& ctx, Renderer& r) {
        draw_pond(world, r);
        r.with_layer(3, [&] { ctx.font().draw(r, "Space feeds the fish", {4, 4}, {.shadow = Color::black}); });
    };
    return run({.title = "ECS", .args = {argc, argv}}, {.init = init, .update = update, .draw = draw});
}
