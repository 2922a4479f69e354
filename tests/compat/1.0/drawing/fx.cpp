#include <parlor/fx.hpp>

#include "canvas.hpp"

namespace compat {

CASE(animation) {
    Graphics gfx;
    const Texture sheet = gfx.texture(quarters());
    const std::vector<Sprite> frames{{sheet, {0, 0, 1, 1}}, {sheet, {1, 0, 1, 1}}, {sheet, {0, 1, 1, 1}}};
    const AnimationClip once(frames,
                             {.fps = 10, .frame_times = {1, 2, 1}, .playback = Playback::once, .reverse = true});
    CHECK(once.index_at(2.5) == 1 && once.frame_at(0) == frames[2] && once.finished_at(4) && !once.repeats());
    CHECK(once.seconds() == 4 && once.frames().size() == 3);
    CHECK(AnimationClip(frames, {.fps = 1, .playback = Playback::ping_pong}).index_at(3) == 1);

    Animator animator{Animator::NamedClip{.name = "walk", .clip = AnimationClip(frames, {.playback = Playback::loop})}};
    animator.add("fall", once);
    animator.set_speed(2);
    animator.update(0.05f);
    CHECK(animator.current() == "walk" && animator.frame_index() == 1 && animator.sprite() == frames[1]);
    CHECK(animator.contains("fall") && !animator.empty() && animator.speed() == 2 && animator.clip().repeats());
    const Task fall = animator.play("fall");
    animator.update(2);
    CHECK(fall.done() && Animator(animator).finished() && !animator.restart().done());
    CHECK(!animator.restart("walk").done() && animator.frame_index() == 0);
}

class Errand : public TaskSource {
public:
    std::string ends;

private:
    void on_cancel() override { ends += 'c'; }
    void on_finish() override { ends += 'f'; }
    bool has_lapsed() const override { return ends.size() == 2; }
};

CASE(tasks_and_tweens) {
    CHECK(Duration(Seconds{.count = 0.5f}).in_ticks(1.0f / 60) == 30 && Duration(Ticks{.count = 7}).in_ticks(1) == 7);
    static_assert(Duration::max_ticks >= 1LL << 53);
    const auto errand = std::make_shared<Errand>();
    const Task first = errand->task();
    errand->end_run();
    errand->task().cancel();
    errand->task().finish();
    CHECK(first.done() && errand->ends == "cf" && errand->task().done() && Task() == Task());

    Scheduler scheduler(0.5f);
    std::string log;
    float number = 0, told_number = 0;
    Vec2 point, told_point;
    Color color = black, told_color;
    scheduler.after(Ticks{1}, [&] { log += 'a'; }, {.owner = 1});
    scheduler.every(Seconds{1}, [&] { log += 'e'; }, {.times = forever, .owner = 2});
    scheduler.tween(number, 8, Ticks{2},
                    {.ease = Ease::in_quad,
                     .delay = Ticks{1},
                     .times = 1,
                     .ping_pong = false,
                     .on_complete = [&] { log += 't'; },
                     .owner = 3});
    scheduler.tween(point, {4, 8}, Ticks{4});
    scheduler.tween(color, red, Ticks{2});
    scheduler.tween(0.0f, 4.0f, Ticks{4}, [&](float value) { told_number = value; });
    scheduler.tween(Vec2{}, Vec2{4, 8}, Ticks{4}, [&](Vec2 value) { told_point = value; });
    scheduler.tween(black, red, Ticks{2}, [&](Color value) { told_color = value; });
    for (int tick = 0; tick <= 2; ++tick) scheduler.update();
    CHECK(log == "ae" && number == 2 && told_number == 2 && point == Vec2{2, 4} && told_point == point);
    CHECK(color == red && told_color == red && scheduler.dt() == 0.5f);
    scheduler.pause([](std::uint64_t owner) { return owner == 3; });
    scheduler.advance_tweens();
    scheduler.run_due_tasks();
    scheduler.next_tick();
    CHECK(scheduler.paused() && log == "aet" && number == 8 && told_number == 2 && scheduler.pending() == 4);
    scheduler.resume();
    Scheduler other(0.5f);
    scheduler.transfer(2, other, 9);
    scheduler.clear();
    CHECK(scheduler.pending() == 0 && other.pending() == 1);
    other.drop(9);
    CHECK(other.pending() == 0);
}

CASE(particles) {
    Graphics gfx;
    const ParticleSpec spec{.scatter = 0,
                            .area = {},
                            .direction = 0,
                            .speed = {4, 4},
                            .lifetime = 2,
                            .gravity = {},
                            .drag = 0,
                            .shape = ParticleShape::square,
                            .sprite = {},
                            .size = {2, 2},
                            .color = red,
                            .additive = false};
    CHECK(spec.speed.low == spec.speed.high && spec.size.birth == spec.size.death &&
          ParticlesOptions::max_capacity >= 1 << 22);
    Particles pool(ParticlesOptions{.capacity = 2, .seed = 3});
    CHECK(pool.emit({2, 2}, spec, 5, {0, 2}) == 2 && pool.size() == pool.capacity());
    pool.update(1);
    const Particle one = pool.all()[0];
    CHECK(one.position == Vec2{6, 4} && one.previous == Vec2{2, 2} && one.velocity == Vec2{4, 2} && one.age == 1);
    CHECK(one.gravity == Vec2{} && one.lifetime == 2 && one.drag == 0 && one.size.birth == 2 && one.color.death == red);
    CHECK(one.sprite.source.empty() && one.shape != ParticleShape::round && !one.additive);
    CHECK(INK(pool.draw(r, 1, white)) == Recti{5, 3, 2, 2});
    pool.transform({1, 0}, 0, 1);
    const auto in_place = [](Vec2 at, float, FunctionRef<void()> draw) {
        CHECK(at == Vec2{7, 4});
        draw();
    };
    CHECK(INK(pool.draw_each(r, Particles::Placer(in_place))) == Recti{0, 0, 1, 1});
    pool.clear();
    CHECK(pool.empty());

    Emitter emitter({}, {.rate = 1, .capacity = 9, .seed = 1});
    emitter.set_spec(spec);
    emitter.set_rate(4);
    emitter.set_position({8, 8}, {});
    CHECK(emitter.burst(2) == 2 && INK(emitter.draw(r)) == Recti{7, 7, 2, 2});
    emitter.update(1);
    CHECK(emitter.particles().size() == 6 && emitter.rate() == 4 && emitter.position().x == 8 &&
          emitter.spec().drag == 0);
}

CASE(parallax) {
    Graphics gfx;
    ParallaxLayer layer(gfx.texture(quarters()), {.factor = {0.5f, 0},
                                                  .position = {8, 2},
                                                  .height = 4,
                                                  .tint = white,
                                                  .drift = {1, 0},
                                                  .repeat_x = false,
                                                  .repeat_y = false,
                                                  .zoom_and_turn = true});
    layer.update(1);
    layer.set_sprite(layer.sprite());
    layer.set_options(layer.options());
    Camera2D camera({16, 16});
    camera.set_position({8, 8});
    CHECK(INK(layer.draw(r, camera, 1)) == Recti{5, 2, 4, 4});
}

class WallAtFour : public ShadowGrid {
public:
    Rect first_cell() const override { return {0, 0, 2, 2}; }
    bool stops_light(Vec2i cell) const override { return cell.x == 2; }
};

CASE(lights) {
    Graphics gfx;
    LightMap map(LightMapOptions{.darkness = 0.5f, .cell_size = 1, .levels = 0, .shade = black});
    map.set_options(map.options());
    map.set_darkness(1);
    map.add({.position = {0.5f, 0.5f},
             .radius = 16,
             .brightness = 1,
             .glow = {.intensity = 1, .radius = 3, .color = red, .sprite = {}},
             .casts_shadows = true});
    CHECK(map.lights().size() == 1 && about(map.brightness_at({8.5f, 0.5f}), 0.5, 0.01));
    const WallAtFour wall;
    map.set_shadows(&wall);
    Camera2D camera({16, 16});
    camera.set_pixel_snap(false);
    const Image lit = SHOT(r.clear(blue), map.draw(r, camera));
    CHECK(map.brightness_at({8.5f, 0.5f}) == 0 && lit.get(8, 0) == black && lit.get(0, 0).b == 255 &&
          lit.get(0, 0).r > 0);
    CHECK(lit == SHOT(r.clear(blue), map.draw_darkness(r, camera), map.draw_glows(r, camera)));
    CHECK(lit == SHOT(r.clear(blue), map.draw(r, Rect{0, 0, 16, 16})));
    map.clear();
    CHECK(map.lights().empty());
}

}  // namespace compat
