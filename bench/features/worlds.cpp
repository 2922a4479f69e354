// Ticks of actors, tasks and entities. Their floor is a copy of 100 bytes for each.
#include <memory>

#include "crowds.hpp"

#include "features/jobs.hpp"

namespace bench {

using namespace parlor;

namespace {

template <typename Kind>
Job ticking_crowd(int count) {
    struct Running {
        explicit Running(int actors) : game(actors), engine({.headless = true, .threads = 1}, game) {}

        Kind game;
        Engine engine;
    };
    const auto running = std::make_shared<Running>(count);
    for (int tick = 0; tick < 70; ++tick) running->engine.step();
    return {[running] {
        running->engine.step();
        running->engine.draw();
    }};
}

Feature crowd_row(const std::string& name, const std::string& unit, const JobOfSize& job) {
    return {name,
            unit,
            20,
            1000,
            job,
            "a copy of 100 bytes each",
            [](int count) { return copying(std::size_t{100} * count); }};
}

/// Ticks of actors that `start` has set going. Nothing is drawn.
JobOfSize each_started(void (*start)(const Actor& actor), const SceneCallback& update = {}) {
    return [=](int count) {
        const auto enter = [=](Scene& scene, Context&) {
            for (int i = 0; i < count; ++i)
                start(scene.spawn({.name = "actor " + std::to_string(i), .tags = {"crowd"}}));
        };
        return playing({.enter = enter, .update = update, .draws = false});
    };
}

struct Alarm {};

void start_tween(const Actor& actor) { actor.tween_position({50, 9}, Seconds{1}, {.times = forever}); }
void start_timer(const Actor& actor) {
    actor.after(Ticks{1}, [actor] { start_timer(actor); });
}
void start_listening(const Actor& actor) {
    actor.listen<Alarm>([](const Alarm& alarm) { keep(alarm); });
}

void start_family(const Actor& actor) {
    actor.set_spin(1);
    const Actor arm = actor.scene().spawn({.position = {9, 0}, .parent = actor});
    actor.scene().spawn({.position = {9, 0}, .parent = arm}).add_collider(Circle{{}, 1}, {.collides_with = 0});
}

void find_everyone(Scene& scene, Context& /*ctx*/) {
    scene.each("crowd", [&](const Actor& each) { keep(scene.find(each.name())); });
}

/// Spawns so many children of one actor, and destroys them one by one.
Job replacing_children(int count) {
    return playing({.update =
                        [=](Scene& scene, Context&) {
                            const Actor parent = scene.spawn({.lifetime = Ticks{2}});
                            for (int i = 0; i < count; ++i) scene.spawn({.tags = {"child"}, .parent = parent});
                            for (const Actor& child : parent.children()) child.destroy();
                        },
                    .draws = false});
}

/// Spawns entities, gives each another component, and despawns them.
Job changing_entities(int count) {
    return {[world = std::make_shared<World>(), entities = std::vector<Entity>(count)]() mutable {
        for (Entity& entity : entities) entity = world->spawn(Vec2{1, 2}, Color::white);
        for (const Entity entity : entities) world->add(entity, Size{3, 4});
        for (const Entity entity : entities) world->despawn(entity);
    }};
}

Job taking_checksums(int count) {
    const auto stage = std::make_shared<Movers>(count);
    const auto engine = std::make_shared<Engine>(Config{.headless = true, .threads = 1}, *stage);
    engine->step();
    // A pair is destroyed from its end, so the engine closes before its game goes.
    return {[running = std::pair(stage, engine)] { keep(running.second->checksum()); }};
}

}  // namespace

Features world_features() {
    return {
        crowd_row("actors-busy", "actors", ticking_crowd<Swarm>),
        crowd_row("actors-moving", "actors", ticking_crowd<Movers>),
        {"actors-replaced", "actors", 60, 1200, ticking_crowd<Churn>, "actors that stay", ticking_crowd<Movers>,
         within(2)},
        crowd_row("actors-families", "families", each_started(start_family)),
        crowd_row("actors-children", "children", replacing_children),
        crowd_row("actors-found", "actors", each_started([](const Actor&) {}, find_everyone)),
        crowd_row("actors-listening", "actors",
                  each_started(start_listening, [](Scene& scene, Context&) { scene.broadcast(Alarm{}); })),
        crowd_row("tasks-tweens", "tweens", each_started(start_tween)),
        crowd_row("tasks-timers", "timers", each_started(start_timer)),
        crowd_row("entities-changed", "entities", changing_entities),
        crowd_row("checksum", "actors", taking_checksums),
    };
}

}  // namespace bench
