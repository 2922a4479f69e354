
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <cmath>
#include <set>
#include <sstream>

#include "scene/rig.hpp"

namespace parlor::test {
namespace {

struct Actors : ::testing::Test, Rig {};

struct Health {
    int points = 0;
};

TEST_F(Actors, ATickRunsInTheDocumentedOrder) {
    Spy& a = spy("a", {.velocity = {64, 0}, .lifetime = Ticks{1}});
    Spy& b = spy("b", {.position = {3.5f, 0}});
    a.notes_updates = b.notes_updates = true;
    a.add_collider(Circle{{}, 1});
    b.add_collider(Circle{{}, 1}, {.collides_with = 0});
    play.step();
    EXPECT_THAT(taken(), ElementsAre("a update", "b update"));

    play.post(KeyEvent{Key::q});
    const Actor mover = a;
    tick([&] {
        log.emplace_back("scene");
        stage.push<Hooked>();
        scene().after(Ticks{0}, [&] { log.emplace_back("task"); });
        scene().tween(0.0f, 1.0f, Ticks{0},
                      [&](float) { log.push_back("tween at " + std::to_string(int(mover.position().x))); });
    });
    EXPECT_THAT(taken(), ElementsAre("a input", "b input", "scene", "a update", "b update", "tween at 2", "a enter b",
                                     "task", "a destroy", "b pause", "b change"));
}

TEST_F(Actors, AfterNTicksMeansTheTickNumberedNowPlusN) {
    play.step(5);
    Actor actor;
    std::vector<std::int64_t> calls;
    tick([&] {
        actor = scene().spawn({.lifetime = Seconds{0.125f}});
        EXPECT_EQ(actor.age(), 0);
        actor.after(Ticks{3}, [&] { calls.push_back(now()); });
        actor.every(Ticks{4}, [&] { calls.push_back(100 * actor.age() + *actor.ticks_left()); });
    });
    ASSERT_TRUE(play.step_until([&] { return !actor; }, 100));
    EXPECT_EQ(now() - 1, 5 + 8);
    EXPECT_THAT(calls, ElementsAre(8, 404, 800));
}

TEST_F(Actors, WhatIsSpawnedInATickMovesAndUpdatesFromTheNext) {
    Actor actor;
    tick([&] {
        Spy& added = spy("a", {.velocity = {64, -128}, .spin = 32});
        added.notes_updates = true;
        added.get<Velocity>()->z = 64;
        actor = added;
    });
    EXPECT_THAT(taken(), IsEmpty());
    EXPECT_EQ(actor.position(), Vec2{}) << "a body has had no chance to slide, and could skip a wall";
    play.step();
    EXPECT_THAT(taken(), ElementsAre("a update"));
    EXPECT_EQ(actor.position(), (Vec2{1, -2}));
    EXPECT_EQ(actor.rotation(), 0.5f);
    EXPECT_EQ(actor.get<Pose>()->z, 1);
}

TEST_F(Actors, ATweenEndsWithItsOwnerOrWithWhatHoldsItsVariable) {
    Spy& a = spy("a");
    const Actor b = scene().spawn();
    const Task of_behavior = a.tween(a.add_circle(1, red).radius, 5, Ticks{9});
    const Task of_scene = scene().tween(b.add_circle(1, red).radius, 5, Ticks{9});
    a.remove(a);
    b.destroy();
    play.step();
    EXPECT_TRUE(of_behavior.done() && of_scene.done());
}

TEST_F(Actors, ADestroyedEntityIsGoneAtOnceAndFreedAtTheTicksEnd) {
    Spy& a = spy("a", {.position = {7, 7}, .tags = {"foe"}});
    a.notes_updates = true;
    a.add<Health>(3);
    a.add_collider(Circle{{}, 1});
    const Task task = a.after(Ticks{0}, [&] { log.emplace_back("task"); });
    a.hook = [&](const std::string&) { EXPECT_EQ(a.get<Health>()->points, 3); };
    const Actor actor = a;
    const Actor child = spy("child", {.parent = actor});
    tick([&] {
        actor.destroy();
        actor.destroy();
        EXPECT_FALSE(actor || child || scene().find("a") || scene().collisions().find_at({7, 7}));
        EXPECT_TRUE(task.done());
        EXPECT_EQ(scene().count("foe") + scene().count() + scene().world().count<Health>(), 0);
        EXPECT_EQ(actor.position(), (Vec2{7, 7}));
        EXPECT_THAT(log, IsEmpty());
    });
    EXPECT_THAT(taken(), ElementsAre("a destroy", "child destroy"));
    EXPECT_EQ(scene().world().size(), 0);
    EXPECT_TRUE(actor.has_tag("foe"));
    EXPECT_THAT(error_of([&] { actor.position(); }),
                AllOf(HasSubstr("position: actor"), HasSubstr("(\"a\") has been destroyed")));
}

TEST_F(Actors, AreEntitiesOfTheWorld) {
    const Actor a = spy("a");
    const Actor b = spy("b");
    a.add<Health>(0);
    World& world = scene().world();
    const Entity bare = world.spawn(Pose{}, Velocity{{64, 0}}, Health{1});
    world.each([&](Entity entity, const Health& health) {
        if (health.points == 0) scene().actor(entity).destroy();
    });
    world.despawn(b.entity());
    EXPECT_FALSE(a || b || scene().actor(bare));
    play.step();
    EXPECT_THAT(taken(), ElementsAre("a destroy", "b destroy"));
    EXPECT_EQ(world.require<Pose>(bare).position.x, 1);
    EXPECT_THAT(error_of([&] { world.each([&](Health&) { scene().spawn(); }); }), HasSubstr("during each"));
    EXPECT_EQ(scene().count(), 0);
}

TEST_F(Actors, AreFoundByNameAndTagInSpawnOrder) {
    const Actor a = scene().spawn({.name = "twin"});
    const Actor b = scene().spawn({.name = "twin", .tags = {"x", "y", "x"}});
    a.add_tag("x");
    EXPECT_TRUE(scene().find("twin") == a);
    EXPECT_TRUE(scene().tagged("x") == (std::vector{a, b}));
    a.set_name("other");
    b.remove_tag("x");
    EXPECT_TRUE(scene().find("twin") == b);
    EXPECT_FALSE(scene().find(""));
    int visits = 0;
    scene().each("x", [&](const Actor& each) {
        ++visits;
        each.destroy();
        scene().spawn({.tags = {"x"}});
    });
    EXPECT_EQ(visits, 1);
    EXPECT_EQ(scene().count("x"), 1);
}

TEST_F(Actors, HiddenOnesUpdateAndDisabledOnesOnlyRunTheirTasks) {
    Spy& hidden = spy("hidden", {.velocity = {64, 0}, .visible = false});
    Spy& off = spy("off", {.velocity = {64, 0}, .enabled = false});
    Spy& child = spy("child", {.velocity = {64, 0}, .parent = off});
    for (Spy* each : {&hidden, &off, &child}) {
        each->notes_updates = true;
        each->add_rect({9, 9}, red);
    }
    off.after(Ticks{2}, [&] { off.set_enabled(true); });
    play.step(2);
    EXPECT_THAT(taken(), ElementsAre("hidden update", "hidden update"));
    EXPECT_EQ(child.global_position().x + off.age(), 0);
    EXPECT_EQ(play.pixel(1, 1), Color::black);
    play.step(2);
    EXPECT_EQ(child.global_position().x, 2);
    EXPECT_EQ(play.pixel(1, 1), red);
}

TEST_F(Actors, ChildrenAreRelativeAndKeepTheirPlaceWhenMoved) {
    const Actor parent = scene().spawn({.position = {10, 10}, .rotation = math::pi / 2, .scale = 2});
    const Actor child = scene().spawn({.position = {3, 0}, .parent = parent});
    EXPECT_LT(distance(child.global_position(), {10, 16}), 1e-4);
    child.set_parent({});
    EXPECT_LT(distance(child.position(), {10, 16}), 1e-4);
    EXPECT_EQ(child.scale(), Scale(2));
    child.set_parent(parent);
    EXPECT_LT(distance(child.position(), {3, 0}), 1e-4);
    EXPECT_TRUE(parent.children() == std::vector{child});
    EXPECT_THAT(error_of([&] { parent.set_parent(child); }), HasSubstr("its own descendant"));
}

TEST_F(Actors, BroadcastsReachThoseWhoListenWhileTheyLast) {
    const auto hear = [&](const TaskOwner& owner, std::string who) {
        return owner.listen<Health>([this, who](Health h) { log.push_back(who + std::to_string(h.points)); });
    };
    Spy& a = spy("a");
    Spy& b = spy("b");
    const Task first = hear(scene(), "scene");
    hear(b, "b");
    hear(a, "a");
    scene().broadcast(Health{1});
    scene().broadcast(2);
    first.cancel();
    b.destroy();
    scene().broadcast(Health{3});
    a.remove(a);
    scene().broadcast(Health{4});
    EXPECT_THAT(taken(), ElementsAre("scene1", "b1", "a1", "a3"));
}

TEST_F(Actors, ARemovedPartTakesItsTasksWithIt) {
    Spy& first = spy("first");
    const Actor actor = first;
    Spy& second = actor.add<Spy>(log, "second");
    auto& box = actor.add_rect({2, 2}, red);
    const Hitbox fitted = actor.add_collider(box);
    const Task of_first = first.after(Ticks{9}, [] {});
    const Task of_box = second.tween(box.tint, blue, Ticks{9});
    const Task of_second = second.after(Ticks{9}, [] {});
    actor.remove(first);
    actor.remove(box);
    EXPECT_EQ(actor.get<Spy>(), &second);
    EXPECT_EQ(actor.get<Drawable>(), nullptr);
    play.step();
    EXPECT_THAT(taken(), ElementsAre("second create", "first destroy"));
    EXPECT_TRUE(of_first.done() && of_box.done() && !of_second.done() && !fitted.alive());
}

TEST_F(Actors, APauseStopsAllButTheExempt) {
    Spy& still = spy("still", {.velocity = {64, 0}, .lifetime = Ticks{3}});
    Spy& free = spy("free", {.velocity = {64, 0}, .pause_exempt = true});
    const Actor rider = scene().spawn({.parent = free});
    const Task tasks[]{scene().after(Ticks{2}, [] {}), still.tween_position({9, 9}, Ticks{2}),
                       rider.after(Ticks{2}, [] {})};
    scene().pause();
    play.step(10);
    EXPECT_EQ(still.position().x, 0);
    EXPECT_EQ(rider.global_position().x, 10);
    EXPECT_TRUE(!tasks[0].done() && !tasks[1].done() && tasks[2].done());
    free.set_pause_exempt(false);
    scene().resume();
    play.step(3);
    EXPECT_EQ(still.position(), (Vec2{9, 9}));
    EXPECT_TRUE(tasks[0].done());
    EXPECT_THAT(taken(), ElementsAre("still pause", "free pause", "still resume", "free resume"));
}

TEST(OutOfView, RemovesWhatHasLeftButNotWhatIsOnItsWayIn) {
    for (const YAxis y_axis : {YAxis::down, YAxis::up}) {
        Rig rig(y_axis);
        const auto bird = [&](Vec2 position, Vec2 velocity, bool on_screen = false) {
            const Actor actor =
                rig.scene().spawn({position, velocity * 64, 0, 0, {}, "", {}, 0, 0, {}, true, on_screen});
            actor.add_rect({4, 4}, red);
            return actor;
        };
        const Actor crossing = bird({-10, 5}, {1, 0});
        const Actor leaving = bird({-10, 5}, {-1, 0});
        const Actor waiting = bird({500, 5}, {});
        const Actor falling = bird({5, -10}, {0, 1}, true);
        const Actor towing = bird({-10, 5}, {-1, 0});
        rig.scene().spawn({.position = {30, 0}, .parent = towing}).add_circle(2, red);
        rig.play.step();
        EXPECT_TRUE(crossing && !leaving && falling && towing);
        rig.play.step(74);
        EXPECT_TRUE(crossing && !falling) << "its last column still shows";
        rig.play.step();
        EXPECT_TRUE(!crossing && waiting);
    }
}

TEST_F(Actors, BadInputNamesWhatAndWhere) {
    const Actor hero = scene().spawn({.position = {1, 2}, .name = "hero"});
    const auto names = [](const char* what) { return AllOf(HasSubstr(what), HasSubstr("(\"hero\")")); };
    EXPECT_THAT(error_of([&] { hero.set_position({NAN, 0}); }), names("set_position: the position"));
    EXPECT_THAT(error_of([&] { hero.teleport({0, INFINITY}); }), names("(0, inf)"));
    EXPECT_THAT(error_of([&] { hero.add_rect({NAN, 1}, red); }), names("add_rect: the drawable's size"));
    EXPECT_THAT(error_of([&] { hero.add_polygon({{}, {1, NAN}, {2, 2}}, red); }), names("add_polygon"));
    EXPECT_THAT(error_of([&] { hero.add_collider(Circle{{}, -1}); }), names("cannot be negative"));
    EXPECT_THAT(error_of([&] { hero.add_circle(-1, red); }), names("cannot be negative"));
    EXPECT_THAT(error_of([&] { hero.add_light({.radius = NAN}); }), names("light's radius"));
    EXPECT_THAT(error_of([&] { hero.move_and_slide(); }), names("needs a rectangle or a circle"));
    EXPECT_THAT(error_of([&] { scene().spawn({.velocity = {NAN, 0}, .name = "hero"}); }), names("spawn: the velocity"));
    EXPECT_THAT(error_of([&] { Actor().position(); }), HasSubstr("empty Actor"));
    EXPECT_THAT(error_of([&] { Hooked().spawn(); }), HasSubstr("call it in on_enter"));
    EXPECT_EQ(hero.position(), (Vec2{1, 2}));
    hero.get<Pose>()->position.x = NAN;
    EXPECT_THAT(error_of([&] { play.step(); }), names("movement: the position"));
}

TEST_F(Actors, CannotBeChangedInDraw) {
    struct Meddler : Behavior {
        void on_draw(Renderer&) const override { destroy(); }
    };
    const Actor actor = scene().spawn<Meddler>();
    EXPECT_THAT(error_of([&] { play.screenshot(); }), HasSubstr("destroy was called in draw"));
    actor.destroy();
    EXPECT_FALSE(actor);
}

TEST(Handles, OutliveTheirStage) {
    Actor actor;
    Task task;
    {
        Rig rig;
        actor = rig.spy("a");
        task = actor.after(Ticks{5}, [] {});
    }
    EXPECT_TRUE(!actor && task.done());
    EXPECT_THAT(error_of([&] { actor.scene(); }), HasSubstr("destroyed"));
}

/// Every callback does something drastic to any entity. Gives the log.
Log chaos(std::uint64_t seed) {
    Random random(seed);
    std::vector<Actor> all;
    int budget = 400;
    std::function<void(Scene&)> spawn;
    Rig rig;
    const auto meddle = [&](Scene& scene) {
        if (budget-- <= 0) return;
        const Actor one = random.pick(all);
        const Actor other = random.pick(all);
        const int choice = random.integer(0, 19);
        if (choice < 4) return spawn(scene);
        if (choice == 4) return scene.paused() ? scene.resume() : scene.pause();
        if (choice == 5 && random.chance(0.2f)) rig.stage.replace<Hooked>();
        if (choice == 6) return scene.broadcast(Health{});
        if (!one) return;
        if (choice == 7) one.destroy();
        if (choice == 8) one.teleport(random.point_in({0, 0, 20, 20}));
        if (choice == 9) one.set_enabled(!one.enabled());
        if (choice == 10 && !one.parent()) one.set_screen_space(!one.in_screen_space());
        if (choice == 11 && one.get<Spy>() != nullptr) one.remove(*one.get<Spy>());
        if (choice == 12 && one.get<Drawable>() != nullptr) one.remove(*one.get<Drawable>());
        if (choice == 13 && other) error_of([&] { one.set_parent(other); });
        if (choice == 14) one.scene().world().despawn(one.entity());
        if (choice == 15) one.tween_position({5, 5}, Ticks{3});
    };
    spawn = [&](Scene& scene) {
        const std::string name = std::to_string(all.size());
        const Vec2 position = random.point_in({0, 0, 20, 20});
        Spy& spy =
            scene.spawn<Spy>({.position = position, .velocity = random.direction() * 99, .name = name}, rig.log, name);
        all.push_back(spy);
        spy.set_persistent(random.chance(0.5f));
        spy.set_pause_exempt(random.chance(0.5f));
        spy.add_collider(spy.add_circle(4, red));
        spy.hook = [&](const std::string&) { meddle(spy.scene()); };
        spy.every(Ticks{2}, [&] { meddle(spy.scene()); });
        spy.listen<Health>([&](Health) { meddle(spy.scene()); });
    };
    for (int tick = 0; tick < 30; ++tick) {
        spawn(rig.scene());
        rig.play.step();
        rig.play.screenshot();
    }
    rig.play.engine().close();
    RC_ASSERT(std::ranges::none_of(all, &Actor::alive));
    return rig.log;
}

RC_GTEST_PROP(Chaos, AnyCallbackMayDoAnything, (std::uint64_t seed)) {
    const Log log = chaos(seed);
    RC_ASSERT(log == chaos(seed));
    std::set<std::string> living;
    std::set<std::string> touching;
    for (const std::string& line : log) {
        std::istringstream words(line);
        std::string who, what, other;
        words >> who >> what >> other;
        RC_ASSERT(living.contains(who) == (what != "create"));
        if (what == "create") living.insert(who);
        if (what == "destroy") living.erase(who);
        const std::string pair = who.append(" ").append(other);
        if (what == "enter") RC_ASSERT(touching.insert(pair).second);
        if (what == "stay") RC_ASSERT(touching.contains(pair));
        if (what == "exit") RC_ASSERT(touching.erase(pair) == 1u);
    }
    RC_ASSERT(living.empty());
}

TEST(Closing, PopsOnlyTheSceneThatAsked) {
    Rig rig;
    rig.tick([&] { rig.stage.push<Hooked>(); });
    rig.tick([&] {
        rig.scene().close();
        rig.scene().close();
    });
    EXPECT_EQ(rig.stage.size(), 1);
    rig.tick([&] {
        rig.stage.replace_all<Hooked>();
        rig.scene().close(Transition::fade());
    });
    rig.play.step(60);
    ASSERT_EQ(rig.stage.size(), 1);
    EXPECT_TRUE(rig.scene().is_on_top());
}

TEST(OwnClasses, AreGivenOrRefused) {
    struct OtherScene : Scene {};
    struct OtherStage : Stage {};
    const Rig rig;
    const Actor actor = rig.scene().spawn();
    EXPECT_EQ(&actor.scene<Hooked>(), &rig.scene());
    EXPECT_EQ(&actor.stage<Stage>(), &rig.stage);
    EXPECT_THAT(error_of([&] { actor.scene<OtherScene>(); }), HasSubstr("the scene is not a T"));
    EXPECT_THAT(error_of([&] { rig.scene().stage<OtherStage>(); }), HasSubstr("the stage is not a T"));
}

TEST(SpawnEach, MakesABehaviourForEachObjectOfAClass) {
    struct Plain : Behavior {};
    struct Told : Behavior {
        explicit Told(const MapObject& object) : id(object.id) {}
        std::string id;
    };
    MapLevel level;
    for (const char* class_name : {"Plain", "Told", "Plain", "Other"}) {
        MapObject& object = level.objects.emplace_back();
        object.class_name = class_name;
        object.name = object.id = std::to_string(level.objects.size());
        object.position = {7, static_cast<float>(level.objects.size())};
    }
    const Rig rig;
    rig.scene().spawn_each<Plain>(level, "Plain");
    rig.scene().spawn_each<Told>(level, "Told");
    EXPECT_EQ(rig.scene().count(), 3);
    EXPECT_THAT(error_of([&] { level.check_all_spawned(); }), HasSubstr("object 4 is of the class \"Other\""));
    level.objects.back().class_name = "Plian";
    EXPECT_THAT(error_of([&] { level.check_all_spawned(); }), HasSubstr("did you mean \"Plain\""));
    level.objects.back().class_name = "";
    level.check_all_spawned();
    EXPECT_EQ(rig.scene().find("3").position(), (Vec2{7, 3}));
    EXPECT_EQ(rig.scene().find("2").get<Told>()->id, "2");
}

TEST(ActorTweens, ChangeTheirRotationAndScaleFromWhereTheyAre) {
    Rig rig;
    const Actor actor = rig.scene().spawn({.rotation = 1, .scale = {1, 2}});
    rig.tick([&] {
        actor.tween_rotation(3, Ticks{4});
        actor.tween_scale(3, Ticks{4});
    });
    rig.play.step(2);
    EXPECT_EQ(actor.rotation(), 2);
    EXPECT_EQ(actor.scale(), Scale(2, 2.5f));
    rig.play.step(2);
    EXPECT_EQ(actor.scale(), Scale(3));
    EXPECT_THAT(error_of([&] { actor.tween_scale(NAN, Ticks{1}); }), HasSubstr("tween_scale"));
}

}  // namespace
}  // namespace parlor::test
