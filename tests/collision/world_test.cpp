#include <algorithm>
#include <cmath>
#include <map>

#include "parlor/collision.hpp"
#include "support/support.hpp"

namespace parlor::test {
namespace {

constexpr ContactPhase enters = ContactPhase::enter;
constexpr ContactPhase leaves = ContactPhase::exit;

// The brute force that the world is held to.

double distance_to(Rect r, double x, double y) {
    return std::hypot(x - std::clamp<double>(x, r.x, r.end().x), y - std::clamp<double>(y, r.y, r.end().y));
}

bool overlap(CollisionShape a, CollisionShape b) {
    if (a.is_circle()) return distance_to(b.core(), a.center().x, a.center().y) < a.radius() + b.radius();
    return b.is_circle() ? overlap(b, a) : a.bounds().overlaps(b.bounds());
}

bool should_meet(const ColliderInfo& a, const ColliderInfo& b) {
    const auto &p = a.options, &q = b.options;
    const bool heard = (p.collides_with & q.member_of) != 0 || (q.collides_with & p.member_of) != 0;
    return heard && (p.owner == 0 || p.owner != q.owner) && overlap(a.shape, b.shape);
}

/// The fraction of the line at which it enters the shape.
std::optional<double> entry(Vec2 from, Vec2 to, CollisionShape shape) {
    const double way[] = {double{to.x} - from.x, double{to.y} - from.y};
    const double start[] = {double{from.x} - shape.center().x, double{from.y} - shape.center().y};
    double first = 0;
    double last = 1;
    if (shape.is_circle()) {
        const double a = way[0] * way[0] + way[1] * way[1];
        const double b = start[0] * way[0] + start[1] * way[1];
        const double c = start[0] * start[0] + start[1] * start[1] - double{shape.radius()} * shape.radius();
        if (b * b < a * c) return std::nullopt;
        first = std::max(first, (-b - std::sqrt(b * b - a * c)) / a);
        last = std::min(last, (-b + std::sqrt(b * b - a * c)) / a);
    }
    for (int axis = 0; axis < 2 && !shape.is_circle(); ++axis) {
        const double half = std::copysign((axis == 0 ? shape.bounds().w : shape.bounds().h) / 2, way[axis]);
        first = std::max(first, (-half - start[axis]) / way[axis]);
        last = std::min(last, (half - start[axis]) / way[axis]);
    }
    return first < last ? std::optional(first) : std::nullopt;
}

/// Shapes of very different sizes, on a lattice so that sums are exact and many touch exactly.
struct Crowd {
    explicit Crowd(int seed) : random(seed), span(seed % 3 == 0 ? 40 : 300), home(seed % 4 == 0 ? -300000 : 0) {
        for (int i = random.integer(2, 150); i > 0; --i) add();
    }

    Vec2 point() {
        const float far = random.chance(0.03f) ? 50000 : 0;
        return Vec2i{random.integer(-span, span), random.integer(-span, span)} * 0.5f + Vec2{home + far, home};
    }
    CollisionShape shape() {
        const int most = random.chance(0.1f) ? 200 : (random.chance(0.3f) ? 2 : 12);
        const Vec2 size = Vec2i{random.integer(1, most), random.integer(1, most)};
        if (random.chance(0.5f)) return Circle{{1, -2}, size.x / 2};
        return Rect{-3, 1, size.x, size.y};
    }
    void add() {
        const ColliderOptions options{
            .member_of = random.next() % 4, .collides_with = random.next() % 4, .owner = random.next() % 8};
        const CollisionShape made = shape();
        colliders.push_back(world.add(made, point(), options));
    }
    void stir() {
        const Collider chosen = random.pick(colliders);
        switch (random.integer(0, 6)) {
        case 0: add(); break;
        case 1:
            world.remove(chosen);
            std::erase(colliders, chosen);
            add();
            break;
        case 2: world.set_shape(chosen, shape()); break;
        case 3: world.teleport(chosen, point()); break;
        default:
            world.set_position(chosen, world.position(chosen) + Vec2i{random.integer(-4, 4), random.integer(-4, 4)});
        }
    }
    std::vector<ColliderInfo> all() const {
        std::vector<ColliderInfo> infos;
        world.each([&](const ColliderInfo& info) { infos.push_back(info); });
        return infos;
    }

