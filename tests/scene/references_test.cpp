// What a scene hands out stays good through ordinary later calls.
#include "scene/rig.hpp"

namespace parlor::test {
namespace {

struct Points {
    int value = 0;
};
struct alignas(64) Plating {
    int value = 0;
};
struct Motto {
    std::string text;
};

TEST(ActorComponents, KeepTheirAddressesAndTheOrderOfQueries) {
    Rig t;
    World& world = t.scene().world();
    // The same changes, made with the world's own calls, give the order that queries must have.
    Rig plain;
    struct Record {
        Actor actor;
        Actor twin;
        Points* points = nullptr;
        int value = 0;
    };
    std::vector<Record> records;
    Random random(21);
    const auto values_in = [](World& queried) {
        std::vector<int> values;
        queried.each([&](Entity, const Points& points, const Plating* plating, const Pose& pose) {
            values.insert(values.end(), {points.value, plating ? plating->value : -1, static_cast<int>(pose.z)});
        });
        return values;
    };
    for (int step = 1; step <= 1500; ++step) {
        const SpawnOptions options{.z = static_cast<float>(step)};
        if (records.empty() || random.chance(0.2f))
            records.push_back({t.scene().spawn(options), plain.scene().spawn(options)});
        Record& record = random.pick(records);
        World& twins = plain.scene().world();
        switch (random.integer(0, 5)) {
        case 0: {
            Points* added = &record.actor.add<Points>(step);
            EXPECT_TRUE(record.points == nullptr || record.points == added);
            record.points = added;
            twins.add(record.twin.entity(), Points{record.value = step});
            break;
        }
        case 1:
            world.defer([&](Commands& c) { c.add(record.actor.entity(), Points{step}); });
            twins.add(record.twin.entity(), Points{record.value = step});
            break;
        case 2:
            EXPECT_EQ(reinterpret_cast<std::uintptr_t>(&record.actor.add<Plating>(step)) % alignof(Plating), 0);
            twins.add(record.twin.entity(), Plating{step});
            break;
        case 3:
            EXPECT_EQ(world.remove<Plating>(record.actor.entity()), twins.remove<Plating>(record.twin.entity()));
            break;
        case 4:
            record.actor.set_enabled(step % 3 != 0);
            record.twin.set_enabled(step % 3 != 0);
            break;
        default:
            record.actor.destroy();
            record.twin.destroy();
            std::erase_if(records, [](const Record& each) { return !each.actor; });
            t.play.step();
            plain.play.step();
        }
        for (const Record& each : records) {
            if (each.points == nullptr) continue;
            ASSERT_EQ(each.actor.get<Points>(), each.points);
            ASSERT_EQ(each.points->value, each.value);
        }
        ASSERT_EQ(values_in(world), values_in(twins));
        ASSERT_EQ(world.count<Points>(), twins.count<Points>());
    }
}

TEST(ActorComponents, KeepTheirAddressesInAnotherSceneAndWhenReplaced) {
    Rig t;
    const Actor hero = t.scene().spawn({.persistent = true});
    Points& points = hero.add<Points>(5);
    Motto& motto = hero.add<Motto>("a motto that is too long to lie inside its string");
    t.stage.replace<Hooked>();
    t.play.step();
    EXPECT_EQ(&hero.add<Motto>("another"), &motto);
    EXPECT_EQ(motto.text, "another");
    t.scene().world().each([](Points& each) { ++each.value; });
    EXPECT_EQ(hero.get<Points>(), &points);
    EXPECT_EQ(points.value, 6);
}

TEST(ActorComponents, LeaveTheWorldsOwnInPlainArrays) {
    Rig t;
    World& world = t.scene().world();
    t.scene().spawn().add<Points>();
    const Entity first = world.spawn(Points{});
    const Entity second = world.spawn(Points{});
    EXPECT_EQ(world.get<Points>(first) + 1, world.get<Points>(second));
}

TEST(ActorComponents, APoseIsFoundAnewAtEachUse) {
    Rig t;
    const Actor hero = t.scene().spawn();
    const auto pose = hero.get<Pose>();
    static_assert(!std::is_convertible_v<decltype(pose), Pose*>);
    for (int i = 0; i < 100; ++i) t.scene().spawn();
    pose->position = {3, 4};
    EXPECT_EQ(hero.position(), Vec2(3, 4));
    float total = 0;
    t.scene().each<Pose>([&](const Pose& each) { total += each.position.x; });
    EXPECT_EQ(total, 3);
    hero.destroy();
    t.play.step();
    EXPECT_THAT(error_of([&] { pose->z = 1; }), HasSubstr("has been destroyed"));
}

TEST(ActorComponents, OutlastWhatAVisitorOrTheWorldDoes) {
    struct Bag {
        std::vector<int> items;
    };
    Stage stage;
    stage.push<Scene>();
    parlor::testing::Playtest play({}, stage);
    Scene& scene = stage.top();
    const Actor hero = scene.spawn();
    scene.each<Pose>([&](Pose& pose) {
        for (int i = 0; i < 1000; ++i) scene.spawn();
        pose.position = {3, 4};
    });
    EXPECT_EQ(hero.position(), (Vec2{3, 4}));

    const Bag& bag = hero.add<Bag>();
    scene.world().add(hero.entity(), Bag{{1, 2}});
    ASSERT_EQ(hero.get<Bag>(), &bag);
    EXPECT_EQ(bag.items, (std::vector{1, 2}));
}

TEST(SceneReferences, APoolOfParticlesOutlivesItsActor) {
    Rig t;
    Particles& pool = t.scene().particles(2);
    t.scene().each([](const Actor& actor) { actor.destroy(); });
    t.play.step();
    EXPECT_EQ(pool.emit({}, {}, 3), 3);
    EXPECT_EQ(&t.scene().particles(2), &pool);
    EXPECT_TRUE(pool.empty());
}

TEST(SceneReferences, ADialoguesTextOutlivesItsLine) {
    Rig t;
    auto& box = t.scene().spawn<DialogueBox>({}, DialogueOptions{.lines = 99, .speed = 0});
    const Task line = box.say("A line that is longer than a short string");
    const std::string_view shown = box.shown_text();
    line.finish();
    t.play.step(2);
    box.say("Another line, which could take its memory");
    EXPECT_EQ(shown, "A line that is longer than a short string");
}

TEST(SceneReferences, AnAnimatorsClipKeepsItsAddressAsOthersAreAdded) {
    Rig t;
    const AnimationClip clip({Sprite(t.texture(Image(1, 1)))});
    Animator& animator = t.scene().spawn().add_animation(clip).animator;
    const std::string& name = animator.current();
    for (int i = 0; i < 20; ++i) animator.add(std::to_string(i), clip);
    EXPECT_EQ(&animator.current(), &name);
}

TEST(SceneReferences, AMapThatIsFreedCastsNoMoreShadows) {
    struct Probe : Scene {
        explicit Probe(float& result) : brightness(result) {}
        void on_exit(Context&) override { brightness = lights().brightness_at({40, 8}); }
        float& brightness;
    };
    float brightness = -1;
    Rig t;
    t.stage.push<Probe>(brightness);
    t.play.step();
    Scene& scene = t.stage.top();
    TileMap map({{1, {.solidity = Solidity::solid}}});
    map.add(TileLayer::from_ascii({".#."}, {{'#', 1}}));
    const Actor wall = scene.spawn();
    wall.add_tile_map(map).casts_shadows = true;
    scene.spawn({.position = {8, 8}}).add_light({.radius = 200});
    scene.lights().set_darkness(1);
    t.play.step();
    EXPECT_EQ(scene.lights().brightness_at({40, 8}), 0);

    // A frozen scene runs no tick, so it has not looked for its shadows again when it exits.
    t.stage.push<Hooked>(SceneOptions{.underneath = Underneath::frozen});
    t.play.step();
    t.tick([&] {
        wall.destroy();
        t.stage.replace_all<Hooked>();
    });
    EXPECT_GT(brightness, 0.5f);
}

TEST(GridReferences, UsingAGridThatWasDestroyedThrows) {
    LightMap lights;
    CollisionWorld world;
    Collider tiles;
    {
        TileMap map({{1, {.solidity = Solidity::solid}}});
        map.add(TileLayer::from_ascii({"#"}, {{'#', 1}}));
        lights.set_shadows(&map);
        tiles = world.add(map);
        EXPECT_TRUE(world.find_at({8, 8}));
    }
    EXPECT_THAT(error_of([&] { lights.brightness_at({}); }), HasSubstr("set_shadows was given has been destroyed"));
    EXPECT_THAT(error_of([&] { world.find_at({8, 8}); }), HasSubstr("have been destroyed"));
    EXPECT_THAT(error_of([&] { world.info(tiles); }), HasSubstr("have been destroyed"));
    world.remove(tiles);
    EXPECT_FALSE(world.find_at({8, 8}));
}

TEST(GridReferences, ALayerKeepsItsAddressAsOthersAreAdded) {
    TileMap map;
    TileLayer& ground = map.add(TileLayer({2, 2}));
    for (int i = 0; i < 50; ++i) map.add(TileLayer({2, 2}));
    ground.set({1, 1}, 7);
    EXPECT_EQ(&map.layer(0), &ground);
    const TileMap copy = map;
    ground.set({1, 1}, 8);
    EXPECT_EQ(copy.layers().front().get({1, 1}), Tile(7));
}

TEST(GridReferences, ATileTypeOutlivesLaterDefinitions) {
    TileSet tiles{{1, {.terrain = 5}}, {2, {.terrain = 6}}};
    const TileType& kept = tiles.get(1);
    const TileType& redefined = tiles.get(2);
    {
        const TileSet copy = tiles;
        for (TileId id = 2; id < 50; ++id) tiles.set(id, {.terrain = 9});
        EXPECT_EQ(copy.get(2).terrain, 6);
    }
    EXPECT_EQ(&tiles.get(1), &kept);
    EXPECT_EQ(redefined.terrain, 6);
    EXPECT_EQ(tiles.get(2).terrain, 9);
}

TEST(GridReferences, AnOrderedVisitorThatMakesALayerGrowThrows) {
    TileLayer layer({256, 1});
    layer.fill({0, 0, 2, 1}, 1);
    layer.each(layer.cells(), TileOrder::left_up, [&](Vec2i cell, Tile) { layer.set(cell, 2); });
    EXPECT_EQ(layer.get({0, 0}), Tile(2));
    const auto spread = [&](Vec2i, Tile) { layer.set({200, 0}, 1); };
    EXPECT_THAT(error_of([&] { layer.each(layer.cells(), TileOrder::left_up, spread); }), HasSubstr("empty region"));
}

}  // namespace
}  // namespace parlor::test
