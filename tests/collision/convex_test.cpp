// Contacts, queries and sweeps of capsules, segments, polygons and chains.
#include "collision/outlines.hpp"

namespace parlor::test {
namespace {

const float root_half = std::sqrt(0.5f);
const CollisionShape diamond = CollisionShape::polygon({{5, 0}, {0, 5}, {-5, 0}, {0, -5}});
const CollisionShape cup =
    CollisionShape::polygon({{0, 0}, {2, 0}, {2, 8}, {8, 8}, {8, 0}, {10, 0}, {10, 10}, {0, 10}});

std::optional<Contact> contact_of(const CollisionShape& a, const CollisionShape& b) {
    CollisionWorld world;
    world.add(a);
    world.add(b);
    return world.step().empty() ? std::nullopt : std::optional(world.contacts()[0]);
}

void expect_contact(const CollisionShape& a, const CollisionShape& b, Vec2 normal, float depth, Vec2 point) {
    const std::optional<Contact> contact = contact_of(a, b);
    ASSERT_TRUE(contact);
    EXPECT_LT(distance(contact->normal, normal), 1e-5f) << contact->normal;
    EXPECT_NEAR(contact->depth, depth, 1e-5);
    EXPECT_LT(distance(contact->point, point), 1e-4f) << contact->point;
}

Transform random_transform(Random& random) {
    const float rotation = random.angle();
    const Vec2 scale = random.point_in({0.5f, 0.5f, 1, 1});
    return {.rotation = rotation, .scale = {random.chance(0.3f) ? -scale.x : scale.x, scale.y}};
}

TEST(ConvexContacts, HaveTheFiguresThatGeometryGives) {
    expect_contact(diamond, Rect{-9, 4, 18, 9}, {0, -1}, 1, {0, 5});
    expect_contact(Circle{{4, 4}, 3}, diamond, {root_half, root_half}, 3 - 3 * root_half,
                   Vec2{1, 1} * (4 - 3 * root_half));
    expect_contact(Circle{{7, 0}, 3}, diamond, {1, 0}, 1, {4, 0});
    expect_contact(Capsule{{0, 0}, {10, 0}, 2}, Capsule{{6, 3}, {20, 3}, 2}, {0, -1}, 1, {8, 1.5f});
    expect_contact(Capsule{{3, 4}, {30, 40}, 3}, Capsule{{-9, 0}, {0, 0}, 3}, {0.6f, 0.8f}, 1, {1.2f, 1.6f});
    expect_contact(LineSegment{{0, -1}, {0, 9}}, LineSegment{{-9, 0}, {9, 0}}, {0, 1}, 1, {0, -1});
    expect_contact(Circle{{5, 7}, 2}, cup, {0, -1}, 1, {5, 9});
}

TEST(ConvexContacts, NeedMoreThanBoundingBoxesOrATouch) {
    EXPECT_FALSE(contact_of(diamond, Rect{3, 3, 5, 5}));
    EXPECT_FALSE(contact_of(diamond, diamond.moved({5, 5})));
    EXPECT_FALSE(contact_of(Capsule{{0, 0}, {10, 0}, 2}, Rect{0, 2, 5, 5}));
    EXPECT_FALSE(contact_of(Circle{{5, 4}, 2.5f}, cup));
    EXPECT_FALSE(contact_of(LineSegment{{0, 0}, {1, 1}}, LineSegment{{2, 2}, {3, 3}}));
    EXPECT_FALSE(contact_of(Circle{{}, 1}, CollisionShape::chain({{5, 0}, {0, 5}, {-5, 0}, {0, -5}, {5, 0}})));
}

TEST(ConvexContacts, MatchTheOutlinesAsShapesRotateAndMove) {
    int met = 0;
    for (int seed = 0; seed < 12; ++seed) {
        Random random(seed);
        const Rect room{seed % 4 == 0 ? 5000.0f : 0, 0, 70, 70};
        CollisionWorld world;
        std::vector<std::pair<Collider, CollisionShape>> all;
        for (int i = 0; i < 20; ++i) {
            const CollisionShape shape = random_shape(random, seed % 2 == 0);
            all.emplace_back(world.add(shape, random.point_in(room)), shape);
        }
        for (int tick = 0; tick < 6; ++tick) {
            for (const auto& [collider, shape] : all) {
                if (random.chance(0.5f)) world.set_shape(collider, shape, random_transform(random));
                if (random.chance(0.1f)) world.set_shape(collider, shape);
                world.set_position(collider, world.position(collider) + random.point_in_circle({}, 2));
            }
            const std::span<const Contact> contacts = world.step();
            for (std::size_t i = 0; i < all.size(); ++i) {
                for (std::size_t j = i + 1; j < all.size(); ++j) {
                    const CollisionShape a = world.info(all[i].first).shape, b = world.info(all[j].first).shape;
                    const auto found = std::ranges::find_if(contacts, [&](const Contact& c) {
                        return c.a == all[i].first && c.b == all[j].first && c.phase != ContactPhase::exit;
                    });
                    const double gap = distance_between(a, b);
                    if (found != contacts.end() && found->depth < 0.01f) continue;
                    if (std::abs(gap) > 0.01) {
                        ASSERT_EQ(found != contacts.end(), gap < 0) << seed << ", " << gap;
                    }
                    if (found == contacts.end() || a.part_count() > 1 || b.part_count() > 1) continue;
                    ++met;
                    ASSERT_GT(distance_between(a.moved(found->normal * (found->depth + 0.01f)), b), 0);
                    for (int way = 0; way < 8 && found->depth > 0.1f; ++way) {
                        const Vec2 shorter =
                            found->normal.rotated(static_cast<float>(way) * math::pi / 4) * (found->depth - 0.01f);
                        if (a.kind() != ShapeKind::segment || b.kind() != ShapeKind::segment || way == 0) {
                            ASSERT_LT(distance_between(a.moved(shorter), b), 0) << seed;
                        }
                    }
                }
            }
        }
    }
    EXPECT_GT(met, 500);
}

TEST(ConvexQueries, HaveTheFiguresThatGeometryGives) {
    CollisionWorld world;
    world.add(diamond, {20, 0});
    world.add(Capsule{{0, -5}, {0, 5}, 5}, {0, 50});
    world.add(cup, {0, 100});
    world.add(LineSegment{{0, 10}, {10, 0}}, {0, 150});
    const Hit side = world.raycast({0, 2}, {40, 2}).value();
    EXPECT_NEAR(side.distance, 17, 1e-5);
    EXPECT_LT(distance(side.normal, {-root_half, root_half}), 1e-6f);
    const Hit cap = world.raycast({-20, 58}, {20, 58}).value();
    EXPECT_LT(distance(cap.point, {-4, 58}) + distance(cap.normal, {-0.8f, 0.6f}), 1e-5f);
    EXPECT_EQ(world.raycast({5, 90}, {5, 120})->distance, 18);
    EXPECT_EQ(world.cast(Capsule{{4, 80}, {6, 80}, 1}, {0, 40})->distance, 27);
    EXPECT_EQ(world.cast(diamond.moved({5, 80}), {0, 40})->distance, 18) << "it is wedged in the cup's mouth";
    EXPECT_NEAR(world.raycast({3, 140}, {3, 170})->distance, 17, 1e-5);
    EXPECT_NEAR(world.raycast({3, 170}, {3, 140})->distance, 13, 1e-5);
    EXPECT_FALSE(world.find_at({5, 104}) || world.find_at({24, 4}));
    int hits = 0;
    world.each_on_ray({-5, 104}, {15, 104}, [&](const Hit&) { ++hits; });
    world.each_in(Rect{-5, 95, 20, 20}, [&](const Hit&) { ++hits; });
    EXPECT_EQ(hits, 2) << "a collider is one hit, however many parts it has";
}

TEST(ConvexQueries, APointOnACutIsInsideThePolygon) {
    CollisionWorld world;
    world.add(cup);
    for (int index = 0; index < 24 * 24; ++index) {
        const Vec2 point = Vec2i{index % 24 - 2, index / 24 - 2} * 0.5f;
        const bool is_inside = Rect{0, 0, 10, 10}.contains(point) && !Rect{2, 0, 6, 8}.contains(point);
        EXPECT_EQ(world.find_at(point).has_value(), is_inside) << point;
    }
}

TEST(ConvexSweeps, StopAtTheFirstTouchOfTheOutlines) {
    Random random(7);
    int hits = 0;
    for (int trial = 0; trial < 1000; ++trial) {
        const CollisionShape target = random_shape(random);
        const CollisionShape any = random_shape(random);
        const CollisionShape body = trial % 5 == 0 ? CollisionShape() : any;
        const Vec2 start = Vec2::from_angle(random.angle()) * 45;
        const Vec2 way = (random.point_in_circle({}, 15) - start) * 2;
        CollisionWorld world;
        world.add(target);
        const std::optional<Hit> hit = world.cast(body.moved(start), way);
        ASSERT_EQ(world.find_in(body).has_value(), distance_between(body, target) < 0) << trial;

        // A shape can safely go as far as it is from the other.
        const float length = hit ? hit->distance - 0.01f : way.length();
        for (float gone = 0; gone < length;) {
            const double gap = distance_between(body.moved(start + way.normalized() * gone), target);
            ASSERT_GT(gap, -0.001) << trial;
            gone += std::max(static_cast<float>(gap), 0.02f);
        }
        world.set_position(world.add(body, start, {.fast = true}), start + way);
        ASSERT_EQ(world.step().size(), hit ? 1u : 0u) << trial;
        if (!hit) continue;
        ++hits;
        const CollisionShape stopped = body.moved(start + way.normalized() * hit->distance);
        ASSERT_LT(distance_between(stopped, target), 0.001) << trial;
        ASSERT_GT(distance_between(stopped.moved(hit->normal * 0.003f), target), 0) << trial;
        ASSERT_LT(distance_between(Circle{hit->point, 0.02f}, target), 0) << trial;
        ASSERT_LT(distance_between(Circle{hit->point, 0.02f}, stopped), 0) << trial;
        ASSERT_NEAR(world.contacts()[0].time * way.length(), hit->distance, 0.01) << trial;
    }
    EXPECT_GT(hits, 500);
}

TEST(ConvexSweeps, NothingSlipsThroughASegment) {
    const CollisionShape wall = LineSegment{{-9, 9}, {9, -9}};
    for (const CollisionShape& bullet : {CollisionShape(), wall, CollisionShape(Circle{{}, 0.01f})}) {
        CollisionWorld world;
        world.add(wall, {}, {.solid = true});
        world.set_position(world.add(bullet, {-900, -900}, {.fast = true}), {900, 900});
        ASSERT_EQ(world.step().size(), 1u);
        EXPECT_NEAR(world.contacts()[0].time, 0.5, 1e-4);
    }
}

TEST(ConvexContacts, AShapeScaledToNothingComesBack) {
    CollisionWorld world;
    const Collider shrinking = world.add(cup);
    world.add(Circle{{9, 9}, 1});
    for (const Scale scale : {Scale(0), Scale(0, 1), Scale(1e-30f)}) {
        world.set_shape(shrinking, cup, {.rotation = 1, .scale = scale});
        EXPECT_TRUE(world.step().empty());
        EXPECT_FALSE(world.find_at({1, 1}));
    }
    world.set_shape(shrinking, cup, {});
    EXPECT_EQ(world.step().size(), 1u);
}

}  // namespace
}  // namespace parlor::test
