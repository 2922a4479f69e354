#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <utility>

#include "parlor/ecs.hpp"
#include "support/support.hpp"

namespace parlor::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;

struct Health {
    int points;
};
struct Frozen {};
struct Owned {
    std::unique_ptr<int> value;
};
struct alignas(256) Wide {
    explicit Wide(int n) : value(n) {}
    const int value;
};
struct alignas(128) WideText {
    const std::string text;
};

/// Calls back when the one that was not moved from is destroyed.
struct OnDestroy {
    explicit OnDestroy(std::function<void()> callback) : call(std::move(callback)) {}
    OnDestroy(OnDestroy&& other) noexcept : call(std::exchange(other.call, nullptr)) {}
    ~OnDestroy() {
        if (call) call();
    }
    std::function<void()> call;
};

struct OnMove {
    explicit OnMove(std::function<void()> callback) : call(std::move(callback)) {}
    OnMove(OnMove&& other) noexcept(false) : call(std::move(other.call)) { call(); }
    std::function<void()> call;
};

std::vector<int> healths(const World& world) {
    std::vector<int> all;
    world.each([&](const Health& health) { all.push_back(health.points); });
    return all;
}

TEST(World, AnyMovableTypeIsAComponent) {
    World world;
    std::vector<Entity> all;
    all.reserve(100);
    for (int i = 0; i < 100; ++i) {
        all.push_back(world.spawn(Wide(i), Owned{std::make_unique<int>(i)}, WideText{std::to_string(i)}));
    }
    for (int i = 0; i < 100; i += 2) world.add(all[i], Frozen{});
    for (int i = 0; i < 100; ++i) {
        EXPECT_EQ(world.require<Wide>(all[i]).value, i);
        EXPECT_EQ(*world.require<Owned>(all[i]).value, i);
        EXPECT_EQ(world.require<WideText>(all[i]).text, std::to_string(i));
        EXPECT_EQ(reinterpret_cast<std::uintptr_t>(world.get<Wide>(all[i])) % 256, 0u);
        EXPECT_EQ(reinterpret_cast<std::uintptr_t>(world.get<WideText>(all[i])) % 128, 0u);
    }
    EXPECT_EQ(world.add(all[3], Wide(7)).value, 7);
    EXPECT_EQ((world.count<Wide, Frozen>()), 50);
    EXPECT_EQ(world.get<Health>(all[0]), nullptr);

    int target = 0;
    world.add(all[0], &target);
    world.each([](int*& pointer) { ++*pointer; });
    EXPECT_EQ(target, 1);
}

void heal(Health& health) { ++health.points; }

TEST(World, EachInfersWhatItVisits) {
    World world;
    const Entity plain = world.spawn(Health{1});
    world.spawn(Frozen{}, Health{10});
    world.spawn(Health{100}, Owned{});
    world.spawn();
    world.each(without<Frozen, Owned>, [&](Entity entity, Health& health) { health.points += entity == plain; });
    world.each([](Health& health, Frozen) noexcept { health.points += 20; });
    world.each([bonus = 0](const Owned* owned, Health& health) mutable { health.points += owned ? ++bonus : 0; });
    world.each(heal);
    EXPECT_THAT(healths(world), ElementsAre(3, 31, 102));

    int pairs = 0;
    world.each([&](Entity) { world.each([&](const Health&) { ++pairs; }); });
    EXPECT_EQ(pairs, 4 * 3);
}

TEST(World, OrderOwesNothingToOtherWorldsOrToReading) {
    World first;
    first.spawn(Health{1}, Frozen{});
    first.spawn(Health{2}, Owned{});
    World second;
    second.each([](const Health&, const Frozen&) {});
    second.spawn(Health{2}, Owned{});
    second.spawn(Health{1}, Frozen{});
    EXPECT_THAT(healths(first), ElementsAre(1, 2));
    EXPECT_THAT(healths(second), ElementsAre(2, 1));
}

TEST(World, ErrorsNameTheTypeAndTheEntity) {
    World world;
    const Entity old = world.spawn();
    world.despawn(old);
    const Entity heir = world.spawn();
    EXPECT_EQ(heir.index(), old.index());
    EXPECT_FALSE(world.alive(old) || world.alive({}));
    EXPECT_EQ(error_of([&] { world.get<Health>(old); }),
              "get<parlor::test::Health>: entity 0v1 has been despawned; ask alive() first");
    EXPECT_THAT(error_of([&] { world.despawn(old); }), HasSubstr("despawn: entity 0v1"));
    EXPECT_THAT(error_of([&] { world.add({}, 3); }), HasSubstr("add<int> was given an empty Entity"));
    EXPECT_THAT(error_of([&] { world.require<Vec2>(heir); }), HasSubstr("entity 0v2 has no parlor::Vec2"));
    EXPECT_THAT(error_of([&] { world.resource<Vec2>(); }), HasSubstr("no resource parlor::Vec2"));
    World other;
    other.spawn();
    EXPECT_THAT(error_of([&] { other.despawn(old); }), HasSubstr("another world"));
}

