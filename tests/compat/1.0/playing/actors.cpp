#include "one_scene.hpp"

namespace compat {

struct Coins {
    int count = 0;
};

CASE(actors) {
    OneScene game;
    Scene& scene = game.scene();
    const Actor actor = scene.spawn({.position = {1, 2},
                                     .velocity = {10, 0},
                                     .rotation = 0,
                                     .spin = 1,
                                     .scale = 1,
                                     .name = "hero",
                                     .tags = {"alive"},
                                     .layer = 2,
                                     .sort_offset = 0,
                                     .lifetime = Ticks{50},
                                     .remove_out_of_view = false,
                                     .screen_space = false,
                                     .persistent = false,
                                     .pause_exempt = false,
                                     .visible = true,
                                     .enabled = true,
                                     .parent = {},
                                     .z = 3});
    actor.set_z_velocity(10);
    game.play.step();
    CHECK(about(actor.position(), {2, 2}) && about(actor.rotation(), 0.1) && about(actor.z(), 4) && actor.age() == 1);
    CHECK(actor && actor.name() == "hero" && actor.has_tag("alive") && actor.layer() == 2 && actor.ticks_left() == 49);
    CHECK(&actor.scene() == &actor.scene<Scene>() && &actor.stage() == &actor.stage<Stage>());
    CHECK(&actor.context() == &scene.context() && scene.actor(actor.entity()) == actor);
    scene.world().add(actor.entity(), Pose{.position = {5, 5}, .rotation = 0, .scale = 1, .z = 0});
    scene.world().add(actor.entity(), Velocity{.linear = {1, 0}, .spin = 2, .z = 3});
    CHECK(actor.position().x == 5 && actor.velocity().x == 1 && actor.spin() == 2 && actor.z_velocity() == 3);

    actor.set_name("ghost");
    actor.add_tag("dead");
    actor.remove_tag("alive");
    actor.set_position({8, 8});
    actor.set_velocity({});
    actor.set_rotation(0);
    actor.set_spin(0);
    actor.set_scale(2);
    actor.set_z(0);
    actor.set_layer(1);
    actor.set_sort_offset(1);
    actor.set_lifetime(std::nullopt);
    actor.set_remove_out_of_view(false);
    actor.set_pause_exempt(true);
    actor.set_screen_space(true);
    CHECK(actor.in_screen_space() && actor.scale() == Scale(2) && !actor.ticks_left() && scene.find("ghost") == actor);
    actor.set_screen_space(false);
    const Actor child = scene.spawn();
    child.teleport({10, 8});
    child.set_parent(actor);
    child.set_visible(false);
    child.set_enabled(false);
    CHECK(child.parent() == actor && actor.children().size() == 1 && about(child.position(), {1, 0}));
    CHECK(about(child.global_position(), {10, 8}) && !child.visible() && !child.enabled());
    actor.tween_position({3, 3}, Ticks{5}).finish();
    actor.tween_rotation(1, Ticks{5}).finish();
    actor.tween_scale(3, Ticks{5}, {.ease = Ease::out_quad}).finish();
    CHECK(actor.position() == Vec2{3, 3} && actor.rotation() == 1 && actor.scale().x == 3);

    actor.add<Coins>(100);
    int sum = 0;
    scene.each([&](const Actor&) { sum += 1; });
    scene.each("dead", [&](const Actor&) { sum += 10; });
    scene.each<Coins>([&](Coins& coins) { sum += coins.count; });
    CHECK(sum == 112 && scene.count() == 2 && scene.count("alive") == 0 && scene.tagged("dead").at(0) == actor);
    actor.listen<Coins>([&](const Coins& coins) { sum = coins.count; });
    scene.broadcast(Coins{5});
    actor.destroy();
    CHECK(sum == 5 && !child.alive() && !Actor());
}

/// Notes the first time that each callback runs.
class Witness : public Behavior {
public:
    explicit Witness(std::string& log) : log_(log) {}
    void on_create() override { note('c'); }
    void on_input(const Event&) override { note('i'); }
    void on_update(Context&) override { note('u'); }
    void on_collision_enter(const Collision& collision) override {
        note('e');
        CHECK(collision.mine.actor() == actor() && collision.theirs.actor() == collision.other &&
              collision.tile.id == 0);
        CHECK(collision.normal == Vec2{-1, 0} && collision.depth == 1 && about(collision.point.x, 3.5, 0.5));
        Behavior::on_collision_enter(collision);
    }
    void on_collision(const Collision&) override { note('k'); }
    void on_collision_stay(const Collision&) override { note('s'); }
    void on_collision_exit(const Collision&) override { note('x'); }
    void on_draw(Renderer& r) const override { r.fill_rect({0, 0, 1, 1}, green); }
    void on_pause() override { note('p'); }
    void on_resume() override { note('r'); }
    void on_scene_change(Scene&) override { note('n'); }
    void on_destroy() override { note('d'); }

private:
    void note(char letter) {
        if (!has(log_, std::string(1, letter))) log_ += letter;
    }
    std::string& log_;
};

CASE(behaviors_and_hitboxes) {
    std::string log;
    OneScene game;
    Scene& scene = game.scene();
    Witness& witness = scene.spawn<Witness>({}, log);
    const Actor actor = witness.actor();
    const Hitbox mine = actor.add_collider(Rect{0, 0, 4, 4});
    const Hitbox theirs = scene.spawn<Behavior>().add_collider(Circle{{}, 1});
    theirs.set_shape(Rect{3, 0, 4, 4});
    game.play.press("confirm");
    game.play.step(2);
    const Hit hit = *scene.collisions().find_at({6, 1});
    CHECK(scene.hitbox(hit) == theirs && scene.actor(hit) == theirs.actor() && theirs.shape() == Rect{3, 0, 4, 4});
    CHECK(actor.get<Witness>() == &witness && actor.colliders().at(0) == mine && game.play.pixel(0, 0) == green);
    theirs.set_enabled(false);
    game.play.step();
    theirs.remove();
    const Hitbox wall = scene.spawn({.position = {9, 0}}).add_collider(Rect{0, -20, 4, 40});
    wall.set_options({.solid = true});
    actor.set_velocity({100, 0});
    CHECK(!theirs.alive() && wall.options().solid && actor.move_and_slide({.view = MoveView::top_down}).on_wall);
    scene.pause();
    game.play.step();
    scene.resume();
    actor.set_persistent(true);
    game.play.step();
    game.stage.replace<Scene>();
    game.play.step();
    actor.remove(witness);
    game.play.step();
    CHECK(actor.alive() && about(actor.position().x, 5, 0.05));
    CHECK(log.size() == 11 && log.starts_with('c') && log.ends_with("sxprnd"));
}

class Growing : public Drawable {
public:
    Rect extent() const override { return {0, 0, side_, side_}; }
    void paint(Renderer& r, Vec2 at) const override {
        CHECK(y_axis() == YAxis::down && outline_color().a == 0);
        r.fill_rect(extent().moved(at), red);
    }
    Vec2 default_anchor() const override { return {1, 1}; }
    float overhang() const override { return 0; }
    void update(float) override { side_ = 4; }

private:
    float side_ = 1;
};

CASE(drawables) {
    OneScene game;
    Graphics& gfx = game.play.context().gfx();
    const Actor actor = game.scene().spawn({.position = {16, 16}});
    const auto shows = [&](const Drawable& drawable) {
        game.play.step();
        const bool is_red = game.play.pixel(16, 16) == red;
        actor.remove(drawable);
        game.play.step();
        return is_red && game.play.pixel(16, 16) == black;
    };
    const Look look{.anchor = anchor::center,
                    .offset = {1, 0},
                    .tint = red,
                    .rotation = 0,
                    .scale = 2,
                    .flip_x = false,
                    .flip_y = false,
                    .outline = Color::transparent,
                    .blend = Blend::alpha,
                    .layer = 0,
                    .visible = true,
                    .z = 0,
                    .tilt = 0,
                    .bank = 0,
                    .mode = DrawMode::match_camera,
                    .two_sided = false};
    const RectDrawable& rect = actor.add_rect({4, 2}, white, look);
    CHECK(rect.bounds() == Rect{-3, -2, 8, 4} && rect.anchor_point() == Vec2{2, 1} && rect.transform().position.x == 1);
    CHECK(rect.size.x == 4 && rect.color == white && actor.get<RectDrawable>() == &rect && shows(rect));
    CHECK(shows(actor.add<Growing>()));

    const Texture block = gfx.texture(Image(4, 4, red));
    const AnimationClip clip({block});
    const SpriteDrawable& sprite = actor.add_sprite(block);
    CHECK(sprite.sprite == block && shows(sprite) && shows(actor.add_animation(clip)));
    const AnimationDrawable& animation = actor.add_animation(Animator{{"idle", clip}});
    CHECK(animation.animator.current() == "idle" && shows(animation));
    const CircleDrawable& circle = actor.add_circle(3, red);
    CHECK(circle.radius == 3 && circle.color == red && shows(circle));
    const PolygonDrawable& polygon = actor.add_polygon({{-4, -4}, {9, 0}, {0, 9}}, red);
    CHECK(polygon.points.size() == 3 && polygon.color == red && shows(polygon));
    const LineDrawable& line = actor.add_line({-4, 0}, {4, 0}, red);
    CHECK(line.from.x == -4 && line.to.x == 4 && line.color == red && line.thickness == 1 && shows(line));
    TextDrawable& text = actor.add_text(" ", {.color = red});
    text.font = Font::from_grid(gfx, Image(4, 4, white).padded(1), {.cell = {6, 6}, .characters = "a"});
    text.text = "a";
    CHECK(text.options.color == red && shows(text));
    EmitterDrawable& emitter = actor.add_emitter(Emitter({.speed = 0, .size = 4, .color = red}));
    CHECK(emitter.inheritance == 0 && emitter.emitter.rate() == 30 && shows(emitter));
    const ParallaxDrawable& parallax = actor.add_parallax(ParallaxLayer(block, {.repeat_y = true}));
    CHECK(parallax.parallax.sprite() == block && shows(parallax));
    const MeshDrawable& mesh = actor.add_mesh(gfx.mesh(MeshData::box({4, 4, 4}), {.color = red}));
    CHECK(mesh.mesh.triangle_count() == 12 && shows(mesh));
    const GroundDrawable& ground = actor.add_ground({.color = red});
    CHECK(ground.ground.color == red && shows(ground));
    TileMap map(TileSet::from_sheet(block, {4, 4}));
    map.add(TileLayer::from_ascii("#", {{'#', 1}}, {.name = "land", .cell_size = {4, 4}}));
    TileMapDrawable& tiles = actor.add_tile_map(map);
    tiles.place("land", TileLayerPlace{.layer = 1, .sort_rows = true});
    CHECK(tiles.place_of(0).layer == 1 && !tiles.casts_shadows && tiles.map.layers().size() == 1 && shows(tiles));

    const LightDrawable& light = actor.add_light({.radius = 9});
    game.scene().lights().set_darkness(1);
    game.play.step();
    CHECK(light.light.radius == 9 && game.scene().lights().lights()[0].position == Vec2{16, 16});
    CHECK(game.scene().particles(1).emit({}, {}, 3) == 3);
}

}  // namespace compat