    Random random;
    int span;
    float home;
    CollisionWorld world;
    std::vector<Collider> colliders;
};

TEST(Contacts, MatchBruteForceInOrderAndInPhase) {
    using Pair = std::pair<Collider, Collider>;
    int checked = 0;
    for (int seed = 0; seed < 40; ++seed) {
        Crowd crowd(seed);
        std::vector<Pair> before;
        for (int tick = 0; tick < 5; ++tick) {
            for (int i = 0; i < 30; ++i) crowd.stir();
            const std::vector<ColliderInfo> all = crowd.all();
            ASSERT_EQ(all.size(), crowd.world.size());
            std::vector<Pair> expected;
            for (auto a = all.begin(); a != all.end(); ++a) {
                for (auto b = a + 1; b != all.end(); ++b) {
                    if (should_meet(*a, *b)) expected.emplace_back(a->collider, b->collider);
                }
            }
            std::vector<Pair> found;
            std::vector<Pair> exits;
            for (const Contact& contact : crowd.world.step()) {
                const Pair pair{contact.a, contact.b};
                (contact.phase == leaves ? exits : found).push_back(pair);
                ASSERT_EQ(contact.phase != enters, std::ranges::count(before, pair) == 1);
                if (contact.phase == leaves) continue;
                const ColliderInfo a = crowd.world.info(contact.a);
                const ColliderInfo b = crowd.world.info(contact.b);
                ASSERT_EQ(contact.a_hears, (a.options.collides_with & b.options.member_of) != 0);
                ASSERT_FALSE(overlap(a.shape.moved(contact.normal * (contact.depth + 0.1f)), b.shape));
                ASSERT_TRUE(overlap(a.shape.moved(contact.normal * std::max(contact.depth - 0.1f, 0.0f)), b.shape));
                ++checked;
            }
            ASSERT_TRUE(found == expected) << "seed " << seed << ": " << found.size() << " for " << expected.size();
            std::erase_if(before, [&](const Pair& pair) { return std::ranges::count(expected, pair) == 1; });
            ASSERT_TRUE(exits == before) << "seed " << seed;
            before = expected;
        }
    }
    EXPECT_GT(checked, 5000);
}

/// Most drift, and so stay in the rooms that the broad phase gives them for some ticks; a few turn, dart or change.
TEST(Contacts, OfADriftingCrowdMatchBruteForceWhateverIsAskedBetween) {
    std::size_t checked = 0;
    for (int seed = 0; seed < 12; ++seed) {
        std::array<Crowd, 2> twins{Crowd(seed), Crowd(seed)};
        for (int tick = 0; tick < 40; ++tick) {
            for (Crowd& crowd : twins) {
                for (const Collider collider : crowd.colliders) {
                    const int turns = collider.index() % 16 == 0 ? tick / 3 : tick / 25;
                    Random own(collider.index(), turns);
                    const Vec2 step = Vec2i{own.integer(-4, 4), own.integer(-4, 4)} * 0.25f;
                    crowd.world.set_position(collider, crowd.world.position(collider) + step);
                }
                if (tick % 3 == 0) crowd.stir();
            }
            for (int i = 0; i < tick % 5 * 40; ++i) twins[1].world.raycast({0, 0}, {50, 50});

            std::vector<std::pair<std::uint32_t, std::uint32_t>> expected;
            const std::vector<ColliderInfo> all = twins[0].all();
            for (auto a = all.begin(); a != all.end(); ++a) {
                for (auto b = a + 1; b != all.end(); ++b) {
                    if (should_meet(*a, *b)) expected.emplace_back(a->collider.index(), b->collider.index());
                }
            }
            for (Crowd& crowd : twins) {
                std::vector<std::pair<std::uint32_t, std::uint32_t>> found;
                for (const Contact& contact : crowd.world.step()) {
                    if (contact.phase != leaves) found.emplace_back(contact.a.index(), contact.b.index());
                }
                ASSERT_EQ(found, expected) << "seed " << seed << ", tick " << tick;
            }
            checked += expected.size();
        }
    }
    EXPECT_GT(checked, 10000u);
}

TEST(Queries, MatchBruteForceBetweenAnyChanges) {
    int hits = 0;
    for (int seed = 0; seed < 40; ++seed) {
        Crowd crowd(seed);
        for (int turn = 0; turn < 60; ++turn) {
            crowd.stir();
            if (turn % 25 == 3) crowd.world.step();
            const QueryOptions options{.mask = crowd.random.next() % 3 + 1, .ignore_owner = crowd.random.next() % 3};
            const Vec2 point = crowd.point();
            const CollisionShape area = crowd.shape().moved(point);
            // Off the lattice, so that the ray grazes nothing.
            const Vec2 from = point + Vec2{0.125f, 0.1875f};
            const Vec2 to = crowd.point() + Vec2{0.3125f, 0.40625f};

            std::vector<std::uint32_t> at, in, found_at, found_in;
            std::map<std::uint32_t, double> along;
            double nearest = 1e30;
            for (const ColliderInfo& info : crowd.all()) {
                const bool is_ignored = options.ignore_owner != 0 && info.options.owner == options.ignore_owner;
                if ((info.options.member_of & options.mask) == 0 || is_ignored) continue;
                const std::uint32_t index = info.collider.index();
                const CollisionShape shape = info.shape;
                if (shape.is_circle() ? overlap(shape, Circle{point, 0}) : shape.bounds().contains(point)) {
                    at.push_back(index);
                }
                if (overlap(area, shape)) in.push_back(index);
                if (const auto time = entry(from, to, shape)) {
                    along[index] = *time * distance(from, to);
                    nearest = std::min(nearest, along[index]);
                }
            }
            const CollisionWorld& world = crowd.world;
            world.each_at(point, [&](const Hit& hit) { found_at.push_back(hit.collider.index()); }, options);
            world.each_in(area, [&](const Hit& hit) { found_in.push_back(hit.collider.index()); }, options);
            ASSERT_EQ(found_at, at) << "seed " << seed;
            ASSERT_EQ(found_in, in) << "seed " << seed;
            ASSERT_EQ(world.find_at(point, options).has_value(), !at.empty());
            ASSERT_EQ(world.find_in(area, options).has_value(), !in.empty());

            std::vector<Hit> on_ray;
            world.each_on_ray(from, to, [&](const Hit& hit) { on_ray.push_back(hit); }, options);
            ASSERT_EQ(on_ray.size(), along.size()) << "seed " << seed;
            ASSERT_TRUE(std::ranges::is_sorted(on_ray, {}, &Hit::distance));
            for (const Hit& hit : on_ray) ASSERT_NEAR(hit.distance, along.at(hit.collider.index()), 0.01);
            const std::optional<Hit> first = world.raycast(from, to, options);
            ASSERT_NEAR(first ? first->distance : 1e30, nearest, 0.01);
            hits += static_cast<int>(at.size() + in.size() + along.size());
        }
    }
    EXPECT_GT(hits, 5000);
}

TEST(Sweeps, MatchManySmallSteps) {
    Random random(7);
    int met = 0;
    for (int trial = 0; trial < 400; ++trial) {
        const auto shape = [&]() -> CollisionShape {
            const Vec2 size = random.point_in({1, 1, 20, 20});
            if (random.chance(0.5f)) return Circle{{}, size.x};
            return Rect::centered({}, size);
        };
        const CollisionShape a = shape();
        const CollisionShape b = shape();
        const Vec2 from = random.direction() * 60;
        const Vec2 to = random.point_in_circle(-from, 60);
        const Vec2 b_to = trial % 2 == 0 ? Vec2{} : random.point_in_circle({}, 30);
        CollisionWorld world;
        world.set_position(world.add(a, from, {.fast = true}), to);
        world.set_position(world.add(b, {}, {.fast = true}), b_to);
        int step = 0;
        const auto overlaps_at = [&](float t) { return overlap(a.moved(lerp(from, to, t)), b.moved(b_to * t)); };
        while (step <= 2000 && !overlaps_at(step / 2000.0f)) ++step;
        const std::span<const Contact> contacts = world.step();
        ASSERT_EQ(contacts.size(), step <= 2000 ? 1 : 0) << trial;
        if (contacts.empty()) continue;
        ASSERT_NEAR(contacts[0].time, step / 2000.0f, 0.001) << trial;
        ++met;
    }
    EXPECT_GT(met, 100);
}

TEST(Sweeps, ABulletMeetsTheNearestWallFirstAndLeavesInTheNextTick) {
    CollisionWorld world;
    const Collider far_wall = world.add(Rect{700, -50, 0.5f, 100});
    const Collider near_wall = world.add(Rect{101, -50, 0.5f, 100});
    const Collider bullet = world.add(Circle{{}, 1}, {}, {.fast = true});
    world.set_position(bullet, {500, 0});
    world.set_position(bullet, {1000, 0});
    const std::span<const Contact> contacts = world.step();
    ASSERT_EQ(contacts.size(), 2);
    const Contact first = contacts[0].swapped();
    EXPECT_TRUE(first.a == bullet && first.b == near_wall && contacts[1].a == far_wall);
    EXPECT_NEAR(first.time, 0.1, 1e-6);
    EXPECT_NEAR(first.depth, 900, 1e-3);
    EXPECT_EQ(first.normal, (Vec2{-1, 0}));
    EXPECT_NEAR(first.point.x, 101, 1e-4);
    EXPECT_THAT(world.step(),
                testing::AllOf(testing::SizeIs(2), testing::Each(testing::Field(&Contact::phase, leaves))));

    world.teleport(bullet, {});
    EXPECT_TRUE(world.step().empty());
    world.teleport(bullet, {101, 0});
    EXPECT_EQ(world.step()[0].phase, enters);
    world.set_position(bullet, {300, 0});
    EXPECT_EQ(world.step()[0].phase, leaves);
}

TEST(Sweeps, ABulletThatStartsInsideItsTargetStillMeetsIt) {
    CollisionWorld world;
    world.add(Circle{{}, 5});
    world.set_position(world.add(Circle{{}, 1}, {2, 0}, {.fast = true}), {100, 0});
    ASSERT_EQ(world.step().size(), 1);
    EXPECT_EQ(world.contacts()[0].time, 0);
}

TEST(Contacts, ANewColliderInAnOldPlaceEntersAfterTheOldOneExits) {
    CollisionWorld world;
    world.add(Circle{{}, 5});
    const Collider old = world.add(Circle{{}, 5}, {6, 0}, {.owner = 77});
    world.step();
    world.remove(old);
    const Collider fresh = world.add(Circle{{}, 5}, {6, 0});
    const std::span<const Contact> contacts = world.step();
    ASSERT_EQ(contacts.size(), 2);
    EXPECT_TRUE(contacts[0].phase == leaves && contacts[0].b == old && contacts[0].owner_b == 77);
    EXPECT_TRUE(contacts[1].phase == enters && contacts[1].b == fresh && fresh.index() == old.index());
    EXPECT_EQ(contacts[1].normal, (Vec2{-1, 0}));
    EXPECT_EQ(contacts[1].depth, 4);
}

TEST(Queries, AVisitorMayChangeTheWorldAndAskAgain) {
    CollisionWorld world;
    std::vector<Collider> all(100);
    for (Collider& collider : all) collider = world.add(Circle{{}, 5});
    int visits = 0;
    world.each_at({}, [&](const Hit& hit) {
        world.remove(all[hit.collider.index() + 1]);
        world.add(Circle{{}, 5});
        world.each_at({}, [](const Hit&) {});
        ++visits;
    });
    EXPECT_EQ(visits, 50);
}

TEST(Queries, ACastStopsAtSolidsAndPassesTriggersWhenAsked) {
    CollisionWorld world;
    world.add(Rect{10, -5, 2, 10});
    world.add(Circle{{50, 0}, 8}, {}, {.solid = true});
    EXPECT_NEAR(world.cast(Circle{{}, 2}, {100, 0})->distance, 8, 1e-4);
    EXPECT_NEAR(world.cast(Circle{{}, 2}, {100, 0}, {.solid_only = true})->distance, 40, 1e-4);
    EXPECT_FALSE(world.raycast({12, 0}, {30, 0}));
    EXPECT_NEAR(world.raycast({0, 0}, {1e18f, 0})->distance, 10, 1e-4);
}

TEST(CollisionWorld, RefusesBadInputAndChangesNothing) {
    CollisionWorld world;
    const Collider box = world.add(Rect{0, 0, 4, 4}, {1, 2});
    Footing footing;
    EXPECT_THAT(error_of([&] { world.set_position(box, {NAN, 3}); }),
                HasSubstr("set_position: the position is (nan, 3)"));
    EXPECT_THAT(error_of([&] { world.add(Circle{{}, -1}); }), HasSubstr("circle's radius is -1"));
    EXPECT_THAT(error_of([&] { world.set_shape(box, Rect{0, 0, INFINITY, 1}); }), HasSubstr("width is inf"));
    EXPECT_THAT(error_of([&] { world.raycast({}, {0, INFINITY}); }), HasSubstr("raycast: the end"));
    EXPECT_THAT(error_of([&] { world.move_and_slide(box, footing, {NAN, 0}, 1); }), HasSubstr("velocity"));
    EXPECT_THAT(error_of([&] { world.move_and_slide(box, footing, {}, 1, {.max_slope = 45}); }), HasSubstr("radians"));
    EXPECT_EQ(world.info(box).shape.bounds(), (Rect{1, 2, 4, 4}));
    EXPECT_EQ(world.size(), 1);

    EXPECT_THAT(error_of([&] { world.move_and_slide(world.add(Rect{}), footing, {}, 1); }), HasSubstr("no area"));
    EXPECT_THAT(error_of([&] { CollisionWorld().position(box); }), HasSubstr("another world"));
    EXPECT_THAT(error_of([&] { world.remove({}); }), HasSubstr("empty"));
    world.remove(box);
    EXPECT_FALSE(world.alive(box));
    EXPECT_THAT(error_of([&] { world.teleport(box, {}); }), HasSubstr("teleport: collider 0 has been removed"));
}

TEST(CollisionWorld, CopesWithTheFarthestAndLargestShapes) {
    CollisionWorld world;
    world.add(Rect{-1e18f, -1e18f, 1e18f, 1e18f});
    for (int i = 0; i < 50; ++i)
        world.add(Circle{{}, 4}, {i % 2 == 0 ? -1e17f : 1e17f, -1e12f * static_cast<float>((i >> 1) + 1)});
    EXPECT_EQ(world.step().size(), 25);
}

TEST(Queries, ALongRayThroughACrowdStopsAtTheNearestOfAllThatIsOnIt) {
    Random random(5);
    CollisionWorld world;
    for (int i = 0; i < 600; ++i) {
        const Vec2 at = random.point_in({0, 0, 2000, 2000});
        world.add(i % 2 == 0 ? CollisionShape(Circle{at, 6}) : Rect{at.x, at.y, i % 99 == 0 ? 300.0f : 12.0f, 9});
    }
    int hits = 0;
    for (int i = 0; i < 1000; ++i) {
        const Vec2 from = random.point_in({-500, -500, 3000, 3000});
        const Vec2 to = from + random.direction() * (i % 10 == 0 ? 1e6f : 2500);
        std::optional<float> nearest;
        world.each_on_ray(from, to, [&](const Hit& hit) { nearest = nearest.value_or(hit.distance); });
        const std::optional<Hit> first = world.raycast(from, to);
        ASSERT_EQ(first ? std::optional(first->distance) : std::nullopt, nearest) << i;
        hits += first ? 1 : 0;
    }
    EXPECT_GT(hits, 300);
}

}  // namespace
}  // namespace parlor::test