TEST(World, ChangesDuringAWalkThrow) {
    World world;
    World other;
    const Entity entity = world.spawn(Health{1});
    const Entity stranger = other.spawn();
    world.each([&](Health&) {
        const auto refused = HasSubstr("not allowed during each");
        EXPECT_THAT(error_of([&] { world.spawn(); }), refused);
        EXPECT_THAT(error_of([&] { world.clear(); }), refused);
        EXPECT_THAT(error_of([&] { world.despawn(entity); }), refused);
        EXPECT_THAT(error_of([&] { world.transfer(entity, other); }), refused);
        EXPECT_THAT(error_of([&] { other.transfer(stranger, world); }), refused);
        EXPECT_THAT(error_of([&] { world.add(entity, Frozen{}); }), AllOf(refused, HasSubstr("Frozen> of entity 0v1")));
        EXPECT_THAT(error_of([&] { world.remove<Health>(entity); }), refused);
    });
    EXPECT_THROW(world.each([&](Health&) { world.spawn(); }), Error);
    EXPECT_TRUE(world.remove<Health>(entity));
    EXPECT_FALSE(world.remove<Health>(entity));
}

TEST(Defer, RunsInOrderAndSkipsWhatHasGone) {
    World world;
    const Entity rock = world.spawn(Health{1});
    Entity shard;
    int destroyed = 0;
    Commands* kept = nullptr;
    world.defer([&](Commands& c) {
        kept = &c;
        shard = c.spawn(Health{2});
        c.remove<Health>(shard);
        c.add(shard, Health{3});
        c.despawn(rock);
        c.despawn(rock);
        c.add(rock, OnDestroy([&] { ++destroyed; }));
        c.set_parent(shard, rock);
        EXPECT_TRUE(world.alive(rock));
        EXPECT_THAT(error_of([&] { world.get<Health>(shard); }), HasSubstr("only queued"));
    });
    EXPECT_THAT(healths(world), ElementsAre(3));
    EXPECT_FALSE(world.parent(shard));
    EXPECT_EQ(destroyed, 1);
    EXPECT_THAT(error_of([&] { kept->despawn(shard); }), HasSubstr("outlived"));
    EXPECT_THAT(error_of([&] { world.defer([&](Commands& c) { c.despawn(rock); }); }), HasSubstr("despawned"));
}

TEST(Defer, AThrowDropsTheQueueAndUndoesNothingElse) {
    World world;
    const Entity entity = world.spawn(Health{1});
    Entity never;
    int destroyed = 0;
    const auto failing = [&](Commands& c) {
        never = c.spawn(OnDestroy([&] { ++destroyed; }));
        c.despawn(entity);
        world.require<Health>(entity).points = 2;
        throw Error("no");
    };
    EXPECT_THROW(world.defer(failing), Error);
    world.spawn();
    EXPECT_FALSE(world.alive(never));
    EXPECT_EQ(destroyed, 1);
    EXPECT_THAT(healths(world), ElementsAre(2));

    const auto with_a_cycle = [&](Commands& c) {
        c.add(entity, Health{3});
        c.set_parent(entity, entity);
        c.add(entity, Health{4});
    };
    EXPECT_THROW(world.defer(with_a_cycle), Error);
    EXPECT_THAT(healths(world), ElementsAre(3));
}

TEST(Defer, InsideAWalkWaitsForTheOutermost) {
    World world;
    world.spawn(Health{1});
    world.each([&](Health&) {
        world.each([&](Health&) { world.defer([](Commands& c) { c.spawn(Health{2}); }); });
        world.defer([](Commands& c) { c.spawn(Health{3}); });
        EXPECT_EQ(world.size(), 1);
    });
    EXPECT_THAT(healths(world), ElementsAre(1, 2, 3));

    const auto failing = [&](Entity entity) {
        world.defer([&](Commands& c) { c.despawn(entity); });
        throw Error("no");
    };
    EXPECT_THROW(world.each(failing), Error);
    world.defer([&](Commands& outer) {
        outer.spawn(Health{5});
        world.defer([](Commands& inner) { inner.spawn(Health{4}); });
    });
    EXPECT_THAT(healths(world), ElementsAre(1, 2, 3, 4, 5));
}

