#include "scene/rig.hpp"
#include "support/allocations.hpp"

namespace parlor::test {
namespace {

struct Drawing : ::testing::TestWithParam<YAxis>, Rig {
    Drawing() : Rig(GetParam()) {}

    /// The world point under a point of the canvas.
    Vec2 at(float x, float y) const { return scene().camera().screen_to_world({x, y}); }
    Recti box(Color color) { return box_of(play.screenshot(), color); }

    const float down = GetParam() == YAxis::down ? 1 : -1;
};
INSTANTIATE_TEST_SUITE_P(Both, Drawing, ::testing::Values(YAxis::down, YAxis::up));

TEST_P(Drawing, AnchorsAreAsSeenOnTheScreen) {
    const Actor actor = scene().spawn({.position = at(20, 20)});
    actor.add_rect({4, 2}, red);
    actor.add_rect({4, 2}, green, {.anchor = anchor::top_left, .offset = {10, 0}});
    actor.add_sprite({texture(Image(4, 6, blue)), {0, 0, 4, 6}, {1, 6}}, {.offset = {0, -5 * down}});
    actor.add_text("H", {}, {.anchor = anchor::top_left, .offset = {20, 0}, .tint = {255, 255, 0}});
    actor.add_polygon({{0, 0}, {4, 0}, {4, 4 * down}, {0, 4 * down}}, {0, 255, 255}, {.offset = {-15, 0}});
    actor.add_line({-3, 0}, {3, 0}, {255, 0, 255}, {.offset = {0, 10 * down}}).thickness = 2;
    EXPECT_EQ(box(red), (Recti{18, 19, 4, 2}));
    EXPECT_EQ(box(green), (Recti{30, 20, 4, 2}));
    EXPECT_EQ(box(blue), (Recti{19, 9, 4, 6}));
    EXPECT_EQ(box({255, 255, 0}), (Recti{40, 22, 5, 7}));
    EXPECT_EQ(box({0, 255, 255}), (Recti{5, 20, 4, 4}));
    EXPECT_EQ(box({255, 0, 255}), (Recti{17, 29, 6, 2}));
}

TEST_P(Drawing, ALineThatIsScaledToNothingIsNotDrawn) {
    for (const Scale scale : {Scale{0, 0}, Scale{0, 1}, Scale{1, 0}})
        scene().spawn({.position = at(20, 20), .scale = scale}).add_line({-5, -5}, {5, 5}, red);
    EXPECT_TRUE(box(red).empty());
}

TEST_P(Drawing, UnlitLayersShineInTheDark) {
    scene().lights().set_darkness(1);
    scene().spawn({.position = at(10, 10), .layer = 1}).add_rect({2, 2}, red);
    scene().spawn({.position = at(20, 10), .layer = 1}).add_rect({2, 2}, green, {.layer = 1});
    EXPECT_TRUE(box(green).empty());
    scene().spawn({.position = at(10, 10)}).add_rect({6, 6}, blue);
    scene().set_lit_layers({}, 1);
    EXPECT_TRUE(box(red).empty() && box(blue).empty());
    EXPECT_EQ(box(green), (Recti{19, 9, 2, 2}));

    scene().set_lit_layers(1, 1);
    EXPECT_EQ(box(blue), (Recti{7, 7, 6, 6}));
    EXPECT_EQ(play.pixel(10, 10), Color::black) << "what is lit hides the sky";
    scene().lights().add({.position = at(10, 10), .radius = 500});
    EXPECT_EQ(box(red), (Recti{9, 9, 2, 2}));
    EXPECT_THAT(error_of([&] { scene().set_lit_layers(2, 1); }), HasSubstr("above the highest"));
}

TEST_P(Drawing, EachLayerHasAPoolOfParticles) {
    scene().spawn({.position = at(10, 10), .layer = 1}).add_rect({8, 8}, blue);
    scene().particles().emit(at(10, 10), {.speed = 0, .size = 4, .color = red}, 1);
    scene().particles(2).emit(at(10, 10), {.speed = 0, .size = 2, .color = green}, 1);
    play.step();
    EXPECT_TRUE(box(red).empty());
    EXPECT_EQ(box(green), (Recti{9, 9, 2, 2}));
    EXPECT_EQ(scene().particles(2).all().size(), 1);

    scene().each([](const Actor& each) { each.destroy(); });
    EXPECT_TRUE(scene().particles(2).all().empty());
}

TEST_P(Drawing, ASpritesOutlineIsARingThatFollowsItsTexture) {
    const AsciiPalette palette{"r=#ff0000", "g=#00ff00", "k=#000000"};
    const Texture art = texture(Image::from_ascii({"r.", "rr"}, palette));
    scene().spawn({.position = at(1, 1)}).add_sprite(art, {.anchor = anchor::top_left, .outline = green});
    EXPECT_TRUE(play.screenshot().cropped({0, 0, 4, 4}) ==
                Image::from_ascii({"kgkk", "grgk", "grrg", "kggk"}, palette));
    play.context().gfx().update(art, Image::from_ascii({".r", ".."}, palette));
    EXPECT_TRUE(play.screenshot().cropped({0, 0, 4, 4}) ==
                Image::from_ascii({"kkgk", "kgrg", "kkgk", "kkkk"}, palette));
}

TEST_P(Drawing, ASpriteAnimatesAndExpiresWithNoClass) {
    const AnimationClip clip({texture(Image(2, 2, red)), texture(Image(2, 2, green))}, {.fps = 32});
    tick([&] { scene().spawn({.position = at(5, 5), .lifetime = Ticks{5}}).add_animation(clip); });
    for (const Color expected : {red, red, green, green, red, Color::black}) {
        EXPECT_EQ(play.pixel(5, 5), expected);
        play.step();
    }
}

TEST_P(Drawing, GoesByLayerThenByYWithAnEntitysPartsTogether) {
    const Actor low = scene().spawn({.position = at(10, 12)});
    low.add_rect({10, 10}, red, {.offset = {0, -4 * down}});
    scene().spawn({.position = {8, -4 * down}, .parent = low}).add_rect({2, 2}, blue);
    const Actor high = scene().spawn({.position = at(10, 10)});
    high.add_rect({30, 30}, green);
    const auto low_shows = [&] {
        EXPECT_EQ(play.pixel(10, 10) == red, play.pixel(18, 8) == blue);
        return play.pixel(10, 10) == red;
    };
    EXPECT_FALSE(low_shows());
    scene().sort_by_y();
    EXPECT_TRUE(low_shows());
    high.set_sort_offset(3 * down);
    EXPECT_FALSE(low_shows());
    high.get<Drawable>()->layer = -1;
    EXPECT_TRUE(low_shows());
    low.set_layer(-2);
    EXPECT_FALSE(low_shows());
}

TEST_P(Drawing, AHeroWalksBehindATree) {
    TileMap map({{1, {.sprite = texture(Image(8, 8, blue))}}, {2, {.sprite = texture(Image(8, 16, green))}}},
                GetParam());
    const TileLegend legend{{'_', 1}, {'T', 2}};
    map.add(TileLayer::from_ascii({"__", "__", "__", "__"}, legend, {.cell_size = {8, 8}}));
    map.add(TileLayer::from_ascii({"..", "..", "T.", ".."}, legend, {.name = "trees", .cell_size = {8, 8}}));
    const Actor hero = scene().spawn({.position = at(12, 31)});
    hero.add_rect({12, 10}, red, {.anchor = anchor::bottom});
    scene()
        .spawn({.position = at(8, 8)})
        .add_tile_map(map, {.anchor = anchor::top_left})
        .place("trees", {.sort_rows = true});
    EXPECT_EQ(play.pixel(12, 25), red) << "unsorted, all tiles are under it, though it is older";
    scene().sort_by_y();
    EXPECT_EQ(play.pixel(12, 25), green);
    EXPECT_EQ(play.pixel(17, 25), red);
    hero.teleport(at(12, 33));
    EXPECT_EQ(play.pixel(12, 25), red);
    EXPECT_EQ(play.pixel(12, 18), green);
}

TEST_P(Drawing, OnlyWhatIsInViewIsPainted) {
    struct Counted : Drawable {
        explicit Counted(int& counter) : paints(counter) {}
        Rect extent() const override { return {0, 0, 4, 4}; }
        void paint(Renderer&, Vec2) const override { ++paints; }
        int& paints;
    };
    int paints = 0;
    scene().spawn({.position = at(90, 5)}).add<Counted>(paints);
    play.screenshot();
    EXPECT_EQ(paints, 0);
    scene().spawn({.position = at(90, 5), .scale = 20}).add<Counted>(paints);
    scene().spawn({.position = at(90, 5)}).add<Counted>(paints).offset = {-40, 0};
    play.screenshot();
    EXPECT_EQ(paints, 2);
}

TEST_P(Drawing, ABehaviourDrawsInItsEntitysSpaceAndLayer) {
    struct Painter : Behavior {
        void on_draw(Renderer& r) const override { r.fill_rect({-1, -1, 2, 2}, red); }
    };
    scene().spawn<Painter>({.position = at(20, 10), .scale = 2, .layer = 1});
    scene().spawn({.position = at(20, 10)}).add_circle(9, blue);
    EXPECT_EQ(box(red), (Recti{18, 8, 4, 4}));
}

TEST_P(Drawing, SwitchingSpaceChangesNoPixel) {
    Camera2D& camera = scene().camera();
    camera.set_zoom(2);
    camera.set_rotation(math::pi / 2);
    camera.center_on({300.3f, -70.6f});
    const Actor actor = scene().spawn({.position = at(20.3f, 17.4f), .rotation = math::pi});
    actor.add_rect({4, 2}, red, {.offset = {2, 3}});
    actor.add_emitter(Emitter({.speed = 0, .size = 2, .color = blue}, {.rate = 0}), {.offset = {-5, 0}})
        .emitter.burst(1);
    scene().spawn({.position = {0, -4}, .parent = actor}).add_rect({2, 2}, green);
    play.step();
    const Image before = play.screenshot();
    ASSERT_FALSE(box(red).empty() || box(green).empty() || box(blue).empty());
    actor.set_velocity(at(1, 2) - at(0, 0));
    const Vec2 velocity = actor.velocity();

    actor.set_screen_space(true);
    EXPECT_LT(distance(actor.position(), {20.3f, 17.4f}), 0.01f);
    EXPECT_LT(distance(actor.velocity(), {1, 2}), 0.01f);
    camera.center_on({});
    EXPECT_TRUE(play.screenshot() == before);
    camera.center_on({300.3f, -70.6f});
    actor.set_screen_space(false);
    EXPECT_TRUE(play.screenshot() == before);
    EXPECT_LT(distance(actor.velocity(), velocity), 0.01f);
}

TEST_P(Drawing, LightsFollowTheirEntitiesAndTilesCastShadows) {
    TileMap map({{1, {.solidity = Solidity::solid}}}, GetParam());
    map.add(TileLayer::from_ascii({"#", "#"}, {{'#', 1}}, {.cell_size = {8, 8}}));
    const Actor wall = scene().spawn({.position = at(32, 24)});
    wall.add_tile_map(map, {.anchor = anchor::left}).casts_shadows = true;
    scene().spawn({.position = at(20, 24), .lifetime = Ticks{3}}).add_light({.radius = 200});
    scene().spawn({.position = at(32, 24)}).add_rect({64, 48}, Color::white);
    scene().spawn({.position = {60, 24}, .screen_space = true}).add_rect({2, 2}, red);
    scene().lights().set_darkness(1);
    play.step();
    EXPECT_EQ(play.pixel(20, 24), Color::white);
    EXPECT_EQ(play.pixel(50, 24), Color::black);
    EXPECT_EQ(play.pixel(60, 24), red);
    wall.destroy();
    play.step();
    EXPECT_GT(scene().lights().brightness_at(at(50, 24)), 0.8f);
    play.step(2);
    EXPECT_EQ(play.pixel(20, 24), Color::black);
}

TEST_P(Drawing, ParallaxScrollsByHalfAndEmittersLeaveATrail) {
    Image stripe(64, 2);
    stripe.set(30, 0, blue);
    scene().spawn().add_parallax(ParallaxLayer(texture(stripe)), {.offset = {0, 4 * down}});
    const Actor comet = scene().spawn({.position = at(30, 20), .velocity = {128, 0}});
    comet.add_emitter(Emitter({.speed = 0, .size = 2}, {.rate = 64}), {.tint = red});
    play.step(5);
    scene().camera().center_on(at(52, 24));
    EXPECT_EQ(box(blue), (Recti{20, 4, 1, 1}));
    EXPECT_EQ(box(red), (Recti{11, 19, 10, 2}));
    comet.teleport(at(50, 40));
    comet.get<EmitterDrawable>()->emitter.burst(1);
    EXPECT_EQ(play.pixel(50, 40), red);
}

TEST_P(Drawing, ASteadyTickAndFrameAllocateNothing) {
    struct Bouncer : Behavior {
        void on_create() override {
            every(Ticks{8}, [this] { set_velocity(-velocity()); });
            listen<int>([this](int layer) { set_layer(layer); });
        }
        void on_collision_enter(const Collision&) override { scene().broadcast(1); }
    };
    const Texture art = texture(Image(4, 4, red));
    scene().sort_by_y();
    scene().lights();
    for (int i = 0; i < 20; ++i) {
        const Actor& actor = scene().spawn<Bouncer>({.position = at(3.0f * i, 20), .velocity = {i % 2 * 64.0f, 0}});
        actor.add_collider(actor.add_sprite(art, {.outline = blue}));
        actor.add_emitter(Emitter({.lifetime = 0.25f}, {.rate = 32}));
        actor.add_text("a long enough label to be on the heap");
        actor.add_light({});
    }
    long warmed_up = 0;
    for (int tick = 0; tick < 200; ++tick) {
        if (tick == 100) warmed_up = allocations;
        play.step();
        play.engine().draw();
    }
    EXPECT_GT(warmed_up, 0);
    EXPECT_EQ(allocations, warmed_up);
}

TEST_P(Drawing, MotionIsInterpolatedButATeleportIsNot) {
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1);
    Stage windowed;
    windowed.push<Hooked>();
    Engine engine({.canvas = {64, 48}, .y_axis = GetParam(), .tick_rate = 64, .flight_recorder = false}, windowed);
    const auto left_at = [&](float alpha, Color color) {
        engine.draw(alpha);
        return box_of(engine.screenshot(), color).x;
    };
    auto& top = static_cast<Hooked&>(windowed.top());
    const Actor mover = top.spawn({.position = {11, 10}, .velocity = {8 * 64, 0}});
    mover.add_rect({2, 2}, red);
    top.spawn({.position = {41, 30}}).add_rect({2, 2}, blue);
    engine.step();
    EXPECT_EQ(left_at(0.25f, red), 12);

    top.next = [&] { mover.teleport({33, 10}); };
    mover.set_velocity({});
    engine.step();
    EXPECT_EQ(left_at(0.25f, red), 32);

    top.follow(mover, {.sharpness = 0});
    top.camera().center_on(mover.position());
    mover.set_velocity({8 * 64, 0});
    engine.step();
    for (const float alpha : {0.0f, 0.3f, 0.5f, 1.0f})
        EXPECT_EQ(left_at(alpha, red), 31) << "the camera is interpolated too";
    EXPECT_EQ(left_at(0.5f, blue), 35);

    top.next = [&] { mover.teleport(mover.position() - Vec2{12, 0}); };
    engine.step();
    EXPECT_EQ(left_at(1, blue), left_at(0, blue)) << "the camera cuts with a teleport";

    windowed.push<Hooked>(SceneOptions{Underneath::frozen});
    engine.step();
    engine.step();
    EXPECT_EQ(left_at(0.1f, blue), left_at(1, blue)) << "a frozen scene holds still";
}

}  // namespace
}  // namespace parlor::test
