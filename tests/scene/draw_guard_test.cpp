// Every call that would change the simulation throws in draw, and a game's own values stay free.
#include <nlohmann/json.hpp>

#include "scene/rig.hpp"

namespace parlor::test {
namespace {

using Calls = std::vector<std::function<void()>>;

/// Runs `inside` in its draw, and outside the Stage's own.
struct DrawingStage : Stage {
    void draw(Context& context, Renderer& r) override {
        Stage::draw(context, r);
        if (inside) inside();
    }

    std::function<void()> inside;
};

class InDraw : public ::testing::Test {
protected:
    void draw(std::function<void()> body) {
        stage.inside = std::move(body);
        engine.draw();
        stage.inside = {};
    }

    /// Each call must throw in draw, and then work outside it.
    void expect_refused(const Calls& calls) {
        std::size_t tried = 0;
        draw([&] {
            for (; tried < calls.size(); ++tried)
                EXPECT_THAT(error_of(calls[tried]), HasSubstr(" draw, which may run")) << tried;
        });
        EXPECT_EQ(tried, calls.size());
        for (const auto& call : calls) call();
    }

    DrawingStage stage;
    Engine engine{{.headless = true}, (stage.push<Scene>(), stage)};
    Context& ctx = engine.context();
    Scene& scene = stage.top();
    const Actor actor = scene.spawn();
    const AnimationClip clip{{Sprite(ctx.gfx().texture(Image(1, 1)))}};
};

TEST_F(InDraw, CamerasThrow) {
    for (Camera2D* camera : {&ctx.camera(), &scene.camera()}) {
        expect_refused({[&] { camera->set_position({5, 0}); }, [&] { camera->center_on({}); },
                        [&] { camera->follow({}, 1); }, [&] { camera->set_zoom(2); }, [&] { camera->set_rotation(1); },
                        [&] { camera->set_bounds({}); }, [&] { camera->clear_bounds(); },
                        [&] { camera->set_pixel_snap(false); }, [&] { camera->shake(1); },
                        [&] { camera->set_shake_options({}); }, [&] { camera->update(1); },
                        [&] { camera->set_view_size({8, 8}); }, [&] { *camera = Camera2D({8, 8}); }});
        expect_refused({[&] { camera->shake(1); }});
    }
    scene.set_camera_3d(Camera3D({8, 8}));
    Camera3D& camera = *scene.camera_3d();
    expect_refused({[&] { camera.set_position({}); }, [&] { camera.look_at({}); }, [&] { camera.set_heading(1); },
                    [&] { camera.set_pitch(1); }, [&] { camera.set_roll(1); }, [&] { camera.set_field_of_view(1); },
                    [&] { camera.set_depths(1, 2); }, [&] { camera.set_view_size({8, 8}); },
                    [&] { camera = Camera3D({8, 8}); }});
}

TEST_F(InDraw, TasksOfEveryKindThrow) {
    auto& box = scene.spawn<DialogueBox>();
    Animator& animator = actor.add_animation(clip).animator;
    animator = Animator{{"other", clip}};
    const std::vector<Task> tasks{scene.after(Seconds{9}, [] {}),
                                  actor.every(Seconds{9}, [] {}),
                                  actor.tween_position({}, Seconds{9}),
                                  scene.listen<int>([](int) {}),
                                  box.say("Hello"),
                                  animator.restart(),
                                  stage.push<Scene>()};
    for (const Task& task : tasks) {
        ASSERT_FALSE(task.done());
        expect_refused({[&] { task.finish(); }, [&] { task.cancel(); }});
    }
}

TEST_F(InDraw, DrawablesAndLightsThrow) {
    Animator& animator = actor.add_animation(clip).animator;
    expect_refused({[&] { animator.add("run", clip); }, [&] { animator.play("default"); }, [&] { animator.restart(); },
                    [&] { animator.restart("run"); }, [&] { animator.update(1); }, [&] { animator.set_speed(2); },
                    [&] { animator = {}; }});
    Emitter& emitter = actor.add_emitter({}).emitter;
    Particles& pool = scene.particles();
    expect_refused({[&] { emitter.burst(1); }, [&] { emitter.set_rate(1); }, [&] { emitter.set_position({}); },
                    [&] { emitter.set_spec({}); }, [&] { emitter.update(1); }, [&] { emitter = {}; },
                    [&] { emitter.particles().clear(); }, [&] { pool.emit({}, {}); }, [&] { pool.update(1); },
                    [&] { pool.transform({}, 0, 1); }});
    ParallaxLayer& parallax = actor.add_parallax({}).parallax;
    LightMap& lights = scene.lights();
    expect_refused({[&] { parallax.update(1); }, [&] { parallax.set_sprite({}); }, [&] { parallax.set_options({}); },
                    [&] { lights.add({}); }, [&] { lights.clear(); }, [&] { lights.set_darkness(0); },
                    [&] { lights.set_options({}); }, [&] { lights.set_shadows(nullptr); }});
}

TEST_F(InDraw, TileMapsThrow) {
    TileMap original({{1, {.tags = {"wall"}}}});
    original.add(TileLayer({1, 1}, {.name = "ground"}));
    TileMapDrawable& tiles = actor.add_tile_map(original);
    TileMap& map = tiles.map;
    const Calls calls{[&] { map.layer(0).set({}, 1); },
                      [&] { map.layer(0).fill({0, 0, 1, 1}, {}); },
                      [&] { map.layer(0).set_options(map.layer(0).options()); },
                      [&] { map.tile_set().set(2, {}); },
                      [&] { map.mark("wall", Solidity::solid); },
                      [&] { map.update(1); },
                      [&] { tiles.place("ground", {}); },
                      [&] { map.add(TileLayer()); },
                      [&] { map = original; }};
    expect_refused(calls);
    // The last call has replaced the layers.
    expect_refused(calls);
}

TEST_F(InDraw, TheWorldThrowsButCanBeRead) {
    struct Coins {
        int count = 0;
    };
    World& world = scene.world();
    World other;
    const Entity entity = world.spawn(Coins{1});
    const Entity stranger = other.spawn();
    actor.add<Coins>(2);
    int total = 0;
    draw([&] {
        world.each([&](Coins& coins) { total += coins.count; });
        EXPECT_THAT(error_of([&] { world.each([](const Pose*, Coins& coins) { coins.count = 9; }); }),
                    HasSubstr("World::each changed a "));
        EXPECT_THAT(error_of([&] { world.each([](Coins&, Pose& pose) { pose.z = 9; }); }), HasSubstr("Pose in draw"));
    });
    EXPECT_EQ(total, 3);
    EXPECT_EQ(world.require<Coins>(entity).count, 1);
    EXPECT_EQ(actor.z(), 0);
    expect_refused({[&] { world.spawn(); }, [&] { world.add(entity, Coins{}); }, [&] { world.remove<Coins>(entity); },
                    [&] { world.set_active(entity, false); }, [&] { world.set_parent(entity, {}); },
                    [&] { world.defer([](Commands&) {}); }, [&] { world.set_resource(1); },
                    [&] { world.remove_resource<int>(); }, [&] { world.send(Coins{}); }, [&] { world.next_tick(); },
                    [&] { other.transfer(stranger, world); }, [&] { actor.add<Coins>(); },
                    [&] { world.despawn(entity); }, [&] { world.clear(); }});
}

TEST_F(InDraw, TheStageInputAndKeptReferencesThrow) {
    Input& input = ctx.input();
    const Json bindings = input.save_bindings();
    expect_refused({[&] { input.bind("jump", {Key::space}); }, [&] { input.bind_axis("aim", {}); },
                    [&] { input.set_label("up", "Up"); }, [&] { input.start_rebinding("up"); },
                    [&] { input.stop_rebinding(); }, [&] { input.split_keyboard(); },
                    [&] { input.set_player_options({}); }, [&] { input.load_bindings(bindings); },
                    [&] { input.advance({}); }});
    Saves& saves = ctx.saves();
    expect_refused(
        {[&] { saves.read({"progress"}); }, [&] { saves.write({"progress"}, 1); }, [&] { saves.remove("progress"); }});
    Random& random = ctx.random();
    expect_refused({[&] { random.integer(1, 6); }, [&] { random.fork(); }, [&] { random = Random(3); },
                    [&] { actor.set_position({}); }, [&] { scene.spawn(); }, [&] { stage.update(ctx); },
                    [&] { stage.push<Scene>(); }, [&] { stage.shutdown(ctx); }});
}

TEST_F(InDraw, WidgetsThrow) {
    Ui& ui = ctx.ui();
    auto& field = ui.root().add<TextInput>("Name", "Ann");
    expect_refused({[&] { field.select(0, 1); }, [&] { field.set_caret(1); }, [&] { ui.focus(field); },
                    [&] { ui.clear_focus(); }, [&] { ui.button("Go"); }, [&] { ui.root().add<Label>(); },
                    [&] { field.remove(); }, [&] { ui.clear(); }});
}

TEST_F(InDraw, CopiesTexturesAndAnotherEngineStayFree) {
    const Random& random = ctx.random();
    const Animator& animator = actor.add_animation(clip).animator;
    TileMap& map = actor.add_tile_map(TileMap()).map;
    map.add(TileLayer({1, 1}));
    Engine other({.headless = true}, Callbacks{.update = [](Context& its) { its.camera().center_on({7, 0}); }});
    bool fired = false;
    draw([&] {
        Camera2D camera = scene.camera();
        camera.set_zoom(2);
        EXPECT_EQ(Random(random).next(), Random(random).next());
        Animator(animator).restart().finish();
        TileMap(map).layer(0).set({}, 1);
        Scheduler scheduler;
        scheduler.after(Ticks{1}, [&] { fired = true; }).finish();
        ctx.gfx().destroy(ctx.gfx().texture(Image(1, 1)));
        other.step();
        other.draw();
        other.context().camera().set_zoom(3);
        EXPECT_THAT(error_of([&] { ctx.camera().set_zoom(3); }), HasSubstr("Camera2D::set_zoom was called in draw"));
    });
    EXPECT_TRUE(fired);
    EXPECT_EQ(other.context().camera().center(), Vec2(7, 0));
    EXPECT_EQ(scene.camera().zoom(), 1);
}

}  // namespace
}  // namespace parlor::test
