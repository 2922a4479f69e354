#include <parlor/ecs.hpp>

#include "../check.hpp"

namespace compat {

struct Health {
    int points = 0;
};
struct Asleep {};

CASE(entities_and_components) {
    World world;
    const World& view = world;
    const Entity a = world.spawn(Health{1}, std::string("a"));
    const Entity b = world.spawn(Health{2}, Asleep{});
    CHECK(a && !Entity{} && a != b && (a < b) == (a.id() < b.id()) && a.index() != b.index());
    CHECK(to_string(a) != to_string(b) && world.size() == 2 && world.count<Health, Asleep>() == 1);
    CHECK(world.get<Health>(a)->points == 1 && !view.get<Asleep>(a) && view.require<std::string>(a) == "a");
    CHECK(world.add(a, Health{5}).points == 5 && world.require<Health>(a).points == 5 && world.has<Asleep>(b));

    world.each([](Entity, Health& health, const Asleep* asleep) { health.points += asleep != nullptr ? 10 : 0; });
    world.each(without<Asleep>, [](Health& health) { ++health.points; });
    int sum = 0;
    view.each([&](Health health) { sum += health.points; });
    view.each(Without<Asleep>{}, [&](const Health& health) { sum += 100 * health.points; });
    CHECK(sum == 618);
    THROWS(world.each([&](Entity each) { world.despawn(each); }));
    world.set_active(b, false);
    CHECK(!world.active(b) && world.count<Health>() == 1 && world.remove<Asleep>(b) && !world.remove<Asleep>(b));

    Entity child;
    world.defer([&](Commands& commands) {
        child = commands.spawn(Health{3});
        commands.add(child, Asleep{});
        commands.remove<Health>(child);
        commands.set_parent(child, a);
        commands.despawn(b);
    });
    CHECK(!world.alive(b) && world.has<Asleep>(child) && !world.has<Health>(child) && world.parent(child) == a);
    THROWS(world.get<Health>(b));
    const Entity second = world.spawn();
    world.set_parent(second, a);
    CHECK(world.first_child(a) == child && world.next_sibling(child) == second && world.children(a).size() == 2);

    World other;
    int moved = 0;
    const Entity there = world.transfer(a, other, [&](Entity, Entity) { ++moved; });
    CHECK(moved == 3 && world.size() == 0 && world.alive(other.transfer(there, world)));
    world.clear();
    CHECK(world.size() == 0);
}

CASE(resources_and_events) {
    World world;
    const World& view = world;
    world.set_resource(Health{1}).points += 1;
    CHECK(world.resource<Health>().points == 2 && view.find_resource<Health>() == &view.resource<Health>());
    CHECK(world.remove_resource<Health>() && !world.find_resource<Health>());
    world.send(Health{4});
    CHECK(world.events<Health>().empty());
    world.next_tick();
    CHECK(world.events<Health>().size() == 1 && world.events<Health>()[0].points == 4);
}

}  // namespace compat
