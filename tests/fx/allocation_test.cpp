#include <algorithm>

#include "parlor/ecs.hpp"
#include "parlor/fx.hpp"
#include "parlor/gfx.hpp"
#include "support/allocations.hpp"
#include "support/support.hpp"

namespace parlor::test {
namespace {

TEST(SteadyTicks, AllocateNothing) {
    Graphics gfx({.threads = 1});
    World world;
    Scheduler jobs;
    Emitter emitter({.speed = 0, .lifetime = 0.1f}, {.rate = 120});
    Animator animator{{"a", AnimationClip({Sprite()})}, {"b", AnimationClip({Sprite()})}};
    LightMap lights;
    float level = 0;
    long warmed_up = 0;
    for (int tick = 0; tick < 100; ++tick) {
        if (tick == 50) warmed_up = allocations;
        world.defer([&](Commands& c) {
            world.each([&](Entity entity, const std::string&) { c.despawn(entity); });
            c.spawn(std::string("short"), Vec2{});
        });
        world.send(Vec2{});
        world.next_tick();
        jobs.after(Ticks{20}, [&] { level = 0; });
        jobs.tween(level, 1, Ticks{9});
        jobs.update();
        animator.play(tick % 2 == 0 ? "a" : "b");
        emitter.update(jobs.dt());
        lights.clear();
        lights.add({.glow = {.intensity = 1}});
        gfx.render({32, 32}, Color::white, [&](Renderer& r) {
            emitter.draw(r);
            lights.draw(r, Camera2D({32, 32}));
        });
    }
    EXPECT_EQ(allocations, warmed_up);
    EXPECT_GT(warmed_up, 0);
}

}  // namespace
}  // namespace parlor::test