TEST(Family, DeepChainsNeedNoStack) {
    World world;
    const Entity root = world.spawn();
    Entity tip = root;
    for (int i = 0; i < 300'000; ++i) {
        const Entity child = world.spawn();
        world.set_parent(child, tip);
        tip = child;
    }
    EXPECT_THAT(error_of([&] { world.set_parent(root, tip); }), HasSubstr("own descendant"));
    World other;
    other.despawn(world.transfer(root, other));
    EXPECT_EQ(world.size() + other.size(), 0);

    tip = world.spawn();
    for (int i = 0; i < 100'000; ++i) tip = world.spawn(OnDestroy([&world, tip] { world.despawn(tip); }));
    world.despawn(tip);
    EXPECT_EQ(world.size(), 0);
}

TEST(Family, TransferKeepsComponentsAndOrder) {
    World from;
    World to;
    std::vector<Entity> e(6);
    for (int i = 0; i < 6; ++i) e[i] = from.spawn(Health{i}, Owned{std::make_unique<int>(i)});
    for (const auto& [child, parent] : {std::pair{1, 0}, {3, 1}, {2, 1}, {4, 2}, {5, 3}}) {
        from.set_parent(e[child], e[parent]);
    }
    std::map<Entity, Entity> now;
    const Entity root = from.transfer(e[1], to, [&](Entity was, Entity is) { now[was] = is; });
    EXPECT_THAT(healths(from), ElementsAre(0));
    EXPECT_FALSE(from.first_child(e[0]) || to.parent(root));
    EXPECT_THAT(to.children(root), ElementsAre(now[e[3]], now[e[2]]));
    EXPECT_EQ(to.parent(now[e[4]]), now[e[2]]);
    for (int i = 1; i < 6; ++i) EXPECT_EQ(*to.require<Owned>(now[e[i]]).value, i);
}

TEST(Callbacks, DestructorsFindTheWorldWhole) {
    std::vector<int> seen;
    {
        World world;
        world.set_resource(OnDestroy([&] { seen.push_back(-world.size()); }));
        const auto splitting = [&](int id) {
            return OnDestroy([&, id] {
                seen.push_back(id);
                for (int i = 0; i < 20; ++i) world.spawn(Health{id}, Owned{});
                world.each([&](Entity entity, Health&) { EXPECT_TRUE(world.has<Health>(entity)); });
            });
        };
        const Entity parent = world.spawn(splitting(1));
        world.set_parent(world.spawn(splitting(2)), parent);
        world.despawn(parent);
        const Entity entity = world.spawn(splitting(3));
        world.add(entity, splitting(4));
        world.remove<OnDestroy>(entity);
        EXPECT_EQ(world.count<Health>(), 80);
        world.spawn(splitting(5));
    }
    EXPECT_THAT(seen, ElementsAre(2, 1, 3, 4, 5, 0));
}

TEST(Callbacks, MovesMayChangeTheWorldOrThrow) {
    World world;
    const Entity entity = world.spawn(Health{1}, OnMove([&] { world.spawn(Health{2}); }));
    world.add(entity, Frozen{});
    EXPECT_THAT(healths(world), ElementsAre(2, 1));
    EXPECT_THAT(error_of([&] { world.add(entity, OnMove([&] { world.despawn(entity); })); }), HasSubstr("despawned"));
    int destroyed = 0;
    EXPECT_THROW(world.spawn(OnDestroy([&] { ++destroyed; }), OnMove([] { throw Error("no"); })), Error);
    EXPECT_EQ(destroyed, 1);
    EXPECT_EQ(world.size(), 1);
}

TEST(Sharing, ResourcesStayPutAndEventsLastOneTick) {
    World world;
    const Health* pool = &world.set_resource(Health{9});
    world.send(Health{1});
    world.send(Health{2});
    world.send(Owned{});
    EXPECT_TRUE(world.events<Health>().empty());
    world.next_tick();
    for (const Health& event : world.events<Health>()) world.send(Health{event.points * 10});
    EXPECT_EQ(world.events<Health>().size(), 2u);
    world.next_tick();
    ASSERT_EQ(world.events<Health>().size(), 2u);
    EXPECT_EQ(world.events<Health>()[1].points, 20);
    world.next_tick();
    EXPECT_TRUE(world.events<Health>().empty());
    EXPECT_EQ(&world.resource<Health>(), pool);
    EXPECT_TRUE(world.remove_resource<Health>());
    EXPECT_EQ(world.find_resource<Health>(), nullptr);
}

/// What a world should hold, kept in the plainest way.
struct Model {
    struct Record {
        std::optional<int> health;
        std::optional<int> owned;
        Entity parent;
        std::vector<Entity> children;
    };
    std::map<Entity, Record> records;

    void set_parent(Entity child, Entity parent) {
        Record& record = records.at(child);
        if (record.parent == parent) return;
        if (record.parent) std::erase(records.at(record.parent).children, child);
        record.parent = parent;
        if (parent) records.at(parent).children.push_back(child);
    }
    void despawn(Entity entity) {
        while (!records.at(entity).children.empty()) despawn(records.at(entity).children.back());
        set_parent(entity, {});
        records.erase(entity);
    }
    bool descends(Entity entity, Entity from) const {
        return entity && (entity == from || descends(records.at(entity).parent, from));
    }
};

/// Makes one random change through a World or its Commands, and the same to the model.
void change(auto& target, Model& model, const std::vector<Entity>& known, Random& random) {
    const int n = random.integer(0, 999);
    const int kind = known.empty() ? 0 : random.integer(0, 9);
    if (kind == 0) return void(model.records[target.spawn(Health{n})].health = n);
    if (kind == 1) return void(model.records[target.spawn(Owned{std::make_unique<int>(n)}, Frozen{})].owned = n);
    const Entity entity = random.pick(known);
    const Entity other = random.pick(known);
    Model::Record gone;
    const bool alive = model.records.contains(entity);
    Model::Record& record = alive ? model.records.at(entity) : gone;
    if (kind == 2) {
        target.despawn(entity);
        if (alive) model.despawn(entity);
    } else if (kind == 3) {
        target.add(entity, Health{*(record.health = n)});
    } else if (kind == 4) {
        target.add(entity, Owned{std::make_unique<int>(*(record.owned = n))});
    } else if (kind == 5) {
        target.template remove<Health>(entity);
        record.health.reset();
    } else if (kind == 6) {
        target.template remove<Owned>(entity);
        record.owned.reset();
    } else if (alive && model.records.contains(other) && !model.descends(other, entity)) {
        target.set_parent(entity, kind == 7 ? Entity{} : other);
        model.set_parent(entity, kind == 7 ? Entity{} : other);
    }
}

TEST(World, AgreesWithAPlainModel) {
    for (int seed = 0; seed < 40; ++seed) {
        Random random(seed);
        World world;
        Model model;
        std::vector<Entity> ever;
        for (int step = 0; step < 150; ++step) {
            std::vector<Entity> known;
            world.each([&](Entity entity, const Health* health, const Owned* owned) {
                const Model::Record& record = model.records.at(entity);
                EXPECT_EQ(health ? health->points : -1, record.health.value_or(-1));
                EXPECT_EQ(owned ? *owned->value : -1, record.owned.value_or(-1));
                EXPECT_EQ(world.get<Owned>(entity), owned);
                EXPECT_EQ(world.parent(entity), record.parent);
                EXPECT_EQ(world.children(entity), record.children);
                known.push_back(entity);
            });
            ASSERT_EQ(known.size(), model.records.size()) << "seed " << seed;
            ASSERT_EQ(world.size(), std::ssize(known));
            if (!known.empty()) ever.push_back(random.pick(known));
            if (random.chance(0.7f)) {
                change(world, model, known, random);
                continue;
            }
            world.defer([&](Commands& c) {
                for (int i = 0; i < 8; ++i) change(c, model, known, random);
            });
        }
        for (const Entity entity : ever) EXPECT_EQ(world.alive(entity), model.records.contains(entity));
    }
}

RC_GTEST_PROP(Walks, SkipInactiveEntitiesWhereverTheyMove,
              (const std::vector<std::pair<std::uint8_t, std::uint8_t>>& steps)) {
    World world;
    std::map<Entity, bool> model;
    for (const auto& [what, which] : steps) {
        if (what % 5 < 2 || model.empty()) model[world.spawn(int{which})] = true;
        const auto chosen = std::next(model.begin(), which % model.size());
        if (what % 5 == 2) world.set_active(chosen->first, chosen->second = !chosen->second);
        if (what % 5 == 3) world.add(chosen->first, 1.0f);
        if (what % 10 == 4) {
            world.despawn(chosen->first);
            model.erase(chosen);
        }
    }
    std::map<Entity, bool> seen;
    world.each([&](Entity entity, int& number) { seen[entity] = &number == world.get<int>(entity); });
    std::erase_if(model, [](const auto& entry) { return !entry.second; });
    RC_ASSERT(bool(seen == model));
}

}  // namespace
}  // namespace parlor::test
