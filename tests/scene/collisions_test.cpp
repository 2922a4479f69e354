#include "scene/rig.hpp"

namespace parlor::test {
namespace {

struct Collisions : ::testing::Test, Rig {};

TEST_F(Collisions, EnterStayAndExitNameBothCollidersAndTheOtherEntity) {
    Spy& ball = spy("ball", {.position = {-3.5f, 0}, .velocity = {64, 0}});
    Spy& post = spy("post");
    ball.add_collider(Circle{{0, 50}, 1});
    const Hitbox nose = ball.add_collider(Circle{{1, 0}, 0.5f}, {.member_of = 2, .collides_with = 4});
    const Hitbox pole = post.add_collider(Rect{-0.25f, -5, 0.5f, 10}, {.member_of = 4, .collides_with = 8});
    play.step(2);
    EXPECT_TRUE(ball.last.mine == nose && ball.last.theirs == pole && ball.last.other == post);
    EXPECT_EQ(ball.last.normal, (Vec2{-1, 0}));
    EXPECT_EQ(ball.last.depth, 0.25f);
    play.step(5);
    EXPECT_THAT(taken(), ElementsAre("ball enter post", "ball stay post", "ball exit post"));
}

TEST_F(Collisions, ChangingOneHitboxBringsTheActorsOthersUpToDate) {
    const Actor actor = scene().spawn();
    RectDrawable& body = actor.add_rect({2, 2}, red);
    actor.add_collider(body);
    const Hitbox sword = actor.add_collider(Circle{{50, 0}, 1});
    body.size = {20, 20};
    sword.set_enabled(false);
    EXPECT_TRUE(scene().collisions().find_at({8, 8}).has_value());
}

TEST_F(Collisions, ABulletThatDestroysItselfStillHitsOneThing) {
    Spy& bullet = spy("bullet", {.velocity = {6400, 0}});
    bullet.add_collider(Circle{{}, 1}, {.fast = true});
    bullet.hook = [&](const std::string& what) {
        if (what == "enter") bullet.destroy();
    };
    spy("far", {.position = {60, 0}}).add_collider(Rect{0, -5, 0.1f, 10});
    spy("near", {.position = {30, 0}}).add_collider(Rect{0, -5, 0.1f, 10});
    play.step(3);
    EXPECT_THAT(taken(), ElementsAre("bullet enter near", "near enter bullet", "bullet destroy", "near exit bullet"));
}

TEST_F(Collisions, ATeleportIsNotSweptAndDropsItsOtherContacts) {
    Spy& hero = spy("hero");
    hero.add_collider(Circle{{}, 2}, {.fast = true});
    hero.hook = [&](const std::string& what) {
        if (what == "enter") hero.teleport({100, 0});
    };
    for (const float x : {0, 1, 50})
        scene().spawn({.position = {x, 0}, .name = std::to_string(int(x))}).add_collider(Circle{{}, 2});
    play.step(3);
    EXPECT_THAT(taken(), ElementsAre("hero enter 0", "hero exit 0"));
}

TEST_F(Collisions, APausedEntityHearsWhenItResumes) {
    spy("a").add_collider(Circle{{}, 2});
    Spy& b = spy("b", {.pause_exempt = true});
    const Hitbox box = b.add_collider(Circle{{}, 2});
    scene().pause();
    play.step();
    scene().resume();
    play.step();
    scene().pause();
    box.set_enabled(false);
    play.step(2);
    scene().resume();
    play.step();
    EXPECT_THAT(taken(), ElementsAre("a pause", "b enter a", "a resume", "a enter b", "b stay a", "a pause", "b exit a",
                                     "a resume", "a exit b"));
}

TEST_F(Collisions, QueriesSeeEntitiesWhereTheyAreNow) {
    const Actor parent = scene().spawn({.scale = 2});
    const Actor child = scene().spawn({.position = {5, 0}, .parent = parent});
    const Hitbox box = child.add_collider(Rect{0, -1, 2, 2});
    play.step();
    parent.set_position({10, 0});
    const std::optional<Hit> hit = scene().collisions().raycast({}, {100, 0});
    ASSERT_TRUE(hit);
    EXPECT_EQ(hit->distance, 20);
    EXPECT_TRUE(scene().hitbox(*hit) == box && scene().actor(*hit) == child);
    EXPECT_EQ(box.shape().bounds(), (Rect{20, -2, 4, 4}));
    parent.set_screen_space(true);
    EXPECT_FALSE(scene().collisions().raycast({}, {100, 0}) || scene().actor(*hit));
}

TEST_F(Collisions, AQuarterTurnedSquareDoesNotTouchItsNeighbours) {
    Spy& hero = spy("hero");
    hero.add_collider(hero.add_rect({10, 10}, red));
    for (const Vec2 at : {Vec2{10, 0}, {-10, 0}, {0, 10}, {0, -10}})
        scene().spawn({.position = at}).add_collider(Rect{-5, -5, 10, 10});
    for (int quarters = -5; quarters <= 5; ++quarters) {
        hero.set_rotation(static_cast<float>(quarters) * math::pi / 2);
        play.step();
    }
    EXPECT_THAT(log, IsEmpty());
    hero.set_rotation(0.01f);
    play.step();
    EXPECT_EQ(log.size(), 4u);
}

TEST_F(Collisions, ABodyIsNotPushedByItsOwnShield) {
    const Actor knight = scene().spawn();
    knight.add_collider(Circle{{}, 4});
    scene().spawn({.position = {3, 0}, .parent = knight}).add_collider(Circle{{}, 4}, {.solid = true});
    for (int i = 0; i < 3; ++i) tick([&] { knight.move_and_slide({.view = MoveView::top_down}); });
    EXPECT_EQ(knight.position(), Vec2{});
    EXPECT_TRUE(scene().collisions().find_at({6, 0}, {.solid_only = true}));
}

TEST(Bodies, SlideOnTilesAndRidePlatformsWithNoLag) {
    for (const YAxis y_axis : {YAxis::down, YAxis::up}) {
        Rig rig(y_axis);
        const float down = y_axis == YAxis::down ? 1 : -1;
        TileMap map({{1, {.solidity = Solidity::solid}}}, y_axis);
        map.add(TileLayer::from_ascii({"...#", "####"}, {{'#', 1}}));
        const Actor level = rig.scene().spawn({.position = {100, 0}});
        level.add_collider(level.add_tile_map(map, {.anchor = anchor::top_left}));
        const Actor lift = rig.scene().spawn({.position = {0, 10 * down}});
        lift.add_collider(lift.add_rect({20, 2}, red, {.anchor = anchor::top}), {.solid = true});

        int landings = 0;
        float carried = 0;
        const auto body = [&](Vec2 start, float speed) -> Spy& {
            Spy& spy = rig.spy("body", {.position = start});
            spy.add_collider(spy.add_rect({4, 6}, green, {.anchor = anchor::bottom}));
            spy.hook = [&, speed](const std::string& what) {
                if (what != "update") return;
                spy.set_velocity({speed, spy.velocity().y + 10 * down});
                const Motion motion = spy.move_and_slide();
                landings += motion.landed;
                carried += math::abs(motion.carried.x);
            };
            return spy;
        };
        const Spy& runner = body({104, 0}, 64);
        const Spy& rider = body({}, 0);
        rig.play.step(60);
        EXPECT_LT(distance(runner.position(), {146, 16 * down}), 0.01f);

        lift.tween_position({30, -20 * down}, Ticks{10}, {.times = 2, .ping_pong = true});
        for (int tick = 0; tick < 45; ++tick) {
            rig.play.step();
            ASSERT_LT(distance(rider.position(), lift.position()), 0.01f) << tick;
        }
        EXPECT_EQ(landings, 2);
        EXPECT_NEAR(carried, 120, 0.1);
        EXPECT_THAT(rig.log, IsEmpty()) << "resting on a solid is no contact";
    }
}

TEST(Fitting, ACollidersPixelsAreItsDrawablesUnderAnyAnchor) {
    for (const YAxis y_axis : {YAxis::down, YAxis::up}) {
        for (const Anchor anchor : {Anchor{}, anchor::top_left, anchor::bottom, anchor::right}) {
            for (int kind = 0; kind < 8; ++kind) {
                Rig rig(y_axis);
                Camera2D& camera = rig.scene().camera();
                camera.set_zoom(2);
                camera.center_on({-40, 70});
                const Actor actor =
                    rig.scene().spawn({.position = {-42, 71}, .rotation = kind == 7 ? math::pi / 2 : 0});
                const Sprite sprite(rig.texture(Image(6, 4, red)), {0, 0, 6, 4}, kind == 1 ? Origin{} : Origin{1, 3});
                const Look look{.anchor = anchor,
                                .offset = {3, -2},
                                .scale = kind == 4 ? 1.5f : 1,
                                .flip_x = kind == 5,
                                .flip_y = kind == 6};
                Drawable* drawable = nullptr;
                if (kind == 0) drawable = &actor.add_rect({5, 3}, red, look);
                if (kind == 2) drawable = &actor.add_circle(3, red, look);
                actor.add_collider(drawable != nullptr ? *drawable : actor.add_sprite(sprite, look));
                actor.get<Drawable>()->offset.x += 1;
                rig.play.step();

                const Image frame = rig.play.screenshot();
                const Image covered = Image::generate(64, 48, [&](int x, int y) {
                    return rig.scene().collisions().find_at(camera.screen_to_world({x + 0.499f, y + 0.499f}))
                               ? red
                               : Color::black;
                });
                EXPECT_GE(std::ranges::count(frame.pixels(), red), 60);
                EXPECT_TRUE(frame == covered) << "kind " << kind << ": " << box_of(frame, red) << box_of(covered, red);

                rig.scene().show_colliders(true);
                EXPECT_EQ(box_of(rig.play.screenshot(), {64, 255, 96}), box_of(frame, red)) << kind;
            }
        }
    }
}

TEST(ManyColliders, OfOneActorAreRemovedOneByOneOrWithTheirDrawables) {
    Rig rig;
    const Actor walls = rig.scene().spawn();
    std::vector<Drawable*> drawables;
    std::vector<Hitbox> boxes;
    const auto add_wall = [&] {
        drawables.push_back(&walls.add_rect({2, 2}, red, {.offset = {4.0f * static_cast<float>(boxes.size()), 0}}));
        boxes.push_back(walls.add_collider(*drawables.back()));
    };
    for (int i = 0; i < 100; ++i) add_wall();
    for (std::size_t i = 0; i < 120; ++i) {
        if (i < 20) add_wall();
        if (i % 4 == 1) boxes[i].remove();
        if (i % 4 == 2) walls.remove(*drawables[i]);
        if (i % 4 == 3) boxes[i].set_enabled(false);
    }
    for (int tick = 0; tick < 2; ++tick, rig.play.step()) {
        std::vector<Hitbox> left;
        for (std::size_t i = 0; i < boxes.size(); ++i) {
            EXPECT_EQ(boxes[i].alive(), i % 4 == 0 || i % 4 == 3) << i;
            EXPECT_EQ(rig.scene().collisions().find_at({4.0f * static_cast<float>(i), 0}).has_value(), i % 4 == 0) << i;
            if (boxes[i].alive()) left.push_back(boxes[i]);
        }
        EXPECT_EQ(walls.colliders(), left);
    }
}

TEST(ManyColliders, EachFollowsItsShapeItsDrawableAndItsActorAfterStandingStill) {
    Rig rig;
    const Actor actor = rig.scene().spawn();
    RectDrawable& picture = actor.add_rect({2, 2}, red);
    const Hitbox box = actor.add_collider(picture);
    const auto reaches = [&](float x) {
        rig.play.step(2);
        return rig.scene().collisions().find_at({x - 0.1f, 0}) && !rig.scene().collisions().find_at({x + 0.1f, 0});
    };
    EXPECT_TRUE(reaches(1));
    picture.size = {6, 2};
    EXPECT_TRUE(reaches(3));
    actor.set_scale(2);
    EXPECT_TRUE(reaches(6));
    actor.set_rotation(math::pi / 2);
    EXPECT_TRUE(reaches(2));
    for (const float radius : {4.0f, 5.0f}) {
        box.set_shape(Circle{{}, radius});
        EXPECT_TRUE(reaches(2 * radius));
    }
}

}  // namespace
}  // namespace parlor::test
